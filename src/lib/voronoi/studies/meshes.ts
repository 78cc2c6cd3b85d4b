import {logicalEntropy, shannonEntropy} from "../entropy.js";

/** A probability density on [0, 1]. */
export type Density = (x: number) => number;

/** A density on [0, 1] and the mesh of n cells that hold equal shares of it. */
export interface Grading {
  density: Density;
  edges(n: number): Float64Array;
}

/** The density ∝ exp(slope·x), whose mesh grows finer to the right. A slope of 0 gives the even mesh. */
export function gradedMesh(slope: number): Grading {
  const total = Math.expm1(slope);
  return {
    density: (x) => (slope === 0 ? 1 : (slope * Math.exp(slope * x)) / total),
    edges: (n) =>
      Float64Array.from({length: n + 1}, (_, k) => (slope === 0 ? k / n : Math.log1p((total * k) / n) / slope))
  };
}

/** Simpson's rule. */
function integrate(f: Density, from: number, to: number, pairs: number): number {
  const step = (to - from) / (2 * pairs);
  let total = f(from) + f(to);
  for (let k = 1; k < 2 * pairs; k++) total += (k % 2 === 1 ? 4 : 2) * f(from + k * step);
  return (total * step) / 3;
}

/**
 * The differential entropy −∫ p log(p/q) of a smooth density p on [0, 1] against a reference density q (Mathews et al.,
 * H_DE), in nats. It is never positive, and is 0 only for p = q.
 */
export function differentialEntropy(p: Density, q: Density = () => 1): number {
  return integrate((x) => (p(x) > 0 ? -p(x) * Math.log(p(x) / q(x)) : 0), 0, 1, 1000);
}

/**
 * What a mesh makes of a density: each cell's probability, their Shannon and logical entropies, and the midpoint
 * Riemann sum of −p log p. As a graded mesh is refined, the sum tends to `differentialEntropy(p)` whatever the grading,
 * while entropy − log n tends to `differentialEntropy(p, grading.density)`. O(n).
 */
export function onMesh(p: Density, edges: Float64Array) {
  const masses = edges.slice(1).map((right, k) => integrate(p, edges[k], right, Math.ceil(200 * (right - edges[k]))));
  const riemannSum = edges.slice(1).reduce((total, right, k) => {
    const height = p((edges[k] + right) / 2);
    return height > 0 ? total - height * Math.log(height) * (right - edges[k]) : total;
  }, 0);
  return {masses, entropy: shannonEntropy(masses), logicalEntropy: logicalEntropy(masses), riemannSum};
}

/** A smooth density with one hump, left of the middle. */
export const hump: Density = (x) => 0.2 + 0.8 * 105 * x ** 2 * (1 - x) ** 4;

/** n probabilities, each `ratio` times the one before: equal for a ratio of 1, and all on the first for 0. */
export function geometricShares(n: number, ratio: number): Float64Array {
  const masses = Float64Array.from({length: n}, (_, k) => ratio ** k);
  const total = masses.reduce((a, b) => a + b);
  return masses.map((mass) => mass / total);
}
