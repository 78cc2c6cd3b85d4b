import {min} from "d3-array";
import {edgesAround, squaredLength} from "../geometry/mesh.js";
import type {Basins} from "./basins.js";
import {densities, shannonEntropy, sum} from "./entropy.js";

/** Lower bounds on the dense basin entropy of N basins of total area A, none smaller than a. All are in nats. */
export interface EntropyBounds {
  /** The common logarithm of the paper's bound, N min(F(c), F(1 − (N − 1)c)), which is itself too small to hold. */
  log10PaperBound: number;
  /** The paper's heuristic: the entropy with one basin of area a and the rest equal. It is no theorem. */
  heuristic: number;
  /** log N + log(aN/A), which is proved. It says nothing when negative. */
  packingBound: number;
}

/** The bounds of Mathews et al. (reconstructed from their proofs) and ours, for N ≥ 2 and 0 < a ≤ A/N. O(N). */
export function entropyBounds(n: number, area: number, leastArea: number): EntropyBounds {
  // c = (N − 1)! (a/A)ᴺ, and F(x) = −x log x.
  let logC = n * Math.log(leastArea / area);
  for (let k = 2; k < n; k++) logC += Math.log(k);
  const rest = (n - 1) * Math.exp(logC);
  const logUpper = rest < 1e-16 ? Math.log(n - 1) + logC : Math.log(-(1 - rest) * Math.log1p(-rest));
  const first = 1 / (1 + (leastArea * (n - 1) ** 2) / (area - leastArea));
  return {
    log10PaperBound: (Math.log(n) + Math.min(logC + Math.log(-logC), logUpper)) / Math.LN10,
    heuristic: shannonEntropy([first, 1 - first]) + (1 - first) * Math.log(n - 1),
    packingBound: Math.log(n) + Math.log((leastArea * n) / area)
  };
}

/** A tiling's entropy beside its bounds. */
export interface BasinBounds extends EntropyBounds {
  basins: number;
  /** The least distance 2r between two points, in their unit. */
  leastDistance: number;
  denseBasinEntropy: number;
  /** log(aZ), with Z = Σ 1/Aᵢ: proved, and never below `packingBound`. */
  densityBound: number;
}

/** The bounds for a tiling, with a = πr², or the least area if a cut basin is smaller. Null below two basins. O(n). */
export function basinBounds({count, areas, mesh}: Basins): BasinBounds | null {
  if (count < 2 || !mesh) return null;
  let least = Infinity;
  for (let site = 0; site < mesh.count; site++) {
    for (const e of edgesAround(mesh, site)) least = Math.min(least, squaredLength(mesh, e));
  }
  const leastArea = Math.min((Math.PI * least) / 4, min(areas)!);
  const density = densities(areas);
  return {
    basins: count,
    leastDistance: Math.sqrt(least),
    denseBasinEntropy: shannonEntropy(density),
    densityBound: Math.log(leastArea * sum(density)),
    ...entropyBounds(count, sum(areas), leastArea)
  };
}
