import type {Points} from "../cloud.js";
import {ringArea} from "../geometry/rings.js";
import {basins, type Basins} from "./basins.js";

export interface ThreeStates {
  /** The angle at each corner, in radians. */
  angles: number[];
  /** 2w₁w₂w₃/((w₁ + w₂)(w₂ + w₃)(w₁ + w₃)), with wₖ = sin 2θₖ. It is 0 unless the triangle is acute. */
  delta: number;
  /** 1 and (−1 ± √(1 − 4δ))/2, greatest first. */
  eigenvalues: [number, number, number];
  spectralGap: number;
}

/**
 * The chain of three points whose basins are cut to their triangle, in closed form (reconstructed from Mathews et al.,
 * Appendix B). The gap is 1/2 for an equilateral triangle, and 0 from a right angle on, where the chain is a path.
 */
export function threeStates(corners: ArrayLike<number>): ThreeStates {
  const angles = [0, 2, 4].map((k) => {
    const [ax, ay, bx, by] = [2, 3, 4, 5].map((step) => corners[(k + step) % 6] - corners[k + (step % 2)]);
    return Math.atan2(Math.abs(ax * by - ay * bx), ax * bx + ay * by);
  });
  const [a, b, c] = angles.map((angle) => Math.sin(2 * angle));
  const delta = Math.min(a, b, c) > 1e-15 ? (2 * a * b * c) / ((a + b) * (b + c) * (a + c)) : 0;
  const spectralGap = (1 - Math.sqrt(Math.max(0, 1 - 4 * delta))) / 2;
  return {angles, delta, eigenvalues: [1, 0 - spectralGap, spectralGap - 1], spectralGap};
}

/** The basins of three points, cut to their triangle. There are none if the points lie on a line. */
export function triangleBasins(corners: Points): Basins {
  const ring = [0, 2, 4, 0].map((k) => [corners[k], corners[k + 1]]);
  const area = ringArea(ring);
  const flat = Math.abs(area) <= 1e-9 * ((ring[1][0] - ring[0][0]) ** 2 + (ring[1][1] - ring[0][1]) ** 2);
  return basins(corners, {window: {kind: "polygon", polygons: flat ? [] : [[area > 0 ? ring : ring.reverse()]]}});
}
