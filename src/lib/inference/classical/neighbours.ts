import KDBush from "kdbush";
import type {Points} from "../../cloud.js";

/** A k-d tree of the points. O(n log n). */
export function indexPoints(points: Points): KDBush {
  const index = new KDBush(points.length / 2, 16);
  for (let k = 0; k < points.length; k += 2) index.add(points[k], points[k + 1]);
  return index.finish();
}

/** Each point's distance to its nearest neighbour: 0 for a coincident one, and ∞ for a lone point. O(n log n). */
export function nearestDistances(points: Points, index = indexPoints(points)): Float64Array {
  const n = points.length / 2;
  const distances = new Float64Array(n);
  const found = new Uint32Array(n);
  const {ids} = index;
  const squared = (i: number, j: number) =>
    (points[2 * i] - points[2 * j]) ** 2 + (points[2 * i + 1] - points[2 * j + 1]) ** 2;
  for (let rank = 0; rank < n; rank++) {
    const i = ids[rank];
    // Points that are close in the tree's order are close in the plane, so they give a small circle to search.
    let best = Infinity;
    for (let k = Math.max(0, rank - 8); k < Math.min(n, rank + 9); k++) {
      if (k !== rank) best = Math.min(best, squared(i, ids[k]));
    }
    const count = best === 0 ? 0 : index.withinInto(points[2 * i], points[2 * i + 1], Math.sqrt(best), found);
    for (let k = 0; k < count; k++) if (found[k] !== i) best = Math.min(best, squared(i, found[k]));
    distances[i] = Math.sqrt(best);
  }
  return distances;
}
