import type {Chain} from "./chain.js";
import type {Graph} from "./ridges.js";

/** A connected graph with positive row sums z, which include `selfArea`. */
export interface Connected extends Graph {
  z: Float64Array;
  selfArea: number;
}

export interface Components {
  /** The number of pieces among the states that take part. */
  count: number;
  /** Each state's piece, or −1 if it takes no part. */
  labels: Int32Array;
  /** The piece with the most states (then with the most mass), or −1. */
  largest: number;
  /** Its number of states. */
  largestSize: number;
  /** Whether it is bipartite with no self area, so that the walk alternates for ever. */
  periodic: boolean;
}

/** The connected pieces of a chain. O(n). */
export function components({offsets, neighbours, z, selfArea}: Chain): Components {
  const labels = new Int32Array(z.length).fill(-1);
  const parity = new Uint8Array(z.length);
  const stack = new Int32Array(z.length);
  const result = {count: 0, labels, largest: -1, largestSize: 0, periodic: false};
  let largestMass = 0;
  for (let root = 0; root < z.length; root++) {
    if (labels[root] >= 0 || z[root] === 0) continue;
    const label = (labels[root] = result.count++);
    let periodic = selfArea === 0;
    let size = 0;
    let mass = 0;
    stack[0] = root;
    for (let pending = 1; pending > 0; size++) {
      const i = stack[--pending];
      mass += z[i];
      for (let k = offsets[i]; k < offsets[i + 1]; k++) {
        const j = neighbours[k];
        if (labels[j] < 0) {
          labels[j] = label;
          parity[j] = parity[i] ^ 1;
          stack[pending++] = j;
        } else if (periodic && parity[j] === parity[i]) periodic = false;
      }
    }
    if (size > result.largestSize || (size === result.largestSize && mass > largestMass)) {
      Object.assign(result, {largest: label, largestSize: size, periodic});
      largestMass = mass;
    }
  }
  return result;
}

/** The largest piece as a graph of its own, with its states in their old order. */
export function largestPiece(whole: Chain, {labels, largest, largestSize}: Components): Connected {
  if (largestSize === whole.count) return whole;
  const numbers = new Int32Array(whole.count);
  const offsets = new Int32Array(largestSize + 1);
  const z = new Float64Array(largestSize);
  for (let i = 0, next = 0; i < whole.count; i++) {
    if (labels[i] !== largest) continue;
    z[next] = whole.z[i];
    offsets[next + 1] = offsets[next] + whole.offsets[i + 1] - whole.offsets[i];
    numbers[i] = next++;
  }
  const neighbours = new Int32Array(offsets[largestSize]);
  const weights = new Float64Array(neighbours.length);
  for (let i = 0, size = 0; i < whole.count; i++) {
    if (labels[i] !== largest) continue;
    for (let k = whole.offsets[i]; k < whole.offsets[i + 1]; k++) {
      neighbours[size] = numbers[whole.neighbours[k]];
      weights[size++] = whole.weights[k];
    }
  }
  return {offsets, neighbours, weights, z, selfArea: whole.selfArea};
}
