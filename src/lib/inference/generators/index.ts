// Seeded point patterns in any window. Each takes (region, count, parameters, random) and gives interleaved x, y.
export {matern, thomas} from "./clusters.js";
export {lattice, type LatticeOptions} from "./lattice.js";
export {inhomogeneousPoisson, type Intensity, poisson} from "./poisson.js";
export type {Region} from "./region.js";
export {hardCoreFor, ssi} from "./ssi.js";
export {attraction, type Pair, type PairOptions, segregation} from "./two-types.js";
