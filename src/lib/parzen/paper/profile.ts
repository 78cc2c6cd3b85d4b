import {randomNormal} from "d3-random";
import type {Cloud} from "../../cloud.js";
import {stream} from "../../random.js";
import {fieldsAt} from "../fields.js";

/** The scalar fields at one place on a line, with ψ = W S (Eq. 12). */
export interface ProfileRow {
  x: number;
  psi: number;
  V: number;
  H: number;
  W: number;
  S: number;
}

/** The fields of points on a line, at `count` even places from `low` to `high`. */
export function fieldProfile(cloud: Cloud, [low, high]: number[], sigma: number, count = 241): ProfileRow[] {
  const at = Float64Array.from({length: count}, (_, i) => low + ((high - low) * i) / (count - 1));
  const {logPsi, V, H} = fieldsAt(cloud, at, sigma);
  return Array.from(at, (x, i) => ({
    x,
    psi: Math.exp(logPsi[i]),
    V: V[i],
    H: H[i],
    W: Math.exp(H[i]),
    S: Math.exp(-V[i])
  }));
}

/** The rows of a profile at which a field is higher than at both neighbours. */
export function profilePeaks(rows: ProfileRow[], key: "psi" | "W" | "S"): ProfileRow[] {
  return rows.slice(1, -1).filter((row, i) => row[key] > rows[i][key] && row[key] >= rows[i + 2][key]);
}

/** Deutsch and Horn's example: 100 points from N(−3, 1), 200 from N(3, 1) and, with `small`, 25 from N(0, 0.2²). */
export function threeGroups(seed: number, small = true): Cloud {
  const normal = randomNormal.source(stream(seed, "three groups"));
  const group = (length: number, mean: number, deviation: number) => Array.from({length}, normal(mean, deviation));
  const points = [...group(100, -3, 1), ...group(200, 3, 1), ...group(small ? 25 : 0, 0, 0.2)];
  return {coordinates: Float64Array.from(points), dimension: 1};
}

/** For ψ, W and S: whether the small group of `threeGroups` adds a peak between −1 and 1, where there was none. */
export function showsSmallGroup(seed: number, sigma: number): Record<"psi" | "W" | "S", boolean> {
  const [present, absent] = [true, false].map((small) => fieldProfile(threeGroups(seed, small), [-1, 1], sigma, 41));
  const shows = (key: "psi" | "W" | "S") =>
    profilePeaks(present, key).length > 0 && profilePeaks(absent, key).length === 0;
  return {psi: shows("psi"), W: shows("W"), S: shows("S")};
}
