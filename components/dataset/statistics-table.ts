import {html} from "htl";
import {sizeFree, statisticInfo, statisticKeys} from "../../src/lib/voronoi/keys.js";
import type {VoronoiStatistics} from "../../src/lib/voronoi/statistics.js";
import {formatCount, formatNumber} from "../core/format.js";
import {subscripted} from "../core/layout.js";
import {styled} from "../core/styles.js";

const WINDOWS = {
  rectangle: "the given rectangle",
  polygon: "the given window",
  box: "the box around the points",
  hull: "the points' convex hull, grown as Ripley and Rasson do",
  tissue: "the tissue's outline, estimated from the points"
};

const CSS = `
.bs-statistics table { width: 100%; max-width: none; margin: 0; border-collapse: collapse; font: inherit; font-size: 13px; }
.bs-statistics :is(th, td) { padding: 6px 0 6px 12px; text-align: right; vertical-align: top; white-space: nowrap; font-variant-numeric: tabular-nums; }
.bs-statistics tr { border-bottom: 1px solid var(--bs-rule); }
.bs-statistics th:first-child { padding-left: 0; text-align: left; white-space: normal; font-weight: 600; }
.bs-statistics small { display: block; font-size: 11.5px; line-height: 1.35; font-weight: 400; color: var(--bs-muted); }
.bs-statistics td small { white-space: normal; min-width: 7em; }
.bs-statistics p { font-size: 12.5px; margin: 8px 0 0; }
`;

/** A sample's Voronoi-Markov statistics, each with its meaning and its size-free form. */
export function statisticsTable(result: VoronoiStatistics): HTMLElement {
  const isShown = (key: string) => key in result && (key !== "largestComponentGap" || result.components > 1);
  const rows = statisticKeys.filter(isShown).map((key) => {
    const {title, meaning, sizeFreeLabel} = statisticInfo[key];
    const free = sizeFree(key, result);
    // A logical entropy of many basins is all nines, and tells only in its last digits.
    const digits = /LogicalEntropy$/.test(key) ? 3 + Math.floor(Math.log10(result.basins || 1)) : 4;
    const form = free === null || free === result[key] ? null : html`<small>${subscripted(sizeFreeLabel)}</small>`;
    return html`<tr>
      <th scope="row">${title}<small>${result.reasons[key] ?? meaning}</small></th>
      <td>${formatNumber(result[key], digits)}</td>
      <td>${formatNumber(free)}${form}</td>
    </tr>`;
  });
  const notes = [
    `N = ${formatCount(result.basins, "basin")}, in ${WINDOWS[result.window.kind]} (area ${formatNumber(result.window.area)}).`,
    result.duplicates > 0 && `Repeated positions share a basin: ${formatNumber(result.duplicates)}.`,
    result.outside > 0 && `Points outside the window, left out: ${formatNumber(result.outside)}.`,
    result.unbounded > 0 && `Unbounded cells, dropped by the finite rule: ${formatNumber(result.unbounded)}.`,
    result.components > 1 && `The chain is in ${formatNumber(result.components)} pieces, so both gaps are 0.`,
    "Raw values mostly follow N, so compare patterns by the size-free ones."
  ];
  return styled(
    html`<div class="bs-statistics">
      <table>
        <thead>
          <tr>
            <th scope="col">Statistic</th>
            <th scope="col">Value</th>
            <th scope="col">Size-free</th>
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
      <p class="bs-muted">${notes.filter(Boolean).join(" ")}</p>
    </div>`,
    CSS
  );
}
