import {type AnalysisOptions, analyseStatistics, type SampleStatistics} from "../analysis/statistics.js";
import type {StatisticsTasks} from "../analysis/statistics-tasks.js";
import type {Execution} from "../execution.js";
import {checkSamples} from "../inference/survey.js";
import type {ReadOptions} from "../tables/types.js";
import {type Basins, type Boundary, basins as tile} from "../voronoi/basins.js";
import {type Chain, chain} from "../voronoi/chain.js";
import {densities} from "../voronoi/entropy.js";
import {type Data, toDataset, toSample} from "./data.js";

export type StatsOptions = ReadOptions & Omit<AnalysisOptions, "window">;

/**
 * The Voronoi-Markov statistics of each sample, with Monte Carlo tests when `null` or `simulations` is given: what
 * `basinscope stats` prints. O((1 + simulations) × n log n).
 */
export async function stats(
  data: Data,
  options: StatsOptions = {},
  execution?: Execution<StatisticsTasks>
): Promise<SampleStatistics[]> {
  return analyseStatistics(toDataset(data, options).samples, {...options, window: undefined}, execution);
}

export interface BasinsOptions extends ReadOptions {
  boundary?: Boundary;
  /** The chain's weight for staying in a basin, in squared units. */
  selfArea?: number;
}

/**
 * One sample's tiling and chain, with each basin's area, density, μ and local entropy. Coincident points share a basin,
 * and `basinOfRow` gives each point's. O(n log n).
 */
export function basins(
  data: Data,
  options: BasinsOptions = {}
): Basins & Pick<Chain, "mu" | "localEntropy"> & {densities: Float64Array} {
  const sample = toSample(data, options);
  checkSamples([sample], {});
  const tiling = tile(sample.coordinates, {window: sample.window, boundary: options.boundary});
  const {mu, localEntropy} = chain(tiling, options);
  return {...tiling, densities: densities(tiling.areas), mu, localEntropy};
}
