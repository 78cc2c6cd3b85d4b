import {existsSync, readFileSync} from "node:fs";
import {csvParse} from "d3-dsv";
import {expect} from "vitest";
import {stream} from "../../../src/lib/random.js";

const root = new URL("../../../", import.meta.url);
export const read = (path) => readFileSync(new URL(path, root), "utf8");

/** A bundled pattern or a reference case: its points (of one type, if given) and its window. */
export function pattern(name, type?) {
  const [table, window] = existsSync(new URL(`data/${name}`, root))
    ? [`data/${name}/points.csv`, `data/${name}/window.geojson`]
    : [`tests/reference/cases/${name}.csv`, `tests/reference/cases/${name}.window.geojson`];
  const rows = csvParse(read(table)).filter((row) => !type || row.type === type);
  return {points: Float64Array.from(rows.flatMap(({x, y}) => [+x, +y])), window: JSON.parse(read(window))};
}

export function uniform(n, seed = 1) {
  return Float64Array.from({length: 2 * n}, stream(seed, "uniform"));
}

/** The points (x, y) = place(i), for i below n. */
export function placed(n, place) {
  return Float64Array.from(Array.from({length: n}, (_, i) => place(i)).flat());
}

/** The centres of the squares of a grid over [0, side]², each moved by up to `jitter`. */
export function lattice(side, jitter = 0) {
  const random = stream(1, "lattice");
  return placed(side * side, (i) => [i % side, Math.floor(i / side)].map((v) => v + 0.5 + jitter * (2 * random() - 1)));
}

export function moved(points, move) {
  return placed(points.length / 2, (i) => move([points[2 * i], points[2 * i + 1]]));
}

export const rotation =
  (angle) =>
  ([x, y]) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];

export const box = (x0, y0, x1, y1) => [
  [x0, y0],
  [x1, y0],
  [x1, y1],
  [x0, y1],
  [x0, y0]
];

export const polygon = (...rings) => ({type: "Polygon", coordinates: rings});

export function expectClose(actual, expected, relative, what = "") {
  expect(typeof actual, what).toBe("number");
  const tolerance = Math.abs(expected) < 1e-12 ? 1e-9 : relative * Math.abs(expected);
  expect(Math.abs(actual - expected), `${what}: ${actual} against ${expected}`).toBeLessThanOrEqual(tolerance);
}
