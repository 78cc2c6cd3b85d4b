import {deviation, mean} from "d3-array";

/** Where an observed value lies among simulated ones. */
export interface MonteCarloTest {
  /** Of the simulated values. */
  mean: number;
  /** Null with a single simulation. */
  sd: number | null;
  /** The observed value less the mean. */
  excess: number;
  /** Null when the simulated values do not vary. */
  z: number | null;
  /** Two-sided: twice the smaller of the next two, at most 1. */
  p: number;
  /** (1 + k)/(1 + simulations), for the k simulated values that are at most, or at least, the observed one. */
  pLess: number;
  pGreater: number;
}

/** Values closer than this, relative to their size or to 1, differ by rounding alone and count as tied. */
const TIE = 1e-9;

/** The Monte Carlo test (Barnard 1963) of a dimensionless value against at least one simulated value. O(simulations). */
export function monteCarloTest(observed: number, simulated: readonly number[] | Float64Array): MonteCarloTest {
  const tie = TIE * Math.max(1, Math.abs(observed));
  let less = 1;
  let greater = 1;
  for (const value of simulated) {
    if (value <= observed + tie) less++;
    if (value >= observed - tie) greater++;
  }
  const [pLess, pGreater] = [less, greater].map((count) => count / (1 + simulated.length));
  const centre = mean(simulated)!;
  const sd = deviation(simulated) ?? null;
  const excess = observed - centre;
  const z = sd !== null && sd > tie ? excess / sd : null;
  return {mean: centre, sd, excess, z, p: Math.min(1, 2 * Math.min(pLess, pGreater)), pLess, pGreater};
}
