import type {Cloud} from "../../cloud.js";
import type {Clustering} from "../clustering/cluster.js";
import {squaredDistance} from "../clustering/landscape.js";
import {comparePoints} from "../clustering/sites.js";

/** A mode that moves further than this many σ between two scales is a new mode. */
const longestDrift = 2;

/** One mode, followed as σ rises. */
export interface Track {
  /** Its place in the list, which is ordered by falling lifetime. */
  id: number;
  /** The index of the first scale at which it was seen. Above 0, it was born within the sweep. */
  first: number;
  /** Its cluster at that scale and at each later one: `scales[first + k].modes` holds it at `clusters[k]`. */
  clusters: number[];
  /** The first and last σ at which it was seen. */
  from: number;
  to: number;
  /** The range of ln σ over which it lasts. */
  lifetime: number;
  /** The track that takes over its basin at the next scale, or null if it outlasts the sweep. */
  mergesInto: number | null;
}

/** The range of ln σ that the scales `first` to `last` stand for: it reaches halfway to the scales on either side. */
export function lifetime(sigmas: readonly number[], first: number, last: number): number {
  const below = sigmas[Math.max(first - 1, 0)];
  const above = sigmas[Math.min(last + 1, sigmas.length - 1)];
  return (Math.log(above / below) + Math.log(sigmas[last] / sigmas[first])) / 2;
}

/** Orders by falling lifetime. Lifetimes that differ only by rounding tie, so that every machine ranks alike. */
export function byLifetime(a: {lifetime: number}, b: {lifetime: number}): number {
  return Math.round(b.lifetime * 1e9) - Math.round(a.lifetime * 1e9);
}

/**
 * Follows the modes through clusterings of one cloud at rising σ (Roberts). A mode passes to the cluster that the
 * member nearest to it joins. Of the modes that pass to one cluster, the nearest goes on and the others merge into it.
 * A cluster that no mode reaches is a birth. O(n) a scale.
 */
export function trackModes(cloud: Cloud, scales: readonly Clustering[]): Track[] {
  const sigmas = scales.map(({sigma}) => sigma);
  const tracks: Track[] = [];
  let current: Track[] = [];
  scales.forEach((scale, index) => {
    const parents = index > 0 ? nearestMembers(cloud, scales[index - 1]).map((row) => scale.labels[row]) : [];
    const heirs = new Int32Array(scale.clusters).fill(-1);
    const drifts = new Float64Array(scale.clusters).fill((longestDrift * scale.sigma) ** 2);
    parents.forEach((parent, child) => {
      const d = cloud.dimension;
      const drift = squaredDistance(scales[index - 1].modes, child * d, scale.modes, parent * d, d);
      if (drift >= drifts[parent] - 1e-6 * scale.sigma ** 2) return;
      drifts[parent] = drift;
      heirs[parent] = child;
    });
    const next = Array.from(heirs, (heir, cluster) => {
      const {sigma} = scale;
      if (heir < 0) {
        tracks.push({id: tracks.length, first: index, clusters: [], from: sigma, to: 0, lifetime: 0, mergesInto: null});
      }
      const track = heir < 0 ? tracks[tracks.length - 1] : current[heir];
      track.clusters.push(cluster);
      track.to = sigma;
      return track;
    });
    parents.forEach((parent, child) => {
      if (heirs[parent] !== child) current[child].mergesInto = next[parent].id;
    });
    current = next;
  });

  for (const track of tracks) track.lifetime = lifetime(sigmas, track.first, track.first + track.clusters.length - 1);
  const ranked = tracks.toSorted(byLifetime);
  ranked.forEach((track, rank) => (track.id = rank));
  for (const track of ranked) if (track.mergesInto !== null) track.mergesInto = tracks[track.mergesInto].id;
  return ranked;
}

/** For each cluster, the row of the member nearest to its mode. */
function nearestMembers({coordinates, dimension: d}: Cloud, {labels, modes, clusters}: Clustering): Int32Array {
  const rows = new Int32Array(clusters);
  const least = new Float64Array(clusters).fill(Infinity);
  for (let row = 0; row < labels.length; row++) {
    const label = labels[row];
    const square = squaredDistance(coordinates, row * d, modes, label * d, d);
    if (square < least[label] || (square === least[label] && comparePoints(coordinates, row, rows[label], d) < 0)) {
      least[label] = square;
      rows[label] = row;
    }
  }
  return rows;
}
