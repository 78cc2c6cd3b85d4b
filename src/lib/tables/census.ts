import {desc, table} from "arquero";
import type {Dataset} from "./types.js";

/** How many points of each type each sample has. */
export interface Census {
  /** The commonest first. */
  types: string[];
  rows: {sample: string; counts: number[]}[];
}

/** Counts a dataset's points by sample and type, which shows what is too sparse to analyse. O(n). */
export function census({samples}: Dataset): Census {
  const [first, ...others] = samples.map(({types, rows}, sample) =>
    // Labels stay out of the tables, whose column names and expressions Arquero compiles.
    table({type: types?.codes ?? new Uint32Array(rows.length)})
      .groupby("type")
      .count()
      .params({sample})
      .derive({sample: "$.sample"})
  );
  const counts = first.concat(others);
  const order = counts
    .groupby("type")
    .rollup({total: "op.sum(d.count)"})
    .orderby(desc("total"), "type")
    .array("type") as number[];
  const wide = counts.groupby("sample").pivot("type", "count").orderby("sample").objects() as Record<string, number>[];
  return {
    types: Array.from(order, (code) => samples[0].types?.names[code] ?? "all"),
    rows: wide.map((row) => ({sample: samples[row.sample].id, counts: Array.from(order, (code) => row[code] ?? 0)}))
  };
}
