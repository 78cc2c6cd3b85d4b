import type {Command} from "commander";
import {summariseSamples} from "../lib/analysis/cohort.js";
import {counted} from "../lib/tables/describe.js";
import {addDeliveryOptions, deliver, type DeliveryFlags} from "./cohort/deliver.js";
import {addCohortOptions, type CohortFlags, openCohort} from "./cohort/open.js";
import {loadSummary, sampleKey, saveSummary} from "./cohort/store.js";
import {addJobOptions, type JobOptions, withExecution} from "./support/jobs.js";
import {note} from "./support/terminal.js";

const examples = `
Examples:
  basinscope cohort exports/ --samples clinical.xlsx --group response
  basinscope cohort cells.csv --samples samples.csv --group group --window tissue --of tumor --against "CD8 T"
  basinscope cohort exports/ --samples clinical.csv --group stage --types all --out cohort.json --tidy tidy.csv

All cells are always compared. A run that was stopped goes on from where it was when you repeat it.`;

export function register(command: Command): void {
  command
    .summary("compare groups of patients")
    .description("Compares groups on each sample's excess over its own null model, with the patient as the unit.");
  addJobOptions(addDeliveryOptions(addCohortOptions(command)))
    .addHelpText("after", examples)
    .action(run);
}

async function run(input: string, flags: CohortFlags & DeliveryFlags & JobOptions): Promise<void> {
  const {study, samples} = await openCohort(input, flags);
  const {settings} = study.plan;
  const keys = samples.map((sample) => sampleKey(sample, settings));
  const stored = keys.map((key) => loadSummary(flags.store, key));
  note(
    `Each sample's result is kept in ${flags.store}, which has ${stored.filter(Boolean).length} of ${counted(keys.length, "sample")} already.`
  );
  const summaries = await withExecution(flags, (execution) =>
    summariseSamples(samples, settings, execution, async (i, compute) => {
      if (stored[i]) return stored[i];
      const summary = await compute();
      await saveSummary(flags.store, keys[i], summary);
      return summary;
    })
  );
  await deliver(study, summaries, flags);
}
