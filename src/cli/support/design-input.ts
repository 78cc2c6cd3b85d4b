import {existsSync, realpathSync} from "node:fs";
import {join} from "node:path";
import type {Command} from "commander";
import type {DesignColumns} from "../../lib/cohort/design.js";
import {InputError} from "../../lib/errors.js";
import {describeReading} from "../../lib/tables/describe.js";
import type {Manifest} from "../../lib/tables/manifest.js";
import {readTable} from "../../lib/tables/read.js";
import type {TextTable} from "../../lib/tables/types.js";
import {datasetEntry, planDataset, readPlan} from "../datasets.js";
import {fileSource} from "../source.js";
import {type InputOptions, type OpenedInput, readOptions} from "./input.js";
import {note, showProgress} from "./terminal.js";

export interface DesignFlags extends Partial<DesignColumns> {
  samples?: string;
  types?: string[];
}

/** An input that may be a cohort. */
export interface DesignInput extends OpenedInput {
  manifest: Manifest;
  cohort?: DesignColumns & {table: TextTable};
  /** The files of a cohort that could not be read. */
  unreadable: {file: string; reason: string}[];
}

export const COHORT_NEEDS =
  "A cohort needs --samples FILE, a table with one row a sample, and --group COLUMN, its column of groups.";

/** Adds the flags that name a table of samples and its columns. */
export function addDesignOptions(command: Command): Command {
  return command
    .option("--samples <file>", "a cohort's table of samples, CSV or xlsx, with one row a sample")
    .option("--group <column>", "its column of groups")
    .option("--patient <column>", "its column of patients (default: one named patient, subject, donor or the like)")
    .option("--id <column>", "its column of sample ids (default: the one that matches the data)");
}

/** Reads an input and its table of samples, if the flags or its dataset.json name one, and says what was understood. */
export async function openDesignInput(input: string, flags: InputOptions & DesignFlags): Promise<DesignInput> {
  const entry = datasetEntry(input);
  const {manifest, tables, options} = await planDataset(entry, await readOptions(flags));
  const path = flags.samples ?? (manifest.samples && join(input, manifest.samples.file));
  const {group = manifest.samples?.group, patient = manifest.samples?.patient, id = manifest.samples?.id} = flags;
  if ((path === undefined) !== (group === undefined)) throw new InputError(COHORT_NEEDS);
  const cohort =
    path === undefined ? undefined : {table: await readTable(await fileSource(path)), group: group!, patient, id};
  // People keep the table of samples in the folder of exports.
  const holdsPoints = (file: string) =>
    !cohort || tables.length === 1 || !existsSync(file) || realpathSync(file) !== realpathSync(path!);
  const unreadable: DesignInput["unreadable"] = [];
  const plan = {tables: tables.filter(holdsPoints), options: {...options, features: !cohort}};
  const {dataset, sources} = await readPlan(entry, plan, {
    onProgress: showProgress,
    onUnreadable: cohort && ((file, reason) => unreadable.push({file, reason}))
  });
  describeReading(dataset).forEach((line) => note(line));
  const read = sources.filter(({name}) => !unreadable.some(({file}) => file === name));
  return {manifest, dataset, sources: read, options: plan.options, cohort, unreadable};
}
