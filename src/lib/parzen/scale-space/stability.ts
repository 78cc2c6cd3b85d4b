import type {Clustering} from "../clustering/cluster.js";
import {adjustedRand} from "../clustering/scores.js";
import {byLifetime, lifetime} from "./tracks.js";

/** A partition with this share of the points in one cluster has found outliers at most. */
const dominant = 0.98;

/** The counts of a single normal group last up to about this range of ln σ. */
export const weakLifetime = 0.3;

/** A run of scales with the same number of clusters. */
export interface StableRange {
  clusters: number;
  /** The indices of its first and last scale, and their σ. */
  first: number;
  last: number;
  from: number;
  to: number;
  /** Its middle scale, the one to cluster at. */
  sigma: number;
  /** The range of ln σ over which the count lasts. */
  lifetime: number;
  /** Whether it divides nothing: 98% of the points share a cluster, or most distinct points stand alone. */
  trivial: boolean;
}

/**
 * Roberts' ranking of the cluster counts of a sweep over `distinct` distinct points: longest-lived first, and among
 * equals the one whose partition changes least with σ. Trivial ranges come last, since their length tells only where the
 * sweep was cut off. O(n) a scale.
 */
export function stableRanges(scales: readonly Clustering[], distinct: number): StableRange[] {
  const sigmas = scales.map(({sigma}) => sigma);
  const ranges: StableRange[] = [];
  for (let first = 0, last = 0; first < scales.length; first = ++last) {
    while (scales[last + 1]?.clusters === scales[first].clusters) last++;
    const {clusters, sigma, sizes, labels} = scales[(first + last) >> 1];
    // A few positions that are each repeated many times are real clusters, and not points standing alone.
    const alone = 2 * clusters > distinct && 10 * clusters > labels.length;
    const trivial = alone || sizes[0] >= dominant * labels.length;
    const span = {first, last, from: sigmas[first], to: sigmas[last]};
    ranges.push({clusters, ...span, sigma, lifetime: lifetime(sigmas, first, last), trivial});
  }
  const agreements: number[] = [];
  const agreement = (k: number) =>
    k < 0 || k + 1 === scales.length ? 0 : (agreements[k] ??= adjustedRand(scales[k].labels, scales[k + 1].labels));
  const steadiness = ({first, last}: StableRange) =>
    agreement(((first + last) >> 1) - 1) + agreement((first + last) >> 1);
  return ranges.sort(
    (a, b) => +a.trivial - +b.trivial || byLifetime(a, b) || steadiness(b) - steadiness(a) || a.clusters - b.clusters
  );
}
