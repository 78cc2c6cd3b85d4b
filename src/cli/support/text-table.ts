import {printable} from "./terminal.js";

/** A value as a person reads it: six significant digits, and a dash for what does not exist. */
export function formatValue(value: unknown): string {
  if (value == null) return "–";
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  return printable(String(value)).replaceAll("\n", " ");
}

/** Rows lined up under their keys, with numbers to the right. */
export function formatTable(rows: Record<string, unknown>[]): string {
  const keys = new Set<string>();
  for (const row of rows) for (const key in row) keys.add(key);
  const columns = Array.from(keys, (key) => {
    const cells = [formatValue(key), ...rows.map((row) => (key in row ? formatValue(row[key]) : ""))];
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0);
    const numeric = rows.some((row) => typeof row[key] === "number");
    return cells.map((cell) => (numeric ? cell.padStart(width) : cell.padEnd(width)));
  });
  const line = (i: number) => columns.map((cells) => cells[i]).join("  ");
  return Array.from({length: rows.length + 1}, (_, i) => `${line(i).trimEnd()}\n`).join("");
}
