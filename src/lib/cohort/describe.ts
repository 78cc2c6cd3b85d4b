import {median} from "d3-array";
import {counted} from "../tables/describe.js";
import {quoteNames} from "../tables/names.js";
import type {Design} from "./design.js";
import type {CohortResult} from "./result.js";
import type {Subset} from "./settings.js";

/** "all cells", "tumor" or "tumor against CD8 T". */
export function subsetName({of = "all cells", against}: Subset): string {
  return against === undefined ? of : `${of} against ${against}`;
}

/** How the samples were joined to their table, and who was left out, as sentences. */
export function describeDesign({columns, unmatched, unassigned}: Omit<Design, "members">): string[] {
  const list = (what: string, ids: string[]) =>
    ids.length === 0 ? [] : [`${what} (${ids.length}): ${quoteNames(ids, 100)}.`];
  return [
    `Samples are joined on "${columns.id}" and grouped by "${columns.group}". ` +
      (columns.patient === null
        ? "The table has no patient column, so each sample counts as one patient."
        : `The unit is the patient, from "${columns.patient}".`),
    ...list("In the data but not in the table, so not compared", unmatched.data),
    ...list("In the table but not in the data", unmatched.table),
    ...list("Without a group or a patient, so not compared", unassigned)
  ];
}

/** Each group's patients, samples and median cell count. */
export function groupRows({groups, samples}: CohortResult) {
  return groups.map((group) => {
    const own = samples.filter((sample) => sample.group === group);
    return {
      group,
      patients: new Set(own.map(({patient}) => patient)).size,
      samples: own.length,
      medianCells: median(own, ({quality}) => quality?.cells) ?? null,
      medianSpacing: median(own, ({quality}) => quality?.spacing) ?? null
    };
  });
}

/** A twofold gap is the least that pixels and µm open, at 0.5 µm a pixel. Cells of one tissue seldom differ by so much. */
const SPACING_RATIO = 1.9;

/** What a reader should know before trusting the comparisons, as sentences. */
export function describeDoubts({samples, settings, units, cellCounts}: CohortResult): string[] {
  const doubts = samples.flatMap(({sample, reason}) =>
    reason === undefined ? [] : [`"${sample}" has no result. ${reason}`]
  );
  const isMeasuredAlone = (type?: string) =>
    settings.subsets.some(({of, against}) => of === type && against === undefined);
  const gaps = settings.subsets.flatMap((subset, k) => {
    const lacking = samples.filter(({reason, subsets}) => reason === undefined && subsets[k].reason !== undefined);
    // A pair is missing wherever one of its types is, which is said already.
    return lacking.length === 0 || isMeasuredAlone(subset.against)
      ? []
      : [`${subsetName(subset)} in ${counted(lacking.length, "sample")}`];
  });
  if (gaps.length > 0) {
    doubts.push(`A type needs ${settings.minCells} cells in a sample. No result: ${gaps.join("; ")}.`);
  }
  if (cellCounts.p !== null && cellCounts.p <= 0.05) {
    doubts.push(
      `The groups differ in cell count (p = ${cellCounts.p.toPrecision(2)}). That cannot shift the excess of random cells, but it can shift that of a real pattern, so read "p given cells" too.`
    );
  }
  const packed = samples.filter(({quality}) => quality !== null && quality.cells >= 500);
  const usual = median(packed, ({quality}) => quality!.spacing)!;
  const odd = packed.filter(({quality}) => Math.abs(Math.log(quality!.spacing! / usual)) > Math.log(SPACING_RATIO));
  if (units === null && odd.length > 0) {
    doubts.push(
      `The unit is not stated, and the cell spacing of ${quoteNames(odd.map(({sample}) => sample))} is about twice or half the cohort's, or further off. Check for a mix of pixels and µm. It would change areas, spacings and σ, but no excess in an estimated window.`
    );
  }
  return doubts;
}
