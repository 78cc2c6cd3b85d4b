import {polygonCentroid} from "d3-polygon";
import type {Points} from "../cloud.js";
import {boundsNoise, pointBounds} from "./bounds.js";
import {squaredDistanceToSegment, type Ring} from "./rings.js";

/**
 * The strict corners of the convex hull, anticlockwise and not closed. A point within rounding of the line through its
 * neighbours is no corner, so a rotated lattice has four. O(n log n) at worst, and O(n) for scattered points.
 */
export function hullCorners(points: Points): number[][] {
  if (points.length === 0) return [];
  const noise = boundsNoise(pointBounds(points));
  const candidates = outerPoints(points).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const hull = [...convexChain(candidates), ...convexChain(candidates.reverse())];
  const corners: number[][] = [];
  hull.forEach((corner, k) => {
    const [ax, ay] = corners.at(-1) ?? hull[hull.length - 1];
    const [bx, by] = hull[k + 1] ?? corners[0] ?? corner;
    if (squaredDistanceToSegment(corner[0] - ax, corner[1] - ay, bx - ax, by - ay) > noise ** 2) corners.push(corner);
  });
  return corners;
}

/** Andrew's chain of left turns, without its last point. */
function convexChain(sorted: number[][]): number[][] {
  const chain: number[][] = [];
  for (const c of sorted) {
    while (chain.length > 1) {
      const a = chain[chain.length - 2];
      const b = chain[chain.length - 1];
      if ((b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])) break;
      chain.pop();
    }
    chain.push(c);
  }
  return chain.slice(0, -1);
}

/** Drops each point that has, in columns to its left and to its right, points both higher and lower than it. */
function outerPoints(points: Points): number[][] {
  const [x0, , x1] = pointBounds(points);
  const columns = Math.ceil(Math.sqrt(points.length));
  const scale = x1 > x0 ? (columns - 0.5) / (x1 - x0) : 0;
  const [tops, bottoms] = [1, -1].map((sign) => {
    const best = new Float64Array(columns).fill(-Infinity);
    for (let k = 0; k < points.length; k += 2) {
      const column = ((points[k] - x0) * scale) | 0;
      if (sign * points[k + 1] > best[column]) best[column] = sign * points[k + 1];
    }
    const limits = new Float64Array(columns).fill(-Infinity);
    for (let c = 1; c < columns; c++) limits[c] = Math.max(limits[c - 1], best[c - 1]);
    for (let c = columns - 1, right = -Infinity; c >= 0; right = Math.max(right, best[c--])) {
      limits[c] = Math.min(limits[c], right);
    }
    return limits;
  });
  const outer: number[][] = [];
  for (let k = 0; k < points.length; k += 2) {
    const column = ((points[k] - x0) * scale) | 0;
    if (points[k + 1] > tops[column] || -points[k + 1] > bottoms[column]) outer.push([points[k], points[k + 1]]);
  }
  return outer;
}

/**
 * The Ripley-Rasson estimate of a convex window: the hull of n distinct sites, grown about its centroid by
 * 1/√(1 − m/n) for m corners (by 2 when m = n). Null if the sites span no area.
 */
export function grownHull(sites: Points): Ring | null {
  const corners = hullCorners(sites);
  const [m, n] = [corners.length, sites.length / 2];
  if (m < 3) return null;
  const factor = m < n ? 1 / Math.sqrt(1 - m / n) : 2;
  const [x0, y0] = corners[0];
  const local = corners.map(([x, y]): [number, number] => [x - x0, y - y0]);
  const [cx, cy] = polygonCentroid(local);
  return [...local, local[0]].map(([x, y]) => [x0 + (cx + factor * (x - cx)), y0 + (cy + factor * (y - cy))]);
}
