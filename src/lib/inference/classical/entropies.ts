// Other entropies of a point pattern, as rivals to the basin entropies. All are in nats.
import {mean, sum} from "d3-array";
import type {Points} from "../../cloud.js";
import type {Window} from "../../geometry/types.js";
import {windowArea, windowBounds} from "../../geometry/window.js";

/** The mean count that the default quadrats are sized for. */
const PER_QUADRAT = 5;

/** The Shannon entropy of the values that `label` takes on 0, …, n − 1. */
function labelEntropy(n: number, label: (i: number) => number): number {
  const labels = new Float64Array(n).map((_, i) => label(i)).sort();
  let entropy = 0;
  for (let start = 0, end = 1; end <= n; end++) {
    if (labels[end] === labels[start]) continue;
    entropy += ((end - start) / n) * Math.log(n / (end - start));
    start = end;
  }
  return entropy;
}

/** Columns and rows of near-square quadrats over the window's bounding box, for five points in a full one. */
function quadratGrid(window: Window, n: number): [columns: number, rows: number] {
  const [x0, y0, x1, y1] = windowBounds(window);
  const side = Math.sqrt((PER_QUADRAT * windowArea(window)) / n);
  return [Math.max(1, Math.round((x1 - x0) / side)), Math.max(1, Math.round((y1 - y0) / side))];
}

/**
 * The Shannon entropy of the counts in a grid of quadrats over the window's bounding box. A point on a line goes to the
 * lower quadrat, as in spatstat. It depends on the grid, so compare it only with a null model. O(n log n).
 */
export function quadratEntropy(
  points: Points,
  window: Window,
  [columns, rows] = quadratGrid(window, points.length / 2)
): number | null {
  if (points.length === 0) return null;
  const [x0, y0, x1, y1] = windowBounds(window);
  const place = (share: number, count: number) => Math.min(count, Math.max(1, Math.ceil(share * count)));
  return labelEntropy(
    points.length / 2,
    (i) =>
      place((points[2 * i] - x0) / (x1 - x0), columns) + columns * place((points[2 * i + 1] - y0) / (y1 - y0), rows)
  );
}

/**
 * The Kozachenko-Leonenko estimate of differential entropy, ψ(n) − ψ(1) + the mean of log πd² over the nearest-neighbour
 * distances d, against the uniform density on `area`: near 0 for Poisson points. Null with fewer than two points or with
 * coincident ones. No edge correction. O(n).
 */
export function kozachenkoLeonenkoEntropy(distances: Float64Array, area: number): number | null {
  if (distances.length < 2 || distances.includes(0)) return null;
  // ψ(n) − ψ(1) is the harmonic number of n − 1.
  return sum(distances, (_, i) => i && 1 / i) + mean(distances, (d) => Math.log((Math.PI * d * d) / area))!;
}

/**
 * The Shannon entropy of the basins' numbers of neighbours, often called the Voronoi entropy: about 1.69 for Poisson
 * points, and 0 inside a lattice. A cut along the window's edge is no side. O(n log n).
 */
export function polygonSideEntropy({count, offsets}: {count: number; offsets: ArrayLike<number>}): number | null {
  return count === 0 ? null : labelEntropy(count, (i) => offsets[i + 1] - offsets[i]);
}
