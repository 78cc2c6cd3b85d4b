import {type Command, InvalidArgumentError} from "commander";
import {DEFAULT_PERMUTATIONS} from "../../lib/cohort/compare.js";
import {describeDesign} from "../../lib/cohort/describe.js";
import {type CohortOptions, type CohortPlan, planCohort} from "../../lib/cohort/plan.js";
import {DEFAULT_MIN_CELLS, DEFAULT_SIMULATIONS} from "../../lib/cohort/settings.js";
import {InputError} from "../../lib/errors.js";
import type {Provenance} from "../../lib/export/provenance.js";
import type {Sample} from "../../lib/tables/types.js";
import {addDesignOptions, COHORT_NEEDS, type DesignFlags, openDesignInput} from "../support/design-input.js";
import {addInputOptions, type InputOptions} from "../support/input.js";
import {list, positiveInteger} from "../support/parsers.js";
import {provenanceOf} from "../support/provenance.js";
import {addStatisticsOptions} from "../support/statistics-options.js";
import {note} from "../support/terminal.js";

export interface CohortFlags
  extends InputOptions, DesignFlags, Partial<Omit<CohortOptions, "types" | "pairs" | "unreadable">> {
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
  addDesignOptions(command)
    .argument("<input>", "a folder of exports, or one table with a sample column")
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
  const {manifest, dataset, cohort, unreadable} = await openDesignInput(input, flags);
  if (!cohort) throw new InputError(COHORT_NEEDS);
  const {table, ...columns} = cohort;

  const known = new Set(dataset.samples.flatMap(({types}) => types?.names ?? []));
  const types = flags.types?.join() === "all" ? "all" : (flags.types ?? manifest.analysis?.types);
  const pairs = flags.pairs?.includes("all") ? "all" : flags.pairs?.map((pair) => splitPair(pair, known));
  const plan = planCohort(dataset, table, {...manifest.analysis, ...flags, ...columns, types, pairs, unreadable});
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
