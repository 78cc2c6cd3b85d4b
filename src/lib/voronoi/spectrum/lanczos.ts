import {ConvergenceError} from "../../errors.js";
import {stream} from "../../random.js";
import type {Connected} from "../components.js";

/** The ends of a chain's spectrum, as distances from 1 and from −1. */
export interface SpectrumEnds {
  /** 1 − the second largest eigenvalue. */
  relaxation: number;
  /** The lesser of that and 1 + the least eigenvalue. */
  spectral: number;
  /** The right eigenvector of the second largest eigenvalue, when asked for. */
  vector?: Float64Array;
}

/** The least eigenvalue of the tridiagonal matrix with diagonal `shift + sign·alpha`, and its unit eigenvector. */
function leastRitzPair(alpha: number[], beta: number[], shift: number, sign: number) {
  const k = alpha.length;
  const pivots = new Float64Array(k);
  const isBelow = (value: number) => {
    for (let j = 0; j < k; j++) {
      pivots[j] = shift + sign * alpha[j] - value - (j > 0 ? (beta[j - 1] * beta[j - 1]) / pivots[j - 1] : 0);
      if (pivots[j] <= 0) return false;
    }
    return true;
  };
  let low = -1e-9;
  let high = 2 + 1e-9;
  while (high - low > 1e-11 * high + 1e-17 && high > 0) {
    const middle = (low + high) / 2;
    if (isBelow(middle)) low = middle;
    else high = middle;
  }
  isBelow(low);
  const vector = new Float64Array(k);
  vector[0] = 1;
  for (let pass = 0; pass < 2; pass++) {
    for (let j = 1; j < k; j++) vector[j] -= ((sign * beta[j - 1]) / pivots[j - 1]) * vector[j - 1];
    let norm = 0;
    for (let j = k - 1; j >= 0; j--) {
      vector[j] = (vector[j] - (j < k - 1 ? sign * beta[j] * vector[j + 1] : 0)) / pivots[j];
      norm += vector[j] * vector[j];
    }
    for (let j = 0; j < k; j++) vector[j] /= Math.sqrt(norm);
  }
  return {value: Math.max(0, high), vector, residual: Math.abs(beta[k - 1] * vector[k - 1])};
}

/** Both ends of the spectrum by the Lanczos iteration on I − P, which takes some √n steps of O(n). */
export function lanczosEnds({offsets, neighbours, weights, z}: Connected, keepVector: boolean): SpectrumEnds {
  const n = z.length;
  const random = stream(0, "lanczos");
  let previous = new Float64Array(n);
  let current = new Float64Array(n);
  let next = z.map((mass) => (random() - 0.5) / Math.sqrt(mass));
  const total = z.reduce((sum, mass) => sum + mass, 0);
  const alpha: number[] = [];
  const beta: number[] = [];
  const basis: Float64Array[] = [];
  let diagonal = 0;
  let norm = 0;
  for (let step = 0, check = 24; step < 20 * n + 200; step++) {
    // The constant is projected out at every step, since rounding would bring it back.
    let mean = 0;
    for (let i = 0; i < n; i++) mean += z[i] * (next[i] -= diagonal * current[i] + norm * previous[i]);
    mean /= total;
    norm = 0;
    for (let i = 0; i < n; i++) norm += z[i] * (next[i] -= mean) * next[i];
    norm = Math.sqrt(norm);
    if (step > 0) beta.push(norm);
    if (step === check || (step > 0 && norm < 1e-7)) {
      check = step + 8 + (step >> 3);
      const slow = leastRitzPair(alpha, beta, 0, 1);
      const fast = slow.residual <= 1e-6 * slow.value + 1e-11 && leastRitzPair(alpha, beta, 2, -1);
      if (fast && fast.residual <= Math.max(1e-6 * fast.value + 1e-11, 1e-2 * (fast.value - slow.value))) {
        const ends = {relaxation: slow.value, spectral: Math.min(slow.value, fast.value)};
        if (!keepVector) return ends;
        const vector = new Float64Array(n);
        basis.forEach((column, j) => column.forEach((value, i) => (vector[i] += slow.vector[j] * value)));
        return {...ends, vector};
      }
    }
    [previous, current, next] = [current, next, previous];
    for (let i = 0; i < n; i++) current[i] /= norm;
    if (keepVector) basis.push(current.slice());
    diagonal = 0;
    for (let i = 0; i < n; i++) {
      const here = current[i];
      let flow = 0;
      for (let k = offsets[i]; k < offsets[i + 1]; k++) flow += weights[k] * (here - current[neighbours[k]]);
      diagonal += here * flow;
      next[i] = flow / z[i];
    }
    alpha.push(diagonal);
  }
  throw new ConvergenceError(`The spectral gap of a chain of ${n} states did not converge.`);
}
