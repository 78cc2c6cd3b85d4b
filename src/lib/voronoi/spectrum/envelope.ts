import type {Form, Pair} from "./operator.js";

/** Solves Ax = b for a pair. */
export type Solve = (b: Pair, x: Pair) => void;

/**
 * A direct solver by LDLᵀ in breadth-first order, or null if factoring would take more than `budget` steps. It suits
 * small graphs, and long thin ones of any size. A Laplacian is solved with its heaviest node tied to 0, where the
 * rounding error in the sum of b does least harm.
 */
export function envelopeSolver(form: Form, diagonal: Float64Array, budget: number): Solve | null {
  const layout = layOut(form, budget);
  if (!layout) return null;
  const {order, firsts, bases} = layout;
  const n = order.length;
  const {lower, inverses} = factor(form, diagonal, layout);
  const work = new Float64Array(2 * n);
  return (b, x) => {
    for (let row = 0; row < n; row++) {
      let u = b[2 * order[row]];
      let v = b[2 * order[row] + 1];
      for (let column = firsts[row], k = bases[row] + column; column < row; column++, k++) {
        u -= lower[k] * work[column << 1];
        v -= lower[k] * work[(column << 1) | 1];
      }
      work[2 * row] = u;
      work[2 * row + 1] = v;
    }
    for (let k = 0; k < 2 * n; k++) work[k] *= inverses[k >> 1];
    for (let row = n - 1; row >= 0; row--) {
      const u = (x[2 * order[row]] = work[2 * row]);
      const v = (x[2 * order[row] + 1] = work[2 * row + 1]);
      for (let column = firsts[row], k = bases[row] + column; column < row; column++, k++) {
        work[column << 1] -= lower[k] * u;
        work[(column << 1) | 1] -= lower[k] * v;
      }
    }
  };
}

/** Node `order[row]` is at `rows[node]`. A row's entries, from column `firsts[row]`, are at `bases[row] + column`. */
interface Layout {
  order: Int32Array;
  rows: Int32Array;
  firsts: Int32Array;
  bases: Int32Array;
}

function layOut({offsets, neighbours}: Form, budget: number): Layout | null {
  const n = offsets.length - 1;
  const [order, rows, firsts, bases] = [0, 1, 2, 3].map(() => new Int32Array(n));
  // Row 0 is node 0. For any other node, a row of 0 means that it has not been reached.
  let size = 1;
  let stored = 0;
  let steps = 0;
  for (let row = 0; row < size; row++) {
    for (let k = offsets[order[row]], end = offsets[order[row] + 1]; k < end; k++) {
      const j = neighbours[k];
      if (j === 0 || rows[j] > 0) continue;
      order[size] = j;
      rows[j] = size;
      firsts[size] = row;
      bases[size] = stored - row;
      stored += size - row;
      // A stored entry is met again in every solve.
      steps += (size - row) * ((size - row) / 2 + 40);
      size++;
    }
    if (steps > budget) return null;
  }
  return {order, rows, firsts, bases};
}

/**
 * Each pivot is summed from what is left of its column, never found by subtraction (the rule of Grassmann, Taksar and
 * Heyman), so a bottleneck 10¹⁵ times weaker than its surroundings keeps its value.
 */
function factor({offsets, neighbours, weights, ground}: Form, diagonal: Float64Array, layout: Layout) {
  const {order, rows, firsts, bases} = layout;
  const n = order.length;
  const lower = new Float64Array(bases[n - 1] + n);
  const [pivots, inverses, leaks, scaled] = [0, 1, 2, 3].map(() => new Float64Array(n));
  let heaviest = 0;
  for (let i = 0; i < n; i++) {
    if (ground) leaks[rows[i]] = ground[i];
    if (diagonal[i] > diagonal[heaviest]) heaviest = i;
    for (let k = offsets[i]; k < offsets[i + 1]; k++) {
      if (rows[neighbours[k]] < rows[i]) lower[bases[rows[i]] + rows[neighbours[k]]] = -weights[k];
    }
  }
  if (!ground) leaks[rows[heaviest]] = diagonal[heaviest] || 1;
  for (let column = 0; column < n; column++) {
    for (let k = firsts[column]; k < column; k++) scaled[k] = lower[bases[column] + k] * pivots[k];
    let pivot = leaks[column];
    let end = column + 1;
    for (; end < n && firsts[end] <= column; end++) {
      const base = bases[end];
      let entry = lower[base + column];
      for (let k = firsts[end]; k < column; k++) entry -= lower[base + k] * scaled[k];
      pivot -= lower[base + column] = entry;
    }
    pivots[column] = pivot;
    inverses[column] = 1 / pivot;
    for (let row = column + 1; row < end; row++) leaks[row] -= (lower[bases[row] + column] /= pivot) * leaks[column];
  }
  return {lower, inverses};
}
