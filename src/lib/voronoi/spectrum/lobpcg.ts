import {ConvergenceError} from "../../errors.js";
import {sum} from "../entropy.js";
import {multigrid} from "./multigrid.js";
import {multiply, type Form, type Pair} from "./operator.js";
import {project, ritzPairs, zeros, type Square} from "./ritz.js";
import {fillNoise} from "./noise.js";

export interface SolverOptions {
  /** The estimated relative error at which to take one last step, which cuts it about tenfold. */
  tolerance?: number;
  /** The eigenvalue is wanted only if it is less than this. Once it is clearly greater, a rough value is returned. */
  ceiling?: number;
  maxSteps?: number;
}

/**
 * The least eigenvalue of Ax = λ diag(mass) x and its vector, leaving out the constant if A is a Laplacian. The method
 * is Knyazev's LOBPCG over a multigrid cycle, with a block of two because the two slowest modes of a square or a disc
 * nearly tie. It takes about ten steps of O(n) at any size. The vector is the first of the pair.
 */
export function leastEigenpair(
  form: Form,
  mass: Float64Array,
  options: SolverOptions = {}
): {value: number; pair: Pair} {
  const {tolerance = mass.length > 20_000 ? 1e-5 : 1e-6, ceiling = Infinity, maxSteps = 1000} = options;
  const {operator, solve} = multigrid(form);
  // The search space: the estimate x, the preconditioned residual w, and the last move p.
  const [x, w, p, work] = [0, 1, 2, 3].map(() => new Float64Array(2 * mass.length));
  const constantMass = form.ground ? Infinity : sum(mass);
  let [stiffness, inertia] = [zeros(6), zeros(6)];
  let values: number[] = [];

  fillNoise(work, mass, constantMass);
  solve(work, w);
  for (let step = 1; step <= maxSteps; step++) {
    if (!form.ground) centre(w, mass, constantMass);
    multiply(operator, w, work);
    for (const c of [0, 1]) addProducts(c, {x, w, p, image: work, mass}, stiffness, inertia);
    // For an estimate with residual r, rᵀA⁻¹r/λ is its relative error times its distance from the other eigenvalues.
    const errors = values.map((value, c) => Math.abs(stiffness[c][2 + c] / value - inertia[c][2 + c]));

    // Where one mode is far slower than the next, the second estimate can vanish in rounding, and is not needed.
    const pairs = ritzPairs(stiffness, inertia);
    if (pairs.length === 0) break;
    const [first, second = Infinity, third = Infinity] = pairs.map(({value}) => value);
    const estimates = [pairs[0].vector, pairs[1]?.vector ?? zeros(6)[0]];
    advance(x, w, p, estimates);
    const lead = 1 - first / second;
    const ordered = lead > 0.99 || !(errors[1] > Math.max(tolerance, 0.02 * lead));
    const settled = ordered && errors[0] <= tolerance * (1 - first / third) && first > 0.99 * values[0];
    // By now an eigenvalue below the ceiling would have outgrown this one, from any but a one-in-a-million start.
    const outgrown = first > ceiling && Math.min(first / ceiling, 5) ** (2 * step) > 1e12 * mass.length;
    if (settled || (outgrown && errors[0] <= 0.05)) return {value: first, pair: x};

    values = pairs.slice(0, 2).map(({value}) => value);
    multiply(operator, x, work);
    const measured = subtractMass(work, x, mass, values);
    if (Math.abs(measured / first - 1) < 1e-8) {
      const next = [...estimates, ...zeros(2, 6), ...estimates.map((vector) => [0, 0, ...vector.slice(2)])];
      [stiffness, inertia] = [project(stiffness, next), project(inertia, next)];
      solve(work, w);
    } else {
      // The small matrices have drifted from the vectors that they describe. Start again from the estimates.
      w.set(x);
      x.fill(0);
      p.fill(0);
      [stiffness, inertia, values] = [zeros(6), zeros(6), []];
    }
  }
  throw new ConvergenceError(
    `The spectral gap of a chain of ${mass.length} states did not converge in ${maxSteps} steps. ` +
      "Its weights may span too many orders of magnitude: remove far outliers, or use the tissue window."
  );
}

/** Takes each vector's mean away. One that was constant but for rounding becomes 0, lest it pass for an eigenvector. */
function centre(w: Pair, mass: Float64Array, total: number): void {
  let a = 0;
  let b = 0;
  for (let k = 0; k < w.length; k += 2) {
    a += mass[k >> 1] * w[k];
    b += mass[k >> 1] * w[k | 1];
  }
  a /= total;
  b /= total;
  let varianceA = 0;
  let varianceB = 0;
  for (let k = 0; k < w.length; k += 2) {
    varianceA += mass[k >> 1] * (w[k] -= a) * w[k];
    varianceB += mass[k >> 1] * (w[k | 1] -= b) * w[k | 1];
  }
  if (varianceA < 1e-18 * a * a * total) for (let k = 0; k < w.length; k += 2) w[k] = 0;
  if (varianceB < 1e-18 * b * b * total) for (let k = 1; k < w.length; k += 2) w[k] = 0;
}

/** Writes the products of vector c of w with all six vectors into the two matrices. */
function addProducts(
  c: number,
  vectors: Record<"x" | "w" | "p" | "image" | "mass", Pair>,
  stiffness: Square,
  inertia: Square
) {
  const {x, w, p, image, mass} = vectors;
  let [a0, a1, a2, a3, a4, a5] = [0, 0, 0, 0, 0, 0];
  let [m0, m1, m2, m3, m4, m5] = [0, 0, 0, 0, 0, 0];
  for (let k = 0; k < x.length; k += 2) {
    const a = image[k | c];
    const m = mass[k >> 1] * w[k | c];
    a0 += a * x[k];
    m0 += m * x[k];
    a1 += a * x[k | 1];
    m1 += m * x[k | 1];
    a2 += a * w[k];
    m2 += m * w[k];
    a3 += a * w[k | 1];
    m3 += m * w[k | 1];
    a4 += a * p[k];
    m4 += m * p[k];
    a5 += a * p[k | 1];
    m5 += m * p[k | 1];
  }
  [a0, a1, a2, a3, a4, a5].forEach((value, k) => (stiffness[k][2 + c] = stiffness[2 + c][k] = value));
  [m0, m1, m2, m3, m4, m5].forEach((value, k) => (inertia[k][2 + c] = inertia[2 + c][k] = value));
}

/** Replaces x by two combinations of x, w and p, and p by their parts in w and p. */
function advance(x: Pair, w: Pair, p: Pair, [u, v]: number[][]): void {
  const [u0, u1, u2, u3, u4, u5] = u;
  const [v0, v1, v2, v3, v4, v5] = v;
  for (let k = 0; k < x.length; k += 2) {
    const w0 = w[k];
    const w1 = w[k | 1];
    const move0 = u2 * w0 + u3 * w1 + u4 * p[k] + u5 * p[k | 1];
    const move1 = v2 * w0 + v3 * w1 + v4 * p[k] + v5 * p[k | 1];
    const x0 = x[k];
    const x1 = x[k | 1];
    x[k] = u0 * x0 + u1 * x1 + (p[k] = move0);
    x[k | 1] = v0 * x0 + v1 * x1 + (p[k | 1] = move1);
  }
}

/** Turns Ax into the residual Ax − λ·mass·x, and returns the first vector's Rayleigh quotient. */
function subtractMass(image: Pair, x: Pair, mass: Float64Array, [first, second = 0]: number[]): number {
  let energy = 0;
  let norm = 0;
  for (let k = 0; k < x.length; k += 2) {
    const weighted = mass[k >> 1] * x[k];
    energy += image[k] * x[k];
    norm += weighted * x[k];
    image[k] -= first * weighted;
    image[k | 1] -= second * mass[k >> 1] * x[k | 1];
  }
  return energy / norm;
}
