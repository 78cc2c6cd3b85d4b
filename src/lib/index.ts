// The public entry, `basinscope`. docs/api.md describes every name here.
export {cohort, type SampleTable} from "./api/cohort.js";
export type {Data} from "./api/data.js";
export {
  cluster,
  type ClusterOptions,
  fieldGrids,
  type FieldGridsOptions,
  fields,
  type FieldsOptions,
  sweep,
  type SweepOptions
} from "./api/parzen.js";
export {basins, type BasinsOptions, stats, type StatsOptions} from "./api/voronoi.js";
export type {SampleClusters} from "./analysis/cluster.js";
export type {CohortOptions, CohortResult} from "./analysis/cohort.js";
export type {SampleStatistics} from "./analysis/statistics.js";
export type {SampleSweep} from "./analysis/sweep.js";
export type {Cloud, Points} from "./cloud.js";
export {ConvergenceError, InputError} from "./errors.js";
export type {Progress} from "./execution.js";
export type {Window, WindowSpec} from "./geometry/types.js";
export * as generate from "./inference/generators/index.js";
export {adjustedRand, pairJaccard} from "./parzen/clustering/scores.js";
export {filterImage} from "./parzen/image.js";
export {stream as randomStream} from "./random.js";
export {fromTable} from "./tables/adapter.js";
export {readDataset, readTable} from "./tables/read.js";
export type {Dataset, ReadOptions, Sample} from "./tables/types.js";
export {version} from "./version.js";
