import {randomNormal} from "d3-random";
import type {Points} from "../../cloud.js";
import {InputError} from "../../errors.js";
import type {Window} from "../../geometry/types.js";
import {windowArea, windowBounds, windowContains} from "../../geometry/window.js";
import type {Random} from "../../random.js";
import {allocatePoints, checkParameter, MAX_POINTS, type Region, regionWindow} from "./region.js";

export interface LatticeOptions {
  /** The default is `square`. */
  shape?: "square" | "hexagonal";
  /** The standard deviation of each coordinate's Gaussian displacement, as a share of the spacing. The default is 0. */
  jitter?: number;
}

/** For each row j, at height y0 + j × step, the sorted x at which it crosses the window's edge. */
function crossings({polygons}: Window, y0: number, step: number): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (const ring of polygons.flat()) {
    for (let k = 1; k < ring.length; k++) {
      const [[ax, ay], [bx, by]] = [ring[k - 1], ring[k]];
      const [a, b] = [(ay - y0) / step, (by - y0) / step];
      for (let j = Math.ceil(Math.min(a, b)); j < Math.max(a, b); j++) {
        if (!rows.has(j)) rows.set(j, []);
        rows.get(j)!.push(ax + ((j - a) / (b - a)) * (bx - ax));
      }
    }
  }
  for (const row of rows.values()) row.sort((a, b) => a - b);
  return rows;
}

/** The first of the evenly spaced places that sit in the middle of an interval. */
function firstPlace(low: number, high: number, step: number): number {
  return (low + high - (Math.max(1, Math.round((high - low) / step)) - 1) * step) / 2;
}

/**
 * A square or hexagonal lattice with n sites to the window's area, so that it holds **about** n points (exactly k² in a
 * square, for n = k²). A displacement that would leave the window is drawn again. O(n + rows that the edge crosses).
 */
export function lattice(
  region: Region,
  n: number,
  {shape = "square", jitter = 0}: LatticeOptions,
  random: Random
): Points {
  checkParameter("number of points", n, 1, MAX_POINTS);
  checkParameter("jitter", jitter);
  if (shape !== "square" && shape !== "hexagonal") {
    throw new InputError(`There is no lattice called "${shape}". Use square or hexagonal.`);
  }
  const window = regionWindow(region);
  const [rise, stagger] = shape === "square" ? [1, 0] : [Math.sqrt(3) / 2, 1 / 4];
  const spacing = Math.sqrt(windowArea(window) / n / rise);
  const [left, bottom, right, top] = windowBounds(window);
  const y0 = firstPlace(bottom, top, rise * spacing);

  const runs: {x: number; y: number; count: number}[] = [];
  let total = 0;
  for (const [j, xs] of crossings(window, y0, rise * spacing)) {
    const x0 = firstPlace(left, right, spacing) + (j % 2 ? stagger : -stagger) * spacing;
    for (let k = 0; k < xs.length; k += 2) {
      const first = Math.ceil((xs[k] - x0) / spacing);
      const count = Math.ceil((xs[k + 1] - x0) / spacing) - first;
      runs.push({x: x0 + first * spacing, y: y0 + j * rise * spacing, count});
      total += count;
    }
  }

  const points = allocatePoints(total);
  const contains = windowContains(window);
  const normal = randomNormal.source(random)(0, jitter * spacing);
  let at = 0;
  for (const {x: start, y, count} of runs) {
    for (let i = 0; i < count; i++, at += 2) {
      const x = start + i * spacing;
      points[at] = x;
      points[at + 1] = y;
      // In a window far thinner than the jitter, a point may stay on its site.
      for (let tries = jitter > 0 ? 100 : 0; tries > 0; tries--) {
        const movedX = x + normal();
        const movedY = y + normal();
        if (!contains(movedX, movedY)) continue;
        points[at] = movedX;
        points[at + 1] = movedY;
        break;
      }
    }
  }
  return points;
}
