import {csvParse} from "d3-dsv";
import {InputError} from "../errors.js";
import type {Dataset, ReadOptions, Sample, Source, TextTable} from "./types.js";

/** Reads a small table, such as a table of samples, with every value as text. */
export async function readTable(source: Source): Promise<TextTable> {
  const rows = csvParse(await new Response(source.stream()).text());
  if (rows.length === 0) throw new InputError(`${source.name} has no rows. Give a table with a header and data.`);
  return {file: source.name, columns: rows.columns, rows: [...rows]};
}

/** Reads a table of points and splits it into samples. */
export async function readDataset(source: Source, options: ReadOptions = {}): Promise<Dataset> {
  const {file, columns, rows} = await readTable(source);
  const coordinates = options.columns ?? [options.x ?? "x", options.y ?? "y"];
  const {sample = columns.find((c) => c === "sample"), type = columns.find((c) => c === "type"), weight} = options;
  for (const name of [...coordinates, sample, type, weight]) {
    if (name !== undefined && !columns.includes(name)) {
      throw new InputError(`${file} has no column "${name}". Its columns are ${columns.join(", ")}.`);
    }
  }
  function number(row: number, column: string): number {
    const value = Number(rows[row][column] || NaN);
    if (Number.isFinite(value)) return value;
    throw new InputError(`${file}, line ${row + 2}: "${rows[row][column]}" in ${column} is not a number. Correct it.`);
  }
  const groups = new Map<string, number[]>();
  rows.forEach((row, i) => {
    const id = sample ? row[sample] : file.replace(/^.*\/|\.[^.]*$/g, "");
    (groups.get(id) ?? groups.set(id, []).get(id)!).push(i);
  });
  const names = type ? [...new Set(rows.map((row) => row[type]))] : [];
  const samples = Array.from(groups, ([id, members]): Sample => ({
    id,
    dimension: coordinates.length,
    coordinates: Float64Array.from(members.flatMap((i) => coordinates.map((column) => number(i, column)))),
    rows: Uint32Array.from(members),
    window: options.window ?? "hull",
    ...(type && {types: {names, codes: Uint32Array.from(members, (i) => names.indexOf(rows[i][type]))}}),
    ...(weight && {weights: Float64Array.from(members, (i) => number(i, weight))})
  }));
  const {units, yDown = false} = options;
  const used = {coordinates, sample, type, weight};
  return {
    reading: {file, format: "plain", columns: used, units, yDown, rows: rows.length, dropped: [], notes: []},
    samples
  };
}
