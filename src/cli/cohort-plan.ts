import type {Command} from "commander";
import {counted} from "../lib/tables/describe.js";
import {writeJobs} from "./cohort/jobs.js";
import {addCohortOptions, type CohortFlags, openCohort} from "./cohort/open.js";
import {note} from "./support/terminal.js";

export function register(command: Command): void {
  command
    .summary("split a cohort into one job a sample, for a computing cluster")
    .description(
      "Reads and checks a cohort, and writes a job for each sample. Run them with cohort-sample, then cohort-merge."
    );
  addCohortOptions(command)
    .requiredOption("--out <folder>", "the folder for plan.json and the jobs")
    .action(async (input: string, flags: CohortFlags & {out: string}) => {
      const {study, samples} = await openCohort(input, flags);
      await writeJobs(flags.out, study, samples);
      note(`Wrote ${counted(samples.length, "job")} to ${flags.out}.`);
    });
}
