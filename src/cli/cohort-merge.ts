import type {Command} from "commander";
import {InputError} from "../lib/errors.js";
import {quoteNames} from "../lib/tables/names.js";
import {addDeliveryOptions, deliver, type DeliveryFlags} from "./cohort/deliver.js";
import {readJobPlan} from "./cohort/jobs.js";
import {loadSummary} from "./cohort/store.js";

export function register(command: Command): void {
  command
    .summary("compare the groups, once every job has run")
    .description("Gathers the samples' stored results, and prints what basinscope cohort would.")
    .argument("<folder>", "the folder that cohort-plan wrote");
  addDeliveryOptions(command).action(async (folder: string, flags: DeliveryFlags) => {
    const {keys, ...study} = readJobPlan(folder);
    const summaries = keys.map((key) => loadSummary(flags.store, key));
    const missing = study.plan.samples.filter((_, i) => i < keys.length && !summaries[i]).map(({sample}) => sample);
    if (missing.length > 0) {
      throw new InputError(
        `${flags.store} has no result for ${quoteNames(missing)}. Run basinscope cohort-sample on the jobs in ${folder}.`
      );
    }
    await deliver(
      study,
      summaries.filter((summary) => summary !== undefined),
      flags
    );
  });
}
