import {greatest, mode} from "d3-array";
import Papa from "papaparse";
import {InputError} from "../../errors.js";
import {limits} from "../limits.js";
import {CellRow, isBlank, PREVIEW_ROWS, type Row, type Table} from "../table.js";
import type {Source} from "../types.js";
import {readHead} from "./bytes.js";
import {findHeader, type HeaderTest} from "./header.js";
import {PlainRow, readLines} from "./lines.js";

interface Dialect {
  /** A space stands for any run of spaces and tabs. */
  delimiter: string;
  newline: "\n" | "\r";
}

/** In order of preference: a comma may be a decimal mark, and the others may not. */
const SEPARATORS = ["\t", ";", ",", "|"];

function squeeze(text: string, {delimiter}: Dialect): string {
  return delimiter === " "
    ? text
        .replace(/[ \t]+/g, " ")
        .replace(/^ | $/gm, "")
        .replace(/^# /gm, "#")
    : text;
}

/** The whole rows of `text`, and the offset at which the unfinished one starts. */
function parseRows(text: string, dialect: Dialect, preview = 0): Papa.ParseResult<string[]> {
  const result: Papa.ParseResult<string[]> = new Papa.Parser({...dialect, preview}).parse(text, 0, true);
  for (const cells of result.data) {
    if (cells.at(-1)!.endsWith("\r")) cells.push(cells.pop()!.slice(0, -1));
  }
  return result;
}

/** The dialect under which most of the first rows have one width. */
function findDialect(head: string, newline: Dialect["newline"]): Dialect {
  function score(delimiter: string): number {
    const {data} = parseRows(
      squeeze(head.slice(0, delimiter === " " ? 2 ** 16 : undefined), {delimiter, newline}),
      {delimiter, newline},
      100
    );
    const rows = data.filter((row) => !row.every(isBlank));
    const widths = rows.filter((row) => !row[0].startsWith("#")).map((row) => row.length);
    const usual = widths.length > 0 ? mode(widths.reverse()) : 0;
    return usual > 1 ? rows.filter((row) => row.length === usual).length : 0;
  }
  const best = greatest(SEPARATORS, score)!;
  // Spaces also turn up in names and titles, so they have to win clearly.
  return {delimiter: score(" ") > 2 * score(best) ? " " : score(best) > 0 ? best : ",", newline};
}

/** Whether every row starts with a name that the header has no column for, as R's write.table leaves them. */
function hasRowNames(columns: string[], rows: string[][]): boolean {
  const isLonger = (row: string[]) => row.length === columns.length + 1;
  const named = new Set(rows.map((row) => row[0])).size === rows.length;
  return rows.length > 0 && named && rows.every(isLonger) && rows.some((row) => !isBlank(row.at(-1)));
}

function isBlankFrom(row: Row, from: number, width: number): boolean {
  for (let column = from; column < width; column++) if (!isBlank(row.text(column))) return false;
  return true;
}

async function* scanRows(
  source: Source,
  dialect: Dialect,
  {start, least, most}: {start: number; least: number; most: number},
  visit: (row: Row) => void
): AsyncGenerator<number> {
  let line = 1;
  let index = 0;
  let cells: string[] = [];
  const place = () => `line ${line}`;
  const plain = new PlainRow(dialect.delimiter, dialect.newline, place);
  const quoted = new CellRow((column) => cells[column], place);
  const brokenQuote = () =>
    new InputError(`${source.name}, ${place()}: a quote is left open or out of place. Close it, or double it ("").`);

  function offer(row: PlainRow | CellRow, width: number, isFilled: boolean): void {
    if (index++ < start || (!isFilled && isBlankFrom(row, 0, width))) return;
    const fits = width >= least && (width <= most || isBlankFrom(row, most, width));
    row.fault = fits ? undefined : `the header has ${most} fields and this row has ${width}`;
    visit(row);
  }

  function offerPlain(block: string): void {
    for (plain.load(block); plain.advance(); line++) offer(plain, plain.width, plain.startsWithDigit());
  }

  let unfinished = "";
  for await (const {text, done} of readLines(source, dialect.newline)) {
    const block = squeeze(text, dialect);
    if (unfinished === "" && !block.includes('"')) offerPlain(block);
    else {
      const {data, errors, meta} = parseRows((unfinished += block), dialect);
      for (let k = 0; k < data.length; k++, line++) {
        if (errors[0]?.row === k && index >= start) throw brokenQuote();
        offer(quoted, (cells = data[k]).length, false);
        for (const cell of cells) if (cell.includes(dialect.newline)) line += cell.split(dialect.newline).length - 1;
      }
      unfinished = unfinished.slice(meta.cursor);
      if (unfinished.length > limits.rowBytes) throw brokenQuote();
    }
    yield done;
  }
  if (unfinished !== "") throw brokenQuote();
}

/** Opens CSV, TSV and their kin, plain or gzipped. A scan streams, so memory does not grow with the file. */
export async function openDelimited(source: Source, isHeader: HeaderTest): Promise<Table> {
  let {text, whole} = await readHead(source, 2 ** 18);
  if (!whole && text.split(/[\r\n]+/, 50).length < 50) ({text, whole} = await readHead(source, limits.rowBytes));
  const newline = /\n/.test(text) && (text.match(/\r(?!\n)/g)?.length ?? 0) <= text.match(/\n/g)!.length ? "\n" : "\r";
  const head = whole ? text + newline : text;
  const dialect = findDialect(head, newline);
  const {data: rows, meta} = parseRows(squeeze(head, dialect), dialect, PREVIEW_ROWS);
  if (rows.length === 0 && meta.cursor < text.length) {
    const cause = text.includes('"') ? "a quote is left open" : "the line is over 16 MB long";
    throw new InputError(`${source.name}, line 1: ${cause}. Export the table again as CSV.`);
  }
  const {columns, start, notes} = findHeader(source.name, rows, isHeader);
  const preview = rows.slice(start).filter((row) => !row.every(isBlank));
  // Unquoted decimal commas also make rows longer than their header, but R puts its row names in quotes.
  if ((dialect.delimiter !== "," || text.includes('\n"')) && hasRowNames(columns, preview)) columns.unshift("");
  return {
    file: source.name,
    columns,
    preview,
    notes,
    separator: dialect.delimiter,
    edited: true,
    scan(wanted, visit) {
      // Editors strip empty fields from the ends of lines. A lone short row has more likely lost a field in its middle.
      const isRagged =
        preview.filter((row) => row.length < columns.length).length > Math.max(1, preview.length / 50) ||
        columns.at(-1) === "";
      const reach = wanted.reduce((most, column) => Math.max(most, column + 1), 0);
      const least = !isRagged
        ? columns.length
        : dialect.delimiter === "\t"
          ? 1
          : Math.min(reach, columns.findLastIndex(Boolean) + 1);
      return scanRows(source, dialect, {start, least, most: columns.length}, visit);
    }
  };
}
