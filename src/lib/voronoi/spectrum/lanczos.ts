import type {Connected} from "../components.js";
import {sum} from "../entropy.js";
import {fillNoise} from "./noise.js";

/** The least eigenvalue of the tridiagonal matrix with diagonal `shift + sign·alpha`, and its residual. */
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
  return {value: high, residual: Math.abs(beta[k - 1] * vector[k - 1])};
}

/**
 * 1 − the second largest eigenvalue, and the lesser of that and 1 + the least, by the Lanczos iteration on I − P. It
 * takes some 8√n steps of O(n), and is accurate only absolutely: it returns null for a gap under 10⁻⁶.
 */
export function lanczosGaps({
  offsets,
  neighbours,
  weights,
  z
}: Connected): {relaxationGap: number; spectralGap: number} | null {
  const n = z.length;
  const total = sum(z);
  let [previous, current, next] = [0, 1, 2].map(() => new Float64Array(n));
  fillNoise(next, z, total);
  for (let i = 0; i < n; i++) next[i] /= z[i];
  const alpha: number[] = [];
  const beta: number[] = [];
  let diagonal = 0;
  let norm = 0;
  for (let step = 0, check = 24; step < 2 * n + 50; step++) {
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
      if (slow.value < 1e-6) return null;
      const fast = slow.residual <= 1e-6 * slow.value && leastRitzPair(alpha, beta, 2, -1);
      if (fast && fast.residual <= Math.max(1e-6 * fast.value + 1e-11, 1e-3 * (fast.value - slow.value))) {
        return {relaxationGap: slow.value, spectralGap: Math.min(slow.value, fast.value)};
      }
    }
    [previous, current, next] = [current, next, previous];
    for (let i = 0; i < n; i++) current[i] /= norm;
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
  return null;
}
