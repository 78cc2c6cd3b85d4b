import {aggregate, contract} from "./aggregate.js";
import {envelopeSolver, type Solve} from "./envelope.js";
import {blend, dots, multiply, toOperator, type Form, type Operator, type Pair} from "./operator.js";

/** A matrix, and an approximation of its inverse. */
export interface Level {
  operator: Operator;
  solve: Solve;
  exact: boolean;
}

/** A coarse correction that is constant on groups falls short on smooth errors, so it is stretched. */
const stretch = 1.5;

/**
 * Aggregation multigrid with a K-cycle (after Notay and Vassilevski): one cycle costs O(n) and cuts the error by a
 * factor that does not depend on n. Coarsening ends where a direct solver is cheap.
 */
export function multigrid(form: Form, depth = 0): Level {
  const operator = toOperator(form);
  const {size, diagonal} = operator;
  const direct = envelopeSolver(form, diagonal, Math.max(size * (depth === 0 ? 600 : 1200), 1e4));
  if (direct) return {operator, solve: direct, exact: true};

  const {groups, count} = aggregate(form, diagonal);
  const coarse = multigrid(contract(form, groups, count), depth + 1);
  // Krylov steps on every other level are enough, and cost less.
  const solveCoarse = coarse.exact || depth % 2 === 1 ? coarse.solve : twoKrylovSteps(coarse);
  const inverses = new Float64Array(size);
  for (let i = 0; i < size; i++) inverses[i] = 1 / diagonal[i];
  const residual = new Float64Array(2 * count);
  const correction = new Float64Array(2 * count);
  // With A = D − L − Lᵀ, a forward Gauss-Seidel sweep from 0 leaves the residual Lᵀx, and the backward sweep after the
  // coarse correction c solves (D − Lᵀ)x′ = Dx + Lc.
  const solve: Solve = (b, x) => {
    divide(b, inverses, x);
    sweepForwards(operator, inverses, x);
    restrict(operator, groups, x, residual.fill(0));
    solveCoarse(residual, correction);
    prolong(operator, inverses, groups, correction, x);
    sweepBackwards(operator, inverses, x);
  };
  return {operator, solve, exact: false};
}

function divide(b: Pair, inverses: Float64Array, x: Pair): void {
  for (let k = 0; k < x.length; k++) x[k] = b[k] * inverses[k >> 1];
}

function sweepForwards({ends, weights}: Operator, inverses: Float64Array, x: Pair): void {
  for (let e = 0; e < weights.length; e++) {
    const i = ends[e << 1];
    const j = ends[(e << 1) | 1] << 1;
    const share = weights[e] * inverses[i];
    x[i << 1] += share * x[j];
    x[(i << 1) | 1] += share * x[j | 1];
  }
}

function sweepBackwards({ends, weights}: Operator, inverses: Float64Array, x: Pair): void {
  for (let e = weights.length - 1; e >= 0; e--) {
    const i = ends[e << 1] << 1;
    const j = ends[(e << 1) | 1];
    const share = weights[e] * inverses[j];
    x[j << 1] += share * x[i];
    x[(j << 1) | 1] += share * x[i | 1];
  }
}

function restrict({ends, weights}: Operator, groups: Int32Array, x: Pair, sums: Pair): void {
  for (let e = 0; e < weights.length; e++) {
    const i = ends[e << 1] << 1;
    const group = groups[ends[(e << 1) | 1]] << 1;
    sums[group] += weights[e] * x[i];
    sums[group | 1] += weights[e] * x[i | 1];
  }
}

function prolong(
  {ends, weights}: Operator,
  inverses: Float64Array,
  groups: Int32Array,
  correction: Pair,
  x: Pair
): void {
  for (let e = 0; e < weights.length; e++) {
    const i = ends[e << 1];
    const group = groups[ends[(e << 1) | 1]] << 1;
    const share = stretch * weights[e] * inverses[i];
    x[i << 1] += share * correction[group];
    x[(i << 1) | 1] += share * correction[group | 1];
  }
}

/** Two steps of flexible conjugate gradients, preconditioned by the level's own cycle. It overwrites b. */
function twoKrylovSteps({operator, solve}: Level): Solve {
  const second = new Float64Array(2 * operator.size);
  const image = new Float64Array(2 * operator.size);
  const ratio = (top: number, bottom: number) => (bottom > 0 ? top / bottom : 0);
  return (b, x) => {
    solve(b, x);
    multiply(operator, x, image);
    const energy = dots(x, image);
    const step = dots(x, b).map((value, c) => ratio(value, energy[c]));
    blend(b, [1, 1], image, [-step[0], -step[1]]);
    solve(b, second);
    const overlap = dots(second, image);
    multiply(operator, second, image);
    const fresh = dots(second, image).map((value, c) => value - ratio(overlap[c] ** 2, energy[c]));
    const further = dots(second, b).map((value, c) => ratio(value, fresh[c]));
    const first = step.map((value, c) => value - further[c] * ratio(overlap[c], energy[c]));
    blend(x, first, second, further);
  };
}
