import {range} from "d3-array";
import {randomNormal} from "d3-random";
import {poisson} from "../../inference/generators/poisson.js";
import {stream, type Random} from "../../random.js";
import {basins, type Basins} from "../basins.js";
import {chain} from "../chain.js";
import {shannonEntropy, sum} from "../entropy.js";
import {locator} from "../locate.js";
import {describeRidge, stepChain, totalVariation} from "../walker.js";
import {reflect, unitSquare} from "./patterns.js";

/**
 * Brownian motion in the unit square, reflected at the walls, from the centre. Each call moves it by a Gaussian step
 * of standard deviation `step` on each axis, and returns the position in an array that it reuses. The positions have
 * exactly the law of the continuous process at those times.
 */
export function brownianMotion(step: number, random: Random): () => number[] {
  const normal = randomNormal.source(random)(0, step);
  const position = [0.5, 0.5];
  return () => {
    position[0] = reflect(position[0] + normal());
    position[1] = reflect(position[1] + normal());
    return position;
  };
}

/**
 * Follows a sequence of states below n. It counts the time in each, the changes from i to j (at i·n + j), the share of
 * changes that undo the one before, and the `memory`: what the previous state tells of the next, given the present one,
 * in nats. A Markov chain's memory is 0, but for a bias that falls as 1/changes. O(steps + n³).
 */
export function tally(next: () => number, n: number, steps: number) {
  const occupancy = new Float64Array(n);
  const [arrivals, changes, triples] = [n * n, n * n, n * n * n].map((size) => new Float64Array(size));
  const visits = new Float64Array(n);
  let returns = 0;
  for (let t = 0, before = -1, here = next(); t < steps; t++) {
    const state = next();
    occupancy[state]++;
    if (state === here) continue;
    if (before >= 0) {
      visits[here]++;
      arrivals[before * n + here]++;
      changes[here * n + state]++;
      triples[(before * n + here) * n + state]++;
      if (state === before) returns++;
    }
    before = here;
    here = state;
  }
  const memory = shannonEntropy(arrivals) + shannonEntropy(changes) - shannonEntropy(triples) - shannonEntropy(visits);
  return {occupancy, visits, changes, returnShare: returns / sum(visits), memory};
}

/** The 30 uniform points on which the motion and the chain are compared. */
export function brownianBasins(): Basins {
  return basins(poisson(unitSquare, 30, stream(1, "brownian points")), {window: unitSquare});
}

/** Step lengths, in mean spacings of the points. */
export const brownianSteps = [0.03, 0.06, 0.12, 0.25, 0.5];

/** Brownian motion over a tiling of the unit square, set against its chain. `step` is in mean spacings. */
export function compareBrownian(tiling: Basins, step: number, steps: number, seed: number) {
  const {count: n, areas, offsets} = tiling;
  const markov = chain(tiling);
  const random = stream(seed, "brownian", step);
  const [move, locate] = [brownianMotion(step / Math.sqrt(n), random), locator(tiling)];
  const seen = tally(() => locate(...(move() as [number, number])), n, steps);
  let state = 0;
  const walked = tally(() => (state = stepChain(markov, state, random)), n, sum(seen.visits));

  const ridges = range(n).flatMap((i) => {
    const row = range(offsets[i], offsets[i + 1]).map((k) => describeRidge(tiling, markov, i, k));
    const perimeter = sum(row.map(({r}) => r));
    return row.map(({from, to, r, probability}) => {
      return {
        from,
        to,
        observed: seen.changes[i * n + to] / (seen.visits[i] || 1),
        chain: probability,
        length: r / perimeter
      };
    });
  });
  // The total variation of each row, averaged over the changes. Jumps past a neighbour are missed by both models.
  const miss = (model: "chain" | "length") =>
    1 - sum(ridges.map((ridge) => seen.visits[ridge.from] * Math.min(ridge.observed, ridge[model]))) / sum(seen.visits);
  return {
    step,
    steps,
    changes: sum(seen.visits),
    basins: range(n).map((i) => ({basin: i, observed: seen.occupancy[i] / steps, mu: markov.mu[i], area: areas[i]})),
    ridges,
    occupancyMiss: {mu: totalVariation(seen.occupancy, markov.mu), area: totalVariation(seen.occupancy, areas)},
    transitionMiss: {chain: miss("chain"), length: miss("length")},
    memory: {brownian: seen.memory, chain: walked.memory},
    returnShare: {brownian: seen.returnShare, chain: walked.returnShare}
  };
}

export type BrownianRun = ReturnType<typeof compareBrownian>;

/** The comparison at each step length. Shorter steps need more of them: about ten million in all. */
export function brownianStudy(seed: number): BrownianRun[] {
  const tiling = brownianBasins();
  return brownianSteps.map((step) => compareBrownian(tiling, step, Math.round(150_000 / step), seed));
}
