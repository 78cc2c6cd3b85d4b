import {InputError} from "../errors.js";
import type {Graph} from "./ridges.js";

export interface ChainOptions {
  /** The weight a of staying put, in the square of the coordinates' unit. 0 unless given. */
  selfArea?: number;
}

/** The Voronoi-Markov chain: pᵢⱼ = `weights`/zᵢ, and pᵢᵢ = `selfArea`/zᵢ. It shares the basins' graph. */
export interface Chain extends Graph {
  count: number;
  selfArea: number;
  /** Row sums. A state with z = 0 takes no part. */
  z: Float64Array;
  /** The invariant measure, z/Σz: exact, because the weights are symmetric. */
  mu: Float64Array;
  /** The Shannon entropy of each row, in nats. */
  localEntropy: Float64Array;
  /** The number of states with z = 0. */
  isolated: number;
  /** Σ μᵢ × the Shannon entropy of row i, and the same for logical entropy. 0 when no state takes part. */
  entropyRate: number;
  logicalEntropyRate: number;
}

/** Throws unless the self area is a finite number, 0 or more. */
export function checkSelfArea(selfArea: number): void {
  if (!(Number.isFinite(selfArea) && selfArea >= 0)) {
    throw new InputError(`The self area must be a number from 0 up, not ${selfArea}.`);
  }
}

/** The chain on a tiling (Mathews et al., the definition of pᵛᴹ), with its invariant measure and entropy rates. O(n). */
export function chain({offsets, neighbours, weights}: Graph, {selfArea = 0}: ChainOptions = {}): Chain {
  checkSelfArea(selfArea);
  const count = offsets.length - 1;
  const z = new Float64Array(count);
  const localEntropy = new Float64Array(count);
  let total = 0;
  let shannon = 0;
  let logical = 0;
  let isolated = 0;
  for (let i = 0; i < count; i++) {
    const end = offsets[i + 1];
    let sum = selfArea;
    for (let k = offsets[i]; k < end; k++) sum += weights[k];
    if (sum === 0) {
      isolated++;
      continue;
    }
    const stay = selfArea / sum;
    let entropy = stay > 0 ? 0 - stay * Math.log(stay) : 0;
    let distinctions = stay * (1 - stay);
    for (let k = offsets[i]; k < end; k++) {
      const p = weights[k] / sum;
      entropy -= p * Math.log(p);
      distinctions += p * (1 - p);
    }
    z[i] = sum;
    localEntropy[i] = entropy;
    total += sum;
    shannon += sum * entropy;
    logical += sum * distinctions;
  }
  const share = total > 0 ? 1 / total : 0;
  const mu = new Float64Array(count);
  for (let i = 0; i < count; i++) mu[i] = z[i] * share;
  const rates = {entropyRate: shannon * share, logicalEntropyRate: logical * share};
  return {offsets, neighbours, weights, count, selfArea, z, mu, localEntropy, isolated, ...rates};
}
