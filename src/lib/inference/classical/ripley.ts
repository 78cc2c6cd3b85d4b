import type KDBush from "kdbush";
import type {Points} from "../../cloud.js";
import type {Window} from "../../geometry/types.js";
import {windowArea} from "../../geometry/window.js";
import {circleShare, edgesNear} from "./border.js";
import {indexPoints} from "./neighbours.js";
import {listRadii, type Radii, ROUND_UP} from "./radii.js";

/** No pair counts for more than this many, as in spatstat. */
const MAX_WEIGHT = 100;

/** L from the ordered pairs between two sets. When they are one array, no point is paired with itself. */
function estimateL(from: Points, to: Points, index: KDBush, window: Window, radii: Radii): Float64Array | null {
  const {maxDistance, steps} = radii;
  const sums = listRadii(radii).fill(0);
  const same = from === to;
  const pairs = (from.length / 2) * (to.length / 2 - Number(same));
  if (pairs <= 0) return null;
  const found = new Uint32Array(to.length / 2);
  const perStep = steps / maxDistance / ROUND_UP;
  for (let rank = 0; rank < from.length / 2; rank++) {
    // The tree's order keeps successive searches in the same part of memory.
    const i = same ? index.ids[rank] : rank;
    const x = from[2 * i];
    const y = from[2 * i + 1];
    const edges = edgesNear(window, x, y, maxDistance);
    const clear = edges[0]?.distance ?? Infinity;
    const share = edges.length > 0 ? circleShare(edges) : undefined;
    const count = index.withinInto(x, y, maxDistance * ROUND_UP, found);
    for (let k = 0; k < count; k++) {
      const j = found[k];
      if (same && j === i) continue;
      const dx = to[2 * j] - x;
      const dy = to[2 * j + 1] - y;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const weight = distance > clear ? 1 / Math.max(share!(distance), 1 / MAX_WEIGHT) : 1;
      sums[Math.min(steps, Math.ceil(distance * perStep) || 1)] += weight;
    }
  }
  const scale = windowArea(window) / pairs / Math.PI;
  let total = 0;
  return sums.map((sum) => Math.sqrt((total += sum) * scale));
}

/**
 * Ripley's L(r) = √(K(r)/π) with his isotropic edge correction, exact in any window; spatstat's `Lest`. It is a length,
 * near r for Poisson points, above r for clustered ones and below for regular ones. Null for fewer than two points. The
 * points must lie in the window. O(n log n + pairs within the greatest distance).
 */
export function ripleyL(
  points: Points,
  window: Window,
  radii: Radii,
  index = indexPoints(points)
): Float64Array | null {
  return estimateL(points, points, index, window, radii);
}

/**
 * L between two types, from the circles around the first; spatstat's `Lcross`. It is above r where they attract. Null
 * when either set is empty. Cost and limits as for `ripleyL`.
 */
export function crossL(first: Points, second: Points, window: Window, radii: Radii): Float64Array | null {
  return estimateL(first, second.subarray(), indexPoints(second), window, radii);
}
