import type {Chain} from "./chain.js";
import {components, largestPiece, type Components} from "./components.js";
import {sum} from "./entropy.js";
import {alternatingForm, alternationBound} from "./spectrum/alternation.js";
import {lanczosGaps} from "./spectrum/lanczos.js";
import {leastEigenpair} from "./spectrum/lobpcg.js";

/** Up to this many states, plain Lanczos is quicker than setting up multigrid. */
const smallChain = 200;

/** The gaps of a chain's largest piece. */
export interface Gaps {
  /** 1 − the second largest eigenvalue. */
  relaxationGap: number;
  /** 1 − the second largest modulus, as in the paper. 0 on a bipartite graph. */
  spectralGap: number;
}

/**
 * The gaps of the chain's largest connected piece, or null if that has fewer than two states. They have no unit and
 * are good to 10⁻⁵ relative (10⁻⁶ up to 20,000 states). The least eigenvalue is proved not to matter, or else solved for.
 * O(n). Throws a `ConvergenceError` in place of an unconverged value.
 */
export function gaps(markov: Chain, pieces: Components = components(markov)): Gaps | null {
  if (pieces.largestSize < 2) return null;
  const piece = largestPiece(markov, pieces);
  const quick = pieces.largestSize <= smallChain && lanczosGaps(piece);
  if (quick && pieces.periodic) return {...quick, spectralGap: 0};
  if (quick && quick.spectralGap > 1e-6) return quick;
  const relaxationGap = leastEigenpair(piece, piece.z).value;
  if (pieces.periodic) return {relaxationGap, spectralGap: 0};
  if (alternationBound(piece, relaxationGap) >= relaxationGap) return {relaxationGap, spectralGap: relaxationGap};
  const {value} = leastEigenpair(alternatingForm(piece), piece.z, {ceiling: relaxationGap});
  return {relaxationGap, spectralGap: Math.min(relaxationGap, value)};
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
  const {value, pair} = leastEigenpair(piece, piece.z, {tolerance: 1e-10});
  let peak = 0;
  for (let k = 0; k < pair.length; k += 2) if (Math.abs(pair[k]) > Math.abs(peak)) peak = pair[k];
  const scale = Math.sign(peak) * Math.sqrt(sum(piece.z));
  let next = 0;
  const vector = Float64Array.from(pieces.labels, (label) => (label === pieces.largest ? scale * pair[2 * next++] : 0));
  return {vector, relaxationGap: value};
}
