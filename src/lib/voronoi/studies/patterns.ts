import type {Points} from "../../cloud.js";
import type {Bounds, Window} from "../../geometry/types.js";
import {lattice, poisson} from "../../inference/generators/index.js";
import {stream} from "../../random.js";
import {sizeFree} from "../keys.js";
import {voronoiStatistics} from "../statistics.js";

export const unitSquare: Bounds = [0, 0, 1, 1];

/** Folds a coordinate into [0, 1], as two mirrors would. */
export function reflect(value: number): number {
  return Math.abs(value - 2 * Math.round(value / 2));
}

/**
 * side² points in the unit square that move smoothly with `disorder`: a square lattice at −1, uniform points at 0, and
 * ten tight clusters at 1. From −1 to 0, the lattice's points are shaken ever further; from 0 to 1, each is drawn
 * towards the nearest of ten centres.
 */
export function morph(side: number, disorder: number, seed: number): Points {
  const random = stream(seed, "morph");
  const centres = Array.from({length: 10}, () => [random(), random()].map((v) => 0.1 + 0.8 * v));
  // A uniform shift of up to 1 either way, once folded, is uniform over the square wherever it began.
  // Points look random long before that, so most of the way is spent on the first spacing and a half.
  const shaken = Math.min(1, 1 + disorder);
  const reach = Math.max((1.5 * shaken ** 1.5) / side, shaken ** 60);
  const points = lattice(unitSquare, side * side, {}, random).map((v) => reflect(v + reach * (2 * random() - 1)));
  for (let k = 0; disorder > 0 && k < points.length; k += 2) {
    const distance = ([x, y]: number[]) => Math.hypot(x - points[k], y - points[k + 1]);
    const centre = centres.reduce((best, other) => (distance(other) < distance(best) ? other : best));
    for (const axis of [0, 1]) points[k + axis] += 0.8 * disorder * (centre[axis] - points[k + axis]);
  }
  return points;
}

/** Both basin entropies, less log N, at 41 stages of `morph`. */
export function morphEntropies(side: number, seed: number) {
  return Array.from({length: 41}, (_, k) => {
    const disorder = (k - 20) / 20;
    const result = voronoiStatistics(morph(side, disorder, seed), {window: unitSquare, gaps: false});
    return {disorder, uniform: sizeFree("uniformBasinEntropy", result)!, dense: sizeFree("denseBasinEntropy", result)!};
  });
}

/** An intensity on the unit square, at most 1: a round hill and a slanting ridge over a thin background. */
export function hillAndRidge(x: number, y: number): number {
  const hill = Math.exp(-((x - 0.28) ** 2 + (y - 0.7) ** 2) / 0.03);
  const ridge = 0.6 * Math.exp(-((x - y - 0.4) ** 2) / 0.02);
  return 0.05 + 0.95 * Math.max(hill, ridge);
}

/**
 * Two unit rooms joined by a corridor `neck` wide (up to 1), with 300 uniform points to a unit of area. The same seed
 * gives the same points at every width, but for those that the corridor takes in.
 */
export function twoRooms(neck: number, seed: number): {points: Points; region: Window} {
  const [low, high] = [0.5 - neck / 2, 0.5 + neck / 2];
  const xs = [0, 1, 1, 1.3, 1.3, 2.3, 2.3, 1.3, 1.3, 1, 1, 0, 0];
  const ys = [0, 0, low, low, 0, 0, 1, 1, high, high, 1, 1, 0];
  const region: Window = {kind: "polygon", polygons: [[xs.map((x, k) => [x, ys[k]])]]};
  return {points: poisson([0, 0, 2.3, 1], 690, stream(seed, "rooms")), region};
}
