import {InputError} from "../errors.js";
import {checkMentions, compileFilters, type Mentions} from "./filters.js";
import {startReading} from "./job.js";
import {type Columns, fromColumns, fromRecords, isColumns} from "./records.js";
import type {Table} from "./table.js";
import type {Dataset, ReadOptions} from "./types.js";

/** The part of an Arquero table that is used. */
export interface ArqueroTable {
  columnNames(): string[];
  array(name: string): ArrayLike<unknown>;
}

/** Objects, [x, y] pairs, columns by name, or an Arquero table. */
export type TableData = readonly object[] | Columns | ArqueroTable;

function tableOf(data: TableData, name: string): Table {
  if (Array.isArray(data)) return fromRecords(name, data);
  if (typeof (data as ArqueroTable | undefined)?.columnNames === "function") {
    // `array` applies the table's filter and order.
    const table = data as ArqueroTable;
    return fromColumns(name, Object.fromEntries(table.columnNames().map((column) => [column, table.array(column)])));
  }
  if (data instanceof Object && !ArrayBuffer.isView(data) && isColumns(data)) return fromColumns(name, data);
  throw new InputError(
    "Give the points as an array of objects or [x, y] pairs, an object of columns, or an Arquero table."
  );
}

/**
 * A dataset from a table in memory, by the same rules as a file: its columns are recognised, its samples split and
 * its longitudes projected. `data` is not changed. O(n).
 */
export function fromTable(data: TableData, options: ReadOptions & {name?: string} = {}): Dataset {
  const table = tableOf(data, options.name ?? "points");
  const mentions: Mentions = new Map();
  const job = startReading(table, options, (mark) => compileFilters(table, options, mark, mentions));
  Array.from(table.scan(job.wanted, job.visit) as Iterable<number>);
  checkMentions(table.file, mentions);
  return job.finish();
}
