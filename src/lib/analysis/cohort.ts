import {range} from "d3-array";
import {type CohortOptions, planCohort} from "../cohort/plan.js";
import {assembleCohort, type CohortResult} from "../cohort/result.js";
import type {SampleSettings} from "../cohort/settings.js";
import type {SampleSummary} from "../cohort/summary.js";
import {type Execution, inlineRunner, spread} from "../execution.js";
import type {PlanarSample} from "../inference/survey.js";
import {detach} from "../tables/detach.js";
import type {Dataset, TextTable} from "../tables/types.js";
import {cohortTasks, type CohortTasks} from "./cohort-tasks.js";

export type {CohortOptions, CohortResult};

/** Gives the summary of sample `index` from a store, or calls `compute` and keeps what it returns. */
export type Recall = (index: number, compute: () => Promise<SampleSummary>) => Promise<SampleSummary>;

/** Each sample's summary, in order. The largest start first, so that no worker is left with one at the end. */
export async function summariseSamples(
  samples: readonly PlanarSample[],
  settings: SampleSettings,
  execution: Execution<CohortTasks> = {},
  recall: Recall = (_, compute) => compute()
): Promise<SampleSummary[]> {
  const {runner = inlineRunner(cohortTasks), signal} = execution;
  const order = range(samples.length).sort((a, b) => samples[b].coordinates.length - samples[a].coordinates.length);
  const summaries: SampleSummary[] = [];
  const compute = (i: number) => () => runner.run("summariseSample", [detach(samples[i]), settings], signal);
  await spread("Samples", order, async (i) => (summaries[i] = await recall(i, compute(i))), execution);
  return summaries;
}

/**
 * Compares groups of patients: each sample's excess over its own null model, averaged within patients, and tested by
 * permutation. `table` has one row a sample. The result is the JSON that `basinscope cohort` prints, and does not depend on
 * `execution`. O(samples × subsets × simulations × n log n).
 */
export async function analyseCohort(
  dataset: Dataset,
  table: TextTable,
  options: CohortOptions,
  execution: Execution<CohortTasks> = {}
): Promise<CohortResult> {
  const plan = planCohort(dataset, table, options);
  return assembleCohort(plan, await summariseSamples(dataset.samples, plan.settings, execution));
}
