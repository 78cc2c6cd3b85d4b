// Summaries of the distance from each point to its nearest neighbour.

import type {Points} from "../../cloud.js";
import type {Window} from "../../geometry/types.js";
import {windowArea} from "../../geometry/window.js";
import {edgesNear} from "./border.js";
import {nearestDistances} from "./neighbours.js";
import {listRadii, type Radii, ROUND_UP} from "./radii.js";

/** Nearest-neighbour distances as survival times: where the window's edge is nearer, only that much is known. */
export interface Survival {
  /** Distances to the nearest neighbour, where it is no farther than the edge. Ascending. */
  seen: Float64Array;
  /** Distances to the edge, for the other points. Ascending. */
  censored: Float64Array;
  /** Points to a unit of area. */
  intensity: number;
}

/** Censors each point's nearest-neighbour distance by the window's edge. The points must lie in the window. O(n log n). */
export function survival(points: Points, window: Window, distances = nearestDistances(points)): Survival {
  const n = distances.length;
  const times = new Float64Array(n);
  let seen = 0;
  let last = n;
  for (let i = 0; i < n; i++) {
    const edge = edgesNear(window, points[2 * i], points[2 * i + 1], distances[i])[0]?.distance ?? Infinity;
    if (distances[i] <= edge * ROUND_UP) times[seen++] = distances[i];
    else times[--last] = edge;
  }
  return {
    seen: times.subarray(0, seen).sort(),
    censored: times.subarray(seen).sort(),
    intensity: n / windowArea(window)
  };
}

/**
 * G(r), the share of points with a neighbour within r, by the Kaplan-Meier edge correction on the steps of r;
 * spatstat's `Gest`, column `km`. Poisson points give 1 − exp(−λπr²). Null for fewer than two points. O(n).
 */
export function nearestNeighbourG({seen, censored}: Survival, radii: Radii): Float64Array | null {
  const n = seen.length + censored.length;
  if (n < 2) return null;
  let [i, j, surviving] = [0, 0, 1];
  return listRadii(radii).map((r) => {
    if (r === 0) return 0;
    const [before, atRisk] = [i, n - i - j];
    while (seen[i] <= r * ROUND_UP) i++;
    while (censored[j] <= r * ROUND_UP) j++;
    if (atRisk > 0) surviving *= 1 - (i - before) / atRisk;
    return 1 - surviving;
  });
}

/**
 * The Clark-Evans index: the mean nearest-neighbour distance over its Poisson value 1/(2√λ). It is 1 for Poisson points,
 * less for clustered ones and 2.15 for a hexagonal lattice. The mean is that of the Kaplan-Meier distribution, which is
 * spatstat's correction `cdf` without its binning. Null when every point is nearer to the edge than to a neighbour. O(n).
 */
export function clarkEvans({seen, censored, intensity}: Survival): number | null {
  if (seen.length === 0) return null;
  let surviving = 1;
  let total = 0;
  for (let i = 0, j = 0; i < seen.length; i++) {
    while (censored[j] * ROUND_UP < seen[i]) j++;
    const mass = surviving / (seen.length - i + censored.length - j);
    total += mass * seen[i];
    surviving -= mass;
  }
  return (total / (1 - surviving)) * 2 * Math.sqrt(intensity);
}
