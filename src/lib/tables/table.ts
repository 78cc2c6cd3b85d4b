import type {Feature} from "geojson";
import {type DecimalMark, parseNumber} from "./numbers.js";

/** The row that a scan has reached. It is valid only until the next one. */
export interface Row {
  /** Why the row does not fit the header, if it does not. */
  readonly fault?: string;
  /** The cell as it was written, or "" when there is none. */
  text(column: number): string;
  /** The cell's number, or NaN. */
  number(column: number, mark: DecimalMark): number;
  /** Where the user will find the row, such as "line 12". */
  place(): string;
}

/** Rows under named columns, whatever file they came from. */
export interface Table {
  file: string;
  columns: string[];
  /** The first rows. A cell is text unless the file gives it a type. */
  preview: unknown[][];
  notes: string[];
  /** The field separator of a text table. */
  separator?: string;
  /** Whether people edit this kind of file, and so may have added a row of totals. */
  edited?: boolean;
  /** For GeoJSON, whose first two columns are its geometry. `annotations` is complete after a scan. */
  geometry?: {writer: "QuPath" | "GeoJSON"; geographic?: boolean; annotations: Feature[]};
  /**
   * Visits every row that is not blank, and pauses after each block to yield the share that is done. Only the `wanted`
   * columns need be readable.
   */
  scan(wanted: readonly number[], visit: (row: Row) => void): AsyncIterable<number> | Iterable<number>;
}

/** How many rows a preview holds. */
export const PREVIEW_ROWS = 500;

/** Any cell as text. */
export function cellText(cell: unknown): string {
  if (cell == null) return "";
  if (cell instanceof Date) return cell.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  if (typeof cell !== "object" || cell instanceof Number) return String(cell);
  return JSON.stringify(cell, (_, value) => (typeof value === "bigint" ? String(value) : value));
}

export function isBlank(cell: unknown): boolean {
  return cell == null || (typeof cell === "string" && cell.trim() === "");
}

/** A name or a label with its accents in one form, and without padding or the apostrophe that guards a formula. */
export function cleanText(text: string): string {
  return text
    .replaceAll("\0", "")
    .replace(/^\s+"(.*)"\s*$/s, "$1")
    .trim()
    .replace(/^'(?=[=+\-@])/, "")
    .normalize("NFC");
}

/** A row whose cells are looked up by a function. */
export class CellRow implements Row {
  fault?: string;
  cell: (column: number) => unknown;
  place: () => string;

  constructor(cell: (column: number) => unknown, place: () => string) {
    this.cell = cell;
    this.place = place;
  }

  text(column: number): string {
    return cellText(this.cell(column));
  }

  number(column: number, mark: DecimalMark): number {
    const cell = this.cell(column);
    if (typeof cell === "string") return parseNumber(cell, mark);
    return typeof cell === "number" || typeof cell === "bigint" || cell instanceof Number ? Number(cell) : NaN;
  }
}

/** A table that is already in memory. */
export function memoryTable(
  file: string,
  columns: string[],
  count: number,
  cell: (row: number, column: number) => unknown,
  place = (row: number) => `row ${row + 1}`
): Table {
  return {
    file,
    columns,
    preview: Array.from({length: Math.min(count, PREVIEW_ROWS)}, (_, i) => columns.map((_, column) => cell(i, column))),
    notes: [],
    *scan(_, visit) {
      let i = 0;
      const row = new CellRow(
        (column) => cell(i, column),
        () => place(i)
      );
      for (; i < count; i++) {
        visit(row);
        if (i % 16384 === 16383) yield i / count;
      }
      yield 1;
    }
  };
}
