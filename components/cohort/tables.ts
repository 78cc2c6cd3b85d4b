import {html} from "htl";
import {groupRows, subsetName} from "../../src/lib/cohort/describe.js";
import type {CohortResult, CohortSample, Comparison} from "../../src/lib/cohort/result.js";
import {statisticInfo} from "../../src/lib/voronoi/keys.js";
import {button, controlRow} from "../core/controls.js";
import {formatNumber} from "../core/format.js";
import {type Column, sortableTable} from "../core/table.js";
import {type OpenSamples, subsetPicker} from "./topics.js";

/** Each group's size. */
export function groupTable(result: CohortResult): HTMLElement {
  return sortableTable(
    groupRows(result),
    [
      {title: "Group", value: ({group}) => result.groups.indexOf(group), cell: ({group}) => group},
      {title: "Patients", value: ({patients}) => patients},
      {title: "Samples", value: ({samples}) => samples},
      {title: "Median cells", value: ({medianCells}) => medianCells}
    ],
    {label: "Groups"}
  );
}

/** The effect, interval and tests of each statistic, for the cells that the reader picks. */
export function comparisonTable(result: CohortResult): HTMLElement {
  const contrastName = ({contrasts, effect}: Comparison) => {
    const largest = contrasts.find((contrast) => contrast.effect === effect);
    return largest && `${largest.to} − ${largest.from}`;
  };
  const unbroken = (text = "—") => html`<span style="white-space: nowrap">${text}</span>`;
  const columns: Column<Comparison>[] = [
    {
      title: "Statistic",
      value: (each) => result.comparisons.indexOf(each),
      cell: ({statistic}) => statisticInfo[statistic].title
    },
    {title: "Patients", value: ({units}) => units},
    {
      title: result.groups.length > 2 ? "Largest contrast" : "Contrast",
      value: contrastName,
      cell: (each) => unbroken(contrastName(each))
    },
    {title: "Effect", value: ({effect}) => effect},
    {
      title: "95% interval",
      value: ({interval}) => interval?.[0],
      cell: ({interval}) => unbroken(interval?.map((end) => formatNumber(end, 2)).join(" to "))
    },
    {title: "g", value: ({standardised}) => standardised, cell: ({standardised}) => formatNumber(standardised, 2)},
    {title: "p", value: ({p}) => p, cell: ({p}) => formatNumber(p, 2)},
    {title: "q", value: ({q}) => q, cell: ({q}) => formatNumber(q, 2)},
    {
      title: "p given cells",
      value: ({pGivenCells}) => pGivenCells,
      cell: ({pGivenCells}) => formatNumber(pGivenCells, 2)
    }
  ];
  const picker = subsetPicker(result);
  const table = () => sortableTable(picker.value, columns, {label: `Comparisons of ${subsetName(picker.value[0])}`});
  const body = html`<div>${table()}</div>`;
  picker.addEventListener("input", () => body.replaceChildren(table()));
  return html`<div>${controlRow(picker)}${body}</div>`;
}

/** Each sample's quality figures and sweep. Its name opens its map, which is the way there by keyboard. */
export function sampleTable({samples, units}: CohortResult, open: OpenSamples): HTMLElement {
  const unit = (title: string, power = "") => (units ? `${title} (${units}${power})` : title);
  const columns: Column<CohortSample>[] = [
    {
      title: "Sample",
      value: ({sample}) => sample,
      cell: ({sample, quality}) => (quality ? button(sample, () => open([sample], {})) : sample)
    },
    {title: "Patient", value: ({patient}) => patient},
    {title: "Group", value: ({group}) => group},
    {title: "Cells", value: ({quality}) => quality?.cells},
    {title: "Duplicates", value: ({quality}) => quality?.duplicates},
    {title: unit("Area", "²"), value: ({quality}) => quality?.area},
    {title: "Fragments", value: ({quality}) => quality?.fragments},
    {title: unit("Spacing"), value: ({quality}) => quality?.spacing},
    {title: unit("Stable σ"), value: ({sweep}) => sweep?.sigma},
    {title: "Clusters", value: ({sweep}) => sweep?.clusters}
  ];
  return Object.assign(sortableTable(samples, columns, {label: "Samples"}), {style: "max-height: 30rem"});
}
