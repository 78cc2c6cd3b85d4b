import {existsSync, realpathSync} from "node:fs";
import {join} from "node:path";
import {type Command, InvalidArgumentError} from "commander";
import {DEFAULT_PERMUTATIONS} from "../../lib/cohort/compare.js";
import {describeDesign} from "../../lib/cohort/describe.js";
import {type CohortOptions, type CohortPlan, planCohort} from "../../lib/cohort/plan.js";
import {DEFAULT_MIN_CELLS, DEFAULT_SIMULATIONS} from "../../lib/cohort/settings.js";
import {InputError} from "../../lib/errors.js";
import type {Provenance} from "../../lib/export/provenance.js";
import {describeReading} from "../../lib/tables/describe.js";
import {readTable} from "../../lib/tables/read.js";
import type {Sample} from "../../lib/tables/types.js";
import {datasetEntry, planDataset, readPlan} from "../datasets.js";
import {fileSource} from "../source.js";
import {addInputOptions, type InputOptions, readOptions} from "../support/input.js";
import {list, positiveInteger} from "../support/parsers.js";
import {provenanceOf} from "../support/provenance.js";
import {addStatisticsOptions} from "../support/statistics-options.js";
import {note, showProgress} from "../support/terminal.js";

export interface CohortFlags extends InputOptions, Partial<Omit<CohortOptions, "types" | "pairs" | "unreadable">> {
  samples?: string;
  types?: string[];
  pairs?: string[];
}

/** A cohort that was read and checked, as plain JSON. */
export interface Study {
  plan: CohortPlan;
  /** Each sample's further columns in the table of samples. */
  covariates: (Record<string, string> | null)[];
  provenance: Provenance;
}

function addPair(text: string, earlier: string[] = []): string[] {
  const pairs = list(text);
  if (pairs.every((pair) => pair === "all" || pair.includes("/"))) return [...earlier, ...pairs];
  throw new InvalidArgumentError('Give OF/AGAINST pairs, such as "tumor/CD8 T,tumor/B cell", or all.');
}

/** Adds the input and the flags that settle a cohort's result. */
export function addCohortOptions(command: Command): Command {
  command
    .argument("<input>", "a folder of exports, or one table with a sample column")
    .option("--samples <file>", "the table of samples, CSV or xlsx, with one row a sample")
    .option("--group <column>", "its column of groups")
    .option("--patient <column>", "its column of patients (default: one named patient, subject, donor or the like)")
    .option("--id <column>", "its column of sample ids (default: the one that matches the data)")
    .option("--types <a,b|all>", "also compare each of these types alone", list)
    .option("--pairs <a/b,c/d|all>", "also compare these pairs of types, each as OF/AGAINST", addPair)
    .option(
      "--min-cells <n>",
      `fewer cells than this are too sparse to measure (default: ${DEFAULT_MIN_CELLS})`,
      positiveInteger
    )
    .option(
      "--permutations <n>",
      `relabellings in each test between groups (default: ${DEFAULT_PERMUTATIONS})`,
      positiveInteger
    )
    .option("--no-sweep", "skip each sample's Parzen sweep");
  return addInputOptions(addStatisticsOptions(command, DEFAULT_SIMULATIONS));
}

/** Splits OF/AGAINST at the slash that leaves two known types, since a type's own name may hold one. */
function splitPair(text: string, types: Set<string>): [string, string] {
  const cuts = Array.from(text.matchAll(/\//g), ({index}): [string, string] => [
    text.slice(0, index).trim(),
    text.slice(index + 1).trim()
  ]);
  return cuts.find((pair) => pair.every((name) => types.has(name))) ?? cuts[0];
}

/** Reads a cohort, checks it, and says on standard error what was understood. A `dataset.json` gives the defaults. */
export async function openCohort(input: string, flags: CohortFlags): Promise<{study: Study; samples: Sample[]}> {
  const entry = datasetEntry(input);
  const {manifest, tables, options} = await planDataset(entry, await readOptions(flags));
  const tablePath = flags.samples ?? (manifest.samples && join(input, manifest.samples.file));
  const {group = manifest.samples?.group, patient = manifest.samples?.patient, id = manifest.samples?.id} = flags;
  if (tablePath === undefined || group === undefined) {
    throw new InputError(
      "A cohort needs --samples FILE, a table with one row a sample, and --group COLUMN, its column of groups."
    );
  }
  const table = await readTable(await fileSource(tablePath));
  const isTable = (path: string) =>
    tables.length > 1 && existsSync(path) && realpathSync(path) === realpathSync(tablePath);
  const unreadable: {file: string; reason: string}[] = [];
  const {dataset} = await readPlan(
    entry,
    {tables: tables.filter((path) => !isTable(path)), options: {...options, features: false}},
    {onProgress: showProgress, onUnreadable: (file, reason) => unreadable.push({file, reason})}
  );
  describeReading(dataset).forEach((line) => note(line));

  const known = new Set(dataset.samples.flatMap(({types}) => types?.names ?? []));
  const types = flags.types?.join() === "all" ? "all" : flags.types;
  const pairs = flags.pairs?.includes("all") ? "all" : flags.pairs?.map((pair) => splitPair(pair, known));
  const plan = planCohort(dataset, table, {
    ...manifest.analysis,
    ...flags,
    group,
    patient,
    id,
    types,
    pairs,
    unreadable
  });
  describeDesign(plan.design).forEach((line) => note(line));

  const further = table.columns.filter((column) => !Object.values(plan.design.columns).includes(column));
  const covariates = plan.design.members.map(
    (member) => member && Object.fromEntries(further.map((column) => [column, table.rows[member.row][column]]))
  );
  const {store: _store, tidy: _tidy, sweep, ...settling} = flags as CohortFlags & {store?: string; tidy?: string};
  const provenance = await provenanceOf("cohort", input, {
    ...settling,
    ...(sweep === false && {sweep}),
    seed: plan.settings.all.seed
  });
  return {study: {plan, covariates, provenance}, samples: dataset.samples};
}
