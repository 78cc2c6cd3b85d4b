import type {Points} from "../../cloud.js";
import type {Window} from "../../geometry/types.js";
import {windowArea, windowBounds} from "../../geometry/window.js";

/** A growing set of points that can tell whether a location is near any of them. */
export interface Crowd {
  /** Takes in point i of the array that the crowd was made for. */
  add(i: number): void;
  /** Whether a point taken in lies closer than the crowd's distance. */
  near(x: number, y: number): boolean;
}

/**
 * An empty crowd over `points`. The grid is hashed, so its memory follows the number of points and not the window's
 * bounding box. O(1) a call for evenly spread points.
 */
export function crowd(points: Points, distance: number, window: Window): Crowd {
  const n = points.length / 2;
  const [x0, y0] = windowBounds(window);
  const perCell = 1 / Math.max(2 * distance, Math.sqrt(windowArea(window) / (n + 1)));
  const mask = 2 ** Math.ceil(Math.log2(2 * n + 2)) - 1;
  // Each bucket is a list through `next`. Entries hold i + 1, so that 0 ends a list.
  const heads = new Uint32Array(mask + 1);
  const next = new Uint32Array(n);
  const squared = distance * distance;
  const column = (x: number) => Math.floor((x - x0) * perCell);
  const row = (y: number) => Math.floor((y - y0) * perCell);
  // Cells side by side stay side by side in memory.
  const bucket = (i: number, j: number) => (i + (Math.imul(j, 0x9e3779b1) >>> 3)) & mask;
  return {
    add(i) {
      const b = bucket(column(points[2 * i]), row(points[2 * i + 1]));
      next[i] = heads[b];
      heads[b] = i + 1;
    },
    near(x, y) {
      const left = column(x - distance);
      const right = column(x + distance);
      for (let j = row(y - distance), top = row(y + distance); j <= top; j++) {
        for (let i = left; i <= right; i++) {
          for (let k = heads[bucket(i, j)]; k !== 0; k = next[k - 1]) {
            const dx = points[2 * k - 2] - x;
            const dy = points[2 * k - 1] - y;
            if (dx * dx + dy * dy < squared) return true;
          }
        }
      }
      return false;
    }
  };
}
