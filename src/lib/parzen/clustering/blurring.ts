import {ConvergenceError} from "../../errors.js";
import {InterpolatedLandscape} from "./interpolated.js";
import {type Partition, partition} from "./labels.js";
import {fromLandscape, patched, type ScaledSites, scaleSites} from "./landscape.js";
import type {Objective} from "./methods.js";
import {PointIndex} from "./point-index.js";
import {indexSites} from "./sites.js";
import {SummedLandscape} from "./summed.js";
import {sameSummit} from "./summits.js";

const maxRounds = 5000;

/** A step is this many σ² times the gradient, and no longer than `longestStep` σ. */
const rate = 0.5;
const longestStep = 0.25;

/** Replicas further apart than this many σ, and slower than `slow` σ a step, are finished clusters. */
const apart = 2;
const slow = 0.01;

/** A replica slower than this is at rest, however near its neighbours are. */
const still = 1e-5;

/**
 * Blurring: every replica takes one step, and the replicas then become the data. Those that meet become one, with their
 * weights added. Left alone, the clusters would go on to attract or repel each other for ever, so a replica stops once
 * it is slow and no other is within 2 σ, and the process ends when all have stopped. The modes are the last positions.
 */
export function blur(
  start: ScaledSites,
  objective: Objective,
  report?: (done: number, total: number) => void
): Partition {
  const d = start.dimension;
  const groups = new Int32Array(start.count).map((_, site) => site);
  // Positions are kept in the first landscape's units; `shift` is the current sites' origin in them.
  let sites = start;
  const shift = new Float64Array(d);
  for (let round = 0; round < maxRounds; round++) {
    const moved = step(sites, objective);
    if (!moved) {
      const modes = sites.coordinates.map((value, i) => value + shift[i % d]);
      return partition(start, groups, fromLandscape(start, modes));
    }
    const {coordinates, weights, mergedInto} = merge(moved, sites.weights, d);
    sites = scaleSites(indexSites({coordinates, dimension: d, weights}), 1);
    for (let k = 0; k < d; k++) shift[k] += sites.origin[k];
    for (let i = 0; i < groups.length; i++) groups[i] = sites.siteOfRow[mergedInto[groups[i]]];
    report?.(start.count - sites.count, start.count);
  }
  throw new ConvergenceError(
    `At σ = ${start.sigma}, blurring had not settled after ${maxRounds} steps. Try another σ, or the plain variant.`
  );
}

/** The positions after one step, or nothing if every replica has stopped. */
function step(sites: ScaledSites, objective: Objective): Float64Array | undefined {
  const {dimension: d, count, coordinates, weights} = sites;
  const summed = new SummedLandscape(sites, objective, {depth: 10, isotropic: true});
  const landscape = d <= 3 && count > 2000 ? patched(new InterpolatedLandscape(sites, objective), summed) : summed;
  const moved = coordinates.slice();
  const x = new Float64Array(d);
  let crowd: PointIndex | undefined;
  const isAlone = () => {
    crowd ??= indexWeighty(sites);
    return !crowd.hasOtherThan(x);
  };
  let moving = false;
  for (let i = 0; i < count; i++) {
    for (let k = 0; k < d; k++) x[k] = coordinates[i * d + k];
    landscape.evaluate(x);
    const {gradient} = landscape;
    let square = 0;
    for (let k = 0; k < d; k++) square += gradient[k] * gradient[k];
    const length = rate * Math.sqrt(square);
    if (length < still || (length < slow && isAlone())) continue;
    moving ||= weights[i] > 0;
    for (let k = 0; k < d; k++) moved[i * d + k] += rate * Math.min(1, longestStep / length) * gradient[k];
  }
  return moving ? moved : undefined;
}

function indexWeighty({dimension: d, count, coordinates, weights}: ScaledSites): PointIndex {
  const index = new PointIndex(d, apart);
  for (let i = 0; i < count; i++) if (weights[i] > 0) index.add(coordinates, i * d);
  return index;
}

/** Joins the replicas that have met, at their centre of mass. */
function merge(positions: Float64Array, masses: Float64Array, d: number) {
  const firsts = new PointIndex(d, sameSummit, 4 * sameSummit);
  const mergedInto = new Int32Array(masses.length);
  const coordinates = new Float64Array(positions.length);
  const weights = new Float64Array(masses.length);
  for (let i = 0; i < masses.length; i++) {
    const met = firsts.nearest(positions, i * d);
    const group = (mergedInto[i] = met >= 0 ? met : firsts.add(positions, i * d));
    weights[group] += masses[i];
    const share = met < 0 ? 1 : masses[i] / weights[group] || 0;
    for (let k = 0; k < d; k++)
      coordinates[group * d + k] += share * (positions[i * d + k] - coordinates[group * d + k]);
  }
  return {
    coordinates: coordinates.subarray(0, firsts.count * d),
    weights: weights.subarray(0, firsts.count),
    mergedInto
  };
}
