import type {Points} from "../cloud.js";
import type {Basins} from "./basins.js";
import type {Chain} from "./chain.js";
import {locateAll} from "./locate.js";

export interface Concordances {
  /** 1/Σ μᵢνᵢ. Null when no point was counted. */
  concordance: number | null;
  /** Σ νᵢ/μᵢ. */
  invertedConcordance: number | null;
  /** The points that make up ν. The others were outside the window, or in a basin that takes no part in the chain. */
  counted: number;
}

/**
 * Both Voronoi-Markov concordances of a second point set with a chain (Mathews et al.), where νᵢ is the share of the
 * second set in basin i. They have no unit and grow as the number of basins. About O(n + m).
 */
export function concordances(tiling: Basins, {mu}: Chain, second: Points): Concordances {
  const hits = new Int32Array(tiling.count);
  for (const basin of locateAll(tiling, second)) if (basin >= 0) hits[basin]++;
  let counted = 0;
  let overlap = 0;
  let inverse = 0;
  for (let i = 0; i < hits.length; i++) {
    if (mu[i] === 0) continue;
    counted += hits[i];
    overlap += hits[i] * mu[i];
    inverse += hits[i] / mu[i];
  }
  if (counted === 0) return {concordance: null, invertedConcordance: null, counted};
  return {concordance: counted / overlap, invertedConcordance: inverse / counted, counted};
}
