import {mode} from "d3-array";
import {InputError} from "../../errors.js";
import {counted} from "../describe.js";
import {isNumeric} from "../numbers.js";
import {cellText, cleanText, isBlank} from "../table.js";

/** Tells whether a row of names is the header that the caller is looking for. */
export type HeaderTest = (names: string[]) => boolean;

export interface Header {
  columns: string[];
  /** The index of the first row below the header. */
  start: number;
  notes: string[];
}

/** How far down a header is looked for. */
const SEARCH_ROWS = 200;

function filled(row: readonly unknown[]): number {
  return row.filter((cell) => !isBlank(cell)).length;
}

function namesOf(row: readonly unknown[]): string[] {
  return row.map((cell, column) => cleanText(column === 0 ? cellText(cell).replace(/^#\s*/, "") : cellText(cell)));
}

/** Whether the row is 0, 1, 2…, which pandas writes above unnamed columns. */
function isCounting(row: readonly unknown[]): boolean {
  return row.filter((cell) => !isBlank(cell)).every((cell, column) => cell === String(column));
}

/** Finds the header among the first rows of a sheet or a text table, below any titles and comments. */
export function findHeader(file: string, rows: readonly (readonly unknown[])[], isHeader: HeaderTest): Header {
  const full = rows.filter((row) => filled(row) > 0);
  if (full.length === 0) throw new InputError(`${file} is empty. Give a table with a header and a row for each point.`);
  const usual = mode(full.toReversed(), filled);
  const top = rows.slice(0, SEARCH_ROWS);
  const isWide = (row: readonly unknown[]) => filled(row) >= Math.max(Math.min(usual, 2), usual - 1);
  const isComment = (row: readonly unknown[]) => cellText(row[0]).startsWith("#");
  let at = top.findIndex((row) => isWide(row) && isHeader(namesOf(row)));
  if (at < 0) at = top.findIndex((row) => filled(row) > 1 && isHeader(namesOf(row)));
  const isKnown = at >= 0;
  if (!isKnown) {
    at = top.findIndex((row) => isWide(row) && !isComment(row));
    if (at < 0) at = rows.indexOf(full[0]);
    if (at > 0 && isComment(rows[at - 1]) && isWide(rows[at - 1]) && rows[at].some(isNumeric)) at--;
  }
  const skipped = rows.slice(0, at).filter((row) => filled(row) > 0 && !isComment(row)).length;
  const notes = skipped > 0 ? [`Passed over ${counted(skipped, "row")} above the header.`] : [];
  if (!isKnown && rows[at].every((cell) => isBlank(cell) || isNumeric(cell)) && !isCounting(rows[at])) {
    const columns = rows[at].length === 2 ? ["x", "y"] : rows[at].map((_, column) => `column${column + 1}`);
    return {
      columns,
      start: at,
      notes: [...notes, `There is no header, so the columns are called ${columns.join(", ")}.`]
    };
  }
  return {columns: namesOf(rows[at]), start: at + 1, notes};
}
