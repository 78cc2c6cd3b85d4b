import type {Points} from "../../cloud.js";
import type {Window} from "../../geometry/types.js";
import {windowArea, windowContains} from "../../geometry/window.js";
import type {Draw} from "../generators/region.js";

/** The grid to which coordinates were rounded: a node, and the steps in x and y. */
export interface Rounding {
  origin: [number, number];
  steps: [number, number];
}

/** The step of which every coordinate on one axis is a multiple, from the least of them. */
function commonStep(sites: Points, axis: number): number | undefined {
  const values = sites.filter((_, k) => k % 2 === axis).sort();
  const span = values[values.length - 1] - values[0];
  let gap = Infinity;
  for (let i = 1; i < values.length; i++) {
    if (values[i] - values[i - 1] > 1e-9 * span) gap = Math.min(gap, values[i] - values[i - 1]);
  }
  const step = span / Math.round(span / gap);
  const onGrid = (value: number) =>
    Math.abs(value - values[0] - step * Math.round((value - values[0]) / step)) < step / 1e3;
  return values.every(onGrid) ? step : undefined;
}

/**
 * The grid that explains a pattern's duplicates, if there is one. Rounding merges close points and keeps the rest a step
 * apart, so that against unrounded simulations a random pattern would look regular. A true lattice is on a grid too, but
 * fills it, or has far fewer duplicates than rounding would make. O(n log n).
 */
export function findRounding(sites: Points, duplicates: number, window: Window): Rounding | undefined {
  if (duplicates === 0) return;
  const [dx, dy] = [0, 1].map((axis) => commonStep(sites, axis));
  if (dx === undefined || dy === undefined) return;
  const nodes = windowArea(window) / (dx * dy);
  const filled = sites.length / 2 / nodes;
  const expected = nodes * (-Math.log1p(-filled) - filled);
  return filled < 0.95 && duplicates > expected / 4 ? {origin: [sites[0], sites[1]], steps: [dx, dy]} : undefined;
}

/** Draws that are rounded to the grid. One that leaves the window is drawn again, and in the end kept unrounded. */
export function roundedDraw(draw: Draw, {origin: [x0, y0], steps: [dx, dy]}: Rounding, window: Window): Draw {
  const contains = windowContains(window);
  return (random, points, at) => {
    for (let tries = 0; tries < 100; tries++) {
      draw(random, points, at);
      const x = x0 + dx * Math.round((points[at] - x0) / dx);
      const y = y0 + dy * Math.round((points[at + 1] - y0) / dy);
      if (!contains(x, y)) continue;
      points[at] = x;
      points[at + 1] = y;
      return;
    }
  };
}
