import {resultFormat} from "../version.js";
import type {StatisticKey} from "../voronoi/keys.js";
import {type GroupTest, groupTester, type Observation} from "./compare.js";
import {spearman, withoutCountTrend} from "./confounding.js";
import type {Design} from "./design.js";
import type {CohortPlan} from "./plan.js";
import {qValues} from "./q-values.js";
import type {SampleSettings, Subset} from "./settings.js";
import {failedSummary, keysOf, type Measures, type SampleSummary} from "./summary.js";

/** A sample with its place in the study. One that the table does not place has a null group and patient. */
export type CohortSample = {sample: string; group: string | null; patient: string | null} & SampleSummary;

/** One statistic of all cells, a type or a pair. */
export interface Topic extends Subset {
  statistic: StatisticKey;
}

/** A comparison of `excess` between the groups. */
export interface Comparison extends Topic, GroupTest {
  /** Benjamini-Hochberg, over all the cohort's comparisons. */
  q: number | null;
  /** `p` once the excess is rid of its trend in the cell count: a cautious check that the count is not the cause. */
  pGivenCells: number | null;
  /** Spearman's correlation with the cell count across samples, of the raw value and of the excess. */
  cellCorrelation: {raw: number | null; excess: number | null};
}

export interface CohortResult extends Omit<Design, "members"> {
  format: typeof resultFormat;
  settings: SampleSettings & {permutations: number};
  /** The unit of length. */
  units: string | null;
  samples: CohortSample[];
  comparisons: Comparison[];
  /** The test of whether the groups differ in the log of their cell counts. */
  cellCounts: GroupTest;
}

/** A sample's part in a comparison. `value` is its excess, and `cells` counts the basins behind it. */
export interface SampleValue extends Observation {
  sample: string;
  raw: number;
  cells: number;
}

/** A sample's measures of all cells, a type or a pair. */
export function measuresOf(sample: SampleSummary, {of, against}: Subset): Measures {
  return of === undefined ? sample : sample.subsets.find((each) => each.of === of && each.against === against)!;
}

/** The excess that a comparison uses, or null. */
export function usableExcess(measures: Measures, statistic: StatisticKey): number | null {
  // In a chain of several pieces these two gaps are 0 whatever the pattern, and would measure the tissue's tears.
  const torn = measures.components !== 1 && (statistic === "spectralGap" || statistic === "relaxationGap");
  return torn ? null : (measures.null?.[statistic]?.excess ?? null);
}

/** The samples that have a group and a value of the topic. */
export function sampleValues(samples: readonly CohortSample[], topic: Topic): SampleValue[] {
  return samples.flatMap((each) => {
    const {sample, group, patient} = each;
    const measures = measuresOf(each, topic);
    const value = usableExcess(measures, topic.statistic);
    if (value === null || group === null || patient === null) return [];
    return [{sample, group, patient, value, raw: measures[topic.statistic]!, cells: measures.basins!}];
  });
}

/** Compares the groups, given the summary of each of the plan's readable samples in order. */
export function assembleCohort(plan: CohortPlan, summaries: readonly SampleSummary[]): CohortResult {
  const {settings, permutations, units} = plan;
  const {members, ...design} = plan.design;
  const samples = plan.samples.map(({sample, reason}, i): CohortSample => ({
    sample,
    group: members[i]?.group ?? null,
    patient: members[i]?.patient ?? null,
    ...(reason === undefined ? summaries[i] : failedSummary(settings, reason))
  }));
  const compare = groupTester(design.groups, {permutations, seed: settings.all.seed});
  const tested = [settings.all, ...settings.subsets].flatMap(({of, against}) =>
    keysOf({against}).map((statistic) => {
      const topic = {statistic, ...(of !== undefined && {of}), ...(against !== undefined && {against})};
      const values = sampleValues(samples, topic);
      const withCells = (key: "raw" | "value") =>
        spearman(
          values.map((each) => each[key]),
          values.map(({cells}) => cells)
        );
      return {
        ...topic,
        ...compare(values),
        pGivenCells: compare(withoutCountTrend(values)).p,
        cellCorrelation: {raw: withCells("raw"), excess: withCells("value")}
      };
    })
  );
  const q = qValues(tested.map(({p}) => p));
  const comparisons = tested.map((comparison, i) => ({...comparison, q: q[i]}));
  const cellCounts = compare(
    samples.flatMap(({group, patient, basins}) =>
      group !== null && patient !== null && basins ? [{group, patient, value: Math.log(basins)}] : []
    )
  );
  return {
    format: resultFormat,
    ...design,
    settings: {...settings, permutations},
    units,
    samples,
    comparisons,
    cellCounts
  };
}
