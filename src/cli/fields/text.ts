import {formatCsvLines} from "../../lib/export/csv.js";
import type {Format} from "../support/output.js";
import {formatValue} from "../support/text-table.js";
import {type Block, type Column, blockLabels, fieldColumns, flatten, placeColumns} from "./columns.js";

const ROWS_A_PIECE = 4096;
/** Wide enough for six digits, a sign and an exponent. */
const CELL_WIDTH = 12;

/** A single-precision value is given with the digits it has, and no more. */
function cell({values}: Column, k: number): number {
  return values instanceof Float32Array ? Number(values[k].toPrecision(7)) : values[k];
}

function valueAt(column: Column, i: number): number | number[] {
  const {width} = column;
  return width === undefined ? cell(column, i) : Array.from({length: width}, (_, k) => cell(column, i * width + k));
}

function tableLines(rows: unknown[][]): string {
  return rows.map((row) => `${row.map((value) => formatValue(value).padStart(CELL_WIDTH)).join(" ")}\n`).join("");
}

/** The blocks as text, a few thousand rows at a time. JSON keeps each vector as a list. */
export async function* fieldsAsText(blocks: AsyncIterable<Block>, format: Format): AsyncGenerator<string> {
  const lines = format === "csv" ? formatCsvLines : tableLines;
  let opened = false;
  for await (const block of blocks) {
    const labels = blockLabels(block);
    const whole = [...placeColumns(block), ...fieldColumns(block)];
    const columns = format === "json" ? whole : whole.flatMap(flatten);
    const names = [...Object.keys(labels), ...columns.map(({name}) => name)];
    const count = columns[0].values.length;
    for (let start = 0; start < count; start += ROWS_A_PIECE) {
      const rows = Array.from({length: Math.min(ROWS_A_PIECE, count - start)}, (_, i) => {
        const row: unknown[] = Object.values(labels);
        for (const column of columns) row.push(valueAt(column, start + i));
        return row;
      });
      if (format === "json") {
        const objects = rows.map((row) => Object.fromEntries(row.map((value, k) => [names[k], value])));
        yield (opened ? "," : "[") + JSON.stringify(objects).slice(1, -1);
      } else {
        yield lines(opened ? rows : [names, ...rows]);
      }
      opened = true;
    }
  }
  if (format === "json") yield opened ? "]\n" : "[]\n";
}
