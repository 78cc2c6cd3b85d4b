import type {Graph} from "../ridges.js";

/**
 * A symmetric matrix A with xᵀAx = Σ wᵢⱼ(xᵢ − xⱼ)² over edges + Σ groundᵢ xᵢ². With no ground it is a graph Laplacian,
 * and constants are its null space.
 */
export interface Form extends Graph {
  ground?: Float64Array;
}

/** Two vectors, interleaved. One pass over the matrix serves both. */
export type Pair = Float64Array;

/** A form laid out for speed: each edge once, by rising greater end. Flat loops over edges have no branch to mispredict. */
export interface Operator {
  size: number;
  /** The greater and the lesser end of each edge, interleaved. */
  ends: Int32Array;
  weights: Float64Array;
  diagonal: Float64Array;
  ground?: Float64Array;
}

/** Lays out a form. O(edges). */
export function toOperator({offsets, neighbours, weights: all, ground}: Form): Operator {
  const size = offsets.length - 1;
  const ends = new Int32Array(offsets[size] + 2);
  const weights = new Float64Array(offsets[size] / 2 + 1);
  const diagonal = new Float64Array(size);
  let e = 0;
  for (let i = 0; i < size; i++) {
    let sum = ground ? ground[i] : 0;
    for (let k = offsets[i], end = offsets[i + 1]; k < end; k++) {
      const j = neighbours[k];
      ends[2 * e] = i;
      ends[2 * e + 1] = j;
      sum += weights[e] = all[k];
      // The slot is kept only if j < i.
      e += (j - i) >>> 31;
    }
    diagonal[i] = sum;
  }
  return {size, ends, weights: weights.subarray(0, e), diagonal, ground};
}

/** out = Ax. It works on differences, so the result is accurate even where x is nearly constant. */
export function multiply({size, ends, weights, ground}: Operator, x: Pair, out: Pair): void {
  if (ground) for (let k = 0; k < 2 * size; k++) out[k] = ground[k >> 1] * x[k];
  else out.fill(0);
  for (let e = 0; e < weights.length; e++) {
    const i = ends[e << 1] << 1;
    const j = ends[(e << 1) | 1] << 1;
    const a = weights[e] * (x[i] - x[j]);
    const b = weights[e] * (x[i | 1] - x[j | 1]);
    out[i] += a;
    out[i | 1] += b;
    out[j] -= a;
    out[j | 1] -= b;
  }
}

/** The dot product of the first vectors of two pairs, and of the second. */
export function dots(x: Pair, y: Pair): [number, number] {
  let a = 0;
  let b = 0;
  for (let k = 0; k < x.length; k += 2) {
    a += x[k] * y[k];
    b += x[k | 1] * y[k | 1];
  }
  return [a, b];
}

/** x = p·x + q·y, with one p and one q for each vector of the pair. */
export function blend(x: Pair, [p0, p1]: number[], y: Pair, [q0, q1]: number[]): void {
  for (let k = 0; k < x.length; k += 2) {
    x[k] = p0 * x[k] + q0 * y[k];
    x[k | 1] = p1 * x[k | 1] + q1 * y[k | 1];
  }
}
