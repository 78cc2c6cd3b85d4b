import {analyseCohort, type CohortOptions, type CohortResult} from "../analysis/cohort.js";
import type {CohortTasks} from "../analysis/cohort-tasks.js";
import {InputError} from "../errors.js";
import type {Execution} from "../execution.js";
import type {ReadOptions, TextTable} from "../tables/types.js";
import {type Data, toDataset} from "./data.js";

/** One row a sample: objects, an Arquero table, or what `readTable` returns. */
export type SampleTable = readonly object[] | {objects(): object[]} | TextTable;

function asText(table: SampleTable): TextTable {
  if ("rows" in table) return table;
  const records = ("objects" in table ? table.objects() : table) as Record<string, unknown>[];
  if (records.length === 0) throw new InputError("The table of samples has no rows. Give it one for each sample.");
  const columns = [...new Set(records.flatMap(Object.keys))];
  const rows = records.map((record) =>
    Object.fromEntries(columns.map((column) => [column, String(record[column] ?? "")]))
  );
  return {file: "The table of samples", columns, rows};
}

/** Compares groups of patients on each sample's excess over its own null model: what `basinscope cohort` prints. */
export async function cohort(
  data: Data,
  samples: SampleTable,
  options: ReadOptions & CohortOptions,
  execution?: Execution<CohortTasks>
): Promise<CohortResult> {
  return analyseCohort(toDataset(data, options), asText(samples), options, execution);
}
