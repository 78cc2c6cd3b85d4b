import type {Chain} from "./chain.js";
import {components, largestPiece, type Components} from "./components.js";
import {lanczosEnds} from "./spectrum/lanczos.js";

/** The gaps of a chain's largest piece. */
export interface Gaps {
  /** 1 − the second largest eigenvalue. */
  relaxationGap: number;
  /** 1 − the second largest modulus, as in the paper. 0 on a bipartite graph. */
  spectralGap: number;
}

/**
 * The gaps of the chain's largest connected piece, or null if that has fewer than two states. They have no unit and
 * are good to 10⁻⁶ relative. Throws a `ConvergenceError` in place of an unconverged value.
 */
export function gaps(markov: Chain, pieces: Components = components(markov)): Gaps | null {
  if (pieces.largestSize < 2) return null;
  const {relaxation, spectral} = lanczosEnds(largestPiece(markov, pieces), false);
  return {relaxationGap: relaxation, spectralGap: pieces.periodic ? 0 : spectral};
}

/**
 * The right eigenvector of the second largest eigenvalue of the chain's largest piece: the pattern that the walk takes
 * longest to even out. It changes sign at the bottleneck. It has mean 0 and variance 1 under the piece's μ, is positive
 * where it is largest in size, and is 0 on other pieces. Null if the piece has fewer than two states.
 */
export function slowEigenvector(markov: Chain): {vector: Float64Array; relaxationGap: number} | null {
  const pieces = components(markov);
  if (pieces.largestSize < 2) return null;
  const piece = largestPiece(markov, pieces);
  const {relaxation, vector: found} = lanczosEnds(piece, true);
  let [mass, variance, peak] = [0, 0, 0];
  found!.forEach((value, i) => {
    mass += piece.z[i];
    variance += piece.z[i] * value * value;
    if (Math.abs(value) > Math.abs(peak)) peak = value;
  });
  const scale = Math.sign(peak) * Math.sqrt(mass / variance);
  let next = 0;
  const vector = Float64Array.from(pieces.labels, (label) => (label === pieces.largest ? scale * found![next++] : 0));
  return {vector, relaxationGap: relaxation};
}
