import {axisX, dot, link, ruleY} from "@observablehq/plot";
import {groups as groupBy, mean} from "d3-array";
import {html} from "htl";
import {type CohortResult, type Comparison, sampleValues} from "../../src/lib/cohort/result.js";
import {statisticInfo} from "../../src/lib/voronoi/keys.js";
import {chart} from "../core/chart.js";
import {categoryScale} from "../core/colour.js";
import {figure} from "../core/figure.js";
import {formatCount, formatNumber} from "../core/format.js";
import {panel, panels, panelWidth, subscripted} from "../core/layout.js";
import {theme} from "../core/theme.js";
import {clickable, type OpenSamples, subsetPicker, verdictText} from "./topics.js";

/** One dot for each patient in each group. `x` spreads a group's dots in the same order in every panel. */
function patientDots(result: CohortResult, comparison: Comparison) {
  return groupBy(
    sampleValues(result.samples, comparison),
    ({group}) => group,
    ({patient}) => patient
  ).flatMap(([group, patients]) =>
    patients.map(([patient, own], k) => ({
      group,
      patient,
      samples: own.map(({sample}) => sample),
      x: result.groups.indexOf(group) + 0.6 * ((k + 0.5) / patients.length - 0.5),
      excess: mean(own, ({value}) => value)!
    }))
  );
}

function statisticPanel(result: CohortResult, comparison: Comparison, width: number, open: OpenSamples): HTMLElement {
  const {groups} = result;
  const {title, sizeFreeLabel} = statisticInfo[comparison.statistic];
  const dots = patientDots(result, comparison);
  const colour = categoryScale();
  const {ink, muted, paper} = theme();
  const means = comparison.groups.map((each, x) => ({...each, x})).filter((each) => each.mean !== null);
  const longest = Math.floor((width - 48) / groups.length / (groups.length > 2 ? 5 : 6.2));
  const shortName = (x: number) =>
    groups[x].length > longest ? `${groups[x].slice(0, Math.max(1, longest - 1))}…` : groups[x];
  const picture = chart({
    alt: `${title} by group: ${means.map((each) => `${each.group} ${formatNumber(each.mean)}`).join(", ")}. ${verdictText(comparison)}.`,
    width,
    height: 190,
    marginTop: 10,
    marginBottom: 26,
    marginRight: 0,
    x: {domain: [-0.5, groups.length - 0.5]},
    y: {label: null, ticks: 4, nice: true},
    marks: [
      ruleY([0], {stroke: muted, strokeDasharray: "2,3"}),
      axisX(
        groups.map((_, x) => x),
        {tickFormat: shortName, tickSize: 0, fontSize: groups.length > 2 ? 10 : 12, label: null}
      ),
      link(means, {x1: ({x}) => x - 0.38, x2: ({x}) => x + 0.38, y1: "mean", y2: "mean", stroke: ink, strokeWidth: 2}),
      dot(dots, {
        x: "x",
        y: "excess",
        r: 4.5,
        fill: ({group}) => colour(groups.indexOf(group)),
        stroke: paper,
        strokeWidth: 0.75,
        title: ({patient, samples, excess}) =>
          `${patient}: ${formatNumber(excess)}, from ${formatCount(samples.length, "sample")}`,
        render: clickable((i) => open(dots[i].samples, comparison))
      })
    ]
  });
  const weight = comparison.q !== null && comparison.q <= 0.05 ? 600 : 400;
  const note = html`<div class="bs-muted" style="font-size: 12px">
    Excess of ${subscripted(sizeFreeLabel)}<br /><span style="font-weight: ${weight}">${verdictText(comparison)}</span>
  </div>`;
  return panel(title, note, picture);
}

/** Each statistic's excess by group, with one dot a patient. */
export function groupFigure(result: CohortResult, open: OpenSamples): HTMLElement {
  return figure({
    id: "groups",
    title: "One dot a patient.",
    caption:
      "A dot is the mean excess of a patient's samples over their own null models, and a bar is a group's mean. The dashed line is the null. Click a dot for its map.",
    alt: "The excess of each statistic in each group. The table below gives the same comparisons.",
    height: 800,
    controls: {comparisons: subsetPicker(result)},
    data: ({comparisons}) =>
      comparisons.flatMap((each) =>
        patientDots(result, each).map(({patient, group, excess}) => ({
          statistic: each.statistic,
          patient,
          group,
          excess
        }))
      ),
    render: ({width, values: {comparisons}}) =>
      panels(...comparisons.map((each) => statisticPanel(result, each, panelWidth(width, 3, 250), open)))
  });
}
