import {InputError} from "../errors.js";
import {cleanText, memoryTable, type Table} from "./table.js";

/** Columns by name, all of one length. */
export type Columns = Record<string, ArrayLike<unknown>>;

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** Whether every entry of an object is a list of plain values. */
export function isColumns(value: object): value is Columns {
  const isFlat = (list: ArrayLike<unknown>) => list[0] instanceof Date || typeof (list[0] ?? 0) !== "object";
  return Object.values(value).every((column) => isList(column) && isFlat(column));
}

/** A table over columns, with no copy. */
export function fromColumns(name: string, columns: Columns): Table {
  const names = Object.keys(columns);
  const lists = Object.values(columns);
  const count = lists[0]?.length ?? 0;
  const odd = lists.findIndex((list) => list.length !== count);
  if (odd >= 0) {
    const lengths = `"${names[0]}" has ${count} values and "${names[odd]}" has ${lists[odd].length}`;
    throw new InputError(`${name}: the column ${lengths}. Give columns of one length.`);
  }
  return memoryTable(name, names.map(cleanText), count, (row, column) => lists[column][row]);
}

/** A table over objects, or over [x, y] pairs, with no copy. */
export function fromRecords(name: string, records: readonly object[]): Table {
  const keys = new Set<string>();
  for (const record of records) for (const key in record) keys.add(key);
  const names = [...keys];
  const columns = isList(records[0]) && names.length === 2 ? ["x", "y"] : names.map(cleanText);
  return memoryTable(name, columns, records.length, (row, column) => Object(records[row])[names[column]]);
}
