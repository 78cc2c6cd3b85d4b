import {extname} from "node:path";
import {pipeline} from "node:stream/promises";
import {type Command, Option} from "commander";
import {formatCsv} from "../../lib/export/csv.js";
import {type Contents, pieces, writeAtomically} from "./destination.js";
import {clearProgress} from "./terminal.js";
import {formatTable} from "./text-table.js";

export type Format = "table" | "csv" | "json";

export interface OutputOptions {
  format?: Format;
  out?: string;
}

/** One result in each of its forms. Only the form that was asked for is made. */
export interface Result {
  json(): unknown;
  /** Tidy rows, for CSV. */
  rows(): Record<string, unknown>[];
  /** What a person reads. Without it, the rows are lined up. */
  table?(): string;
}

export function addOutputOptions(command: Command): Command {
  const format = new Option("--format <format>", "form of the result (default: by the ending of --out, else table)");
  return command
    .addOption(format.choices(["table", "csv", "json"]))
    .option("--out <file>", "write the result to this file instead of standard output");
}

/** The format that was asked for, by name or by the output file's ending. */
export function chosenFormat({format, out = ""}: OutputOptions): Format {
  const ending = extname(out).slice(1).toLowerCase();
  return format ?? (ending === "csv" || ending === "json" ? ending : "table");
}

/** Sends text or bytes, whole or in pieces, to `--out` or to standard output. */
export async function emit(contents: Contents, {out}: OutputOptions): Promise<void> {
  clearProgress();
  await (out === undefined ? pipeline(pieces(contents), process.stdout, {end: false}) : writeAtomically(out, contents));
}

/** Sends a result in the chosen format. Its JSON form must hold plain arrays, not typed ones. */
export function emitResult(result: Result, options: OutputOptions): Promise<void> {
  const forms = {
    json: () => `${JSON.stringify(result.json())}\n`,
    csv: () => formatCsv(result.rows()),
    table: () => result.table?.() ?? formatTable(result.rows())
  };
  return emit(forms[chosenFormat(options)](), options);
}
