import {type Cloud, cloudSize} from "../cloud.js";
import {InputError} from "../errors.js";

/** The map that takes a point x to the numbers `rows[k]` · (x − `offset`), as plain JSON. */
export interface LinearMap {
  offset: number[];
  rows: number[][];
}

/** Maps every point of a cloud, and keeps its weights. O(ndk) for k rows. */
export function mapCloud({offset, rows}: LinearMap, cloud: Cloud): Cloud {
  const {coordinates, dimension: d, weights} = cloud;
  if (d !== offset.length) throw new InputError(`The points have ${d} columns, and the map needs ${offset.length}.`);
  const n = cloudSize(cloud);
  const mapped = new Float64Array(n * rows.length);
  for (let i = 0, at = 0; i < n; i++) {
    for (const row of rows) {
      let sum = 0;
      for (let k = 0; k < d; k++) sum += row[k] * (coordinates[i * d + k] - offset[k]);
      mapped[at++] = sum;
    }
  }
  return {coordinates: mapped, dimension: rows.length, weights};
}

/** The points nearest the offset that a map with perpendicular rows takes to these. O(ndk). */
export function unmapCloud({offset, rows}: LinearMap, cloud: Cloud): Cloud {
  const squares = rows.map((row) => row.reduce((sum, entry) => sum + entry * entry, 0));
  const transposed = offset.map((_, k) => rows.map((row, l) => row[k] / squares[l]));
  const turned = mapCloud({offset: squares.map(() => 0), rows: transposed}, cloud);
  return {...turned, coordinates: turned.coordinates.map((value, i) => value + offset[i % offset.length])};
}

/** The weighted mean of each column. A constant column gives its value exactly. O(nd). */
export function axisMeans(cloud: Cloud): number[] {
  const {coordinates, dimension: d, weights} = cloud;
  const n = cloudSize(cloud);
  const total = weights?.reduce((a, b) => a + b, 0) ?? n;
  if (total === 0) throw new InputError("There are no points of any weight, so the columns have no mean.");
  return Array.from({length: d}, (_, k) => {
    let sum = 0;
    for (let i = 0; i < n; i++) sum += (weights ? weights[i] : 1) * (coordinates[i * d + k] - coordinates[k]);
    return coordinates[k] + sum / total;
  });
}
