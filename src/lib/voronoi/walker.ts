import type {Random} from "../random.js";
import type {Chain} from "./chain.js";
import {sum} from "./entropy.js";

/** The state after one step of the chain from `state`. A state that takes no part stays put. */
export function stepChain({offsets, neighbours, weights, z}: Chain, state: number, random: Random): number {
  let left = random() * z[state];
  for (let k = offsets[state]; k < offsets[state + 1]; k++) if ((left -= weights[k]) < 0) return neighbours[k];
  return state;
}

/** The share of probability that must move to turn one distribution into the other. Neither need sum to 1. O(n). */
export function totalVariation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const [totalA, totalB] = [sum(a), sum(b)];
  let distance = 0;
  for (let i = 0; i < a.length; i++) distance += Math.abs(a[i] / totalA - b[i] / totalB);
  return distance / 2;
}

/**
 * The cut between the states where `vector` is positive and the rest: the chance Q that a step of the stationary chain
 * crosses it one way, and Q/(μ(S)μ(Sᶜ)), which the relaxation gap cannot exceed. O(n).
 */
export function bottleneck({offsets, neighbours, weights, z, mu}: Chain, vector: ArrayLike<number>) {
  let flow = 0;
  let share = 0;
  for (let i = 0; i < z.length; i++) {
    if (!(vector[i] > 0)) continue;
    share += mu[i];
    for (let k = offsets[i]; k < offsets[i + 1]; k++)
      if (!(vector[neighbours[k]] > 0)) flow += (mu[i] * weights[k]) / z[i];
  }
  return {flow, ceiling: flow / (share * (1 - share))};
}

/** The ridge at entry k of basin i's row: its length r, the distance u of its sites, and the step's probability. */
export function describeRidge({sites}: {sites: Float64Array}, markov: Chain, i: number, k: number) {
  const j = markov.neighbours[k];
  const u = Math.hypot(sites[2 * j] - sites[2 * i], sites[2 * j + 1] - sites[2 * i + 1]);
  const weight = markov.weights[k];
  return {from: i, to: j, r: (4 * weight) / u, u, weight, probability: weight / markov.z[i]};
}
