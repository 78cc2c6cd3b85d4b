import {deviation, mean, range} from "d3-array";
import {inhomogeneousPoisson} from "../../inference/generators/poisson.js";
import {stream} from "../../random.js";
import {basins} from "../basins.js";
import {chain} from "../chain.js";
import {hillAndRidge, unitSquare} from "./patterns.js";

/** The chain on n points of a known intensity, and the correlation of log μ with the log intensity at the points. */
export function measureAgainstDensity(n: number, seed: number) {
  const points = inhomogeneousPoisson(unitSquare, n, {intensity: hillAndRidge, maximum: 1}, stream(seed, "density"));
  const tiling = basins(points, {window: unitSquare});
  const {mu} = chain(tiling);
  const rows = range(tiling.count).map((i) => {
    const [x, y] = tiling.sites.subarray(2 * i);
    return {x, y, intensity: hillAndRidge(x, y), mu: mu[i]};
  });
  const [a, b] = (["intensity", "mu"] as const).map((key) => {
    const logs = rows.map((row) => Math.log(row[key]));
    const [centre, spread] = [mean(logs)!, deviation(logs)!];
    return logs.map((value) => (value - centre) / spread);
  });
  return {tiling, mu, rows, correlation: a.reduce((total, value, i) => total + value * b[i], 0) / (a.length - 1)};
}
