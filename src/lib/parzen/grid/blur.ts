import {type Axis, tileSide} from "./patch.js";

/** A sum reaches no further than this many kernel widths. */
const farthest = 16;
/** Every sum starts with the terms within this many widths, which is all it needs where the values are even. */
const nearest = 5.3;
/** A sum stops once no term left can be more than this share of it. */
const tolerance = 2e-7;

/** A one-dimensional Gaussian from the nodes of one axis to those of another. */
export interface Kernel {
  sources: number;
  targets: number;
  /** Each target has `taps` weights, for the sources from `first[target]` on, with the nearest in the middle. */
  taps: number;
  first: Int32Array;
  /** Half the number of taps that every sum starts with. */
  core: number;
  /** exp(−e), for e = distance²/2 width². */
  weights: Float64Array;
  /** e exp(−e). */
  energies: Float64Array;
}

export function gaussianKernel(from: Axis, to: Axis, width: number): Kernel {
  const step = from.step / width;
  const half = Math.ceil(farthest / step);
  const taps = 2 * half;
  const first = new Int32Array(to.count);
  const weights = new Float64Array(to.count * taps);
  const energies = new Float64Array(to.count * taps);
  const curve = Math.exp(-step * step);
  for (let j = 0; j < to.count; j++) {
    // A target out of reach of every source may be too far off for an integer.
    const place = Math.max(-taps, Math.min(from.count + taps, (to.start + j * to.step - from.start) / from.step));
    first[j] = Math.floor(place) + 1 - half;
    let distance = (first[j] - place) * step;
    let weight = Math.exp((-distance * distance) / 2);
    let ratio = Math.exp(-distance * step - (step * step) / 2);
    for (let k = j * taps, end = k + taps; k < end; k++, distance += step, weight *= ratio, ratio *= curve) {
      weights[k] = weight;
      energies[k] = (weight * distance * distance) / 2;
    }
  }
  return {sources: from.count, targets: to.count, taps, first, core: Math.round(nearest / step), weights, energies};
}

/** Rows of values, none negative, and the same rows with each term multiplied by the energy it has gathered so far. */
export interface Sums {
  mass: Float64Array;
  energy: Float64Array;
}

/**
 * Blurs each of `lanes` rows along its length and writes it as a column of `out`, so that two calls blur a plane.
 * Each sum widens until the rest is negligible beside that sum itself, and so keeps its relative precision in the
 * tails, where a fixed window or an FFT loses it. With `wanted`, a flag for each tile of `out`, other tiles are skipped.
 */
export function blurRows(rows: Sums, lanes: number, kernel: Kernel, out: Sums, wanted?: Uint8Array): void {
  const survey = emptySurvey(kernel.sources);
  const tilesAcross = Math.ceil(lanes / tileSide);
  for (let lane = 0; lane < lanes; lane += 4) {
    let surveyed = false;
    for (let j = 0, tile = Math.floor(lane / tileSide); j < kernel.targets; j += tileSide, tile += tilesAcross) {
      if (wanted && !wanted[tile]) continue;
      if (!surveyed) surveyRows(rows.mass, lane, lanes, survey);
      surveyed = true;
      blurFour(rows, lane, lanes, kernel, survey, j, Math.min(j + tileSide, kernel.targets), out);
    }
  }
}

/** Where four rows hold anything, and how much at most. */
interface Survey {
  /** The last occupied place before k, or −1; the first from k on, or the length. */
  previous: Int32Array;
  next: Int32Array;
  /** The largest value up to k, and from k on. */
  before: Float64Array;
  after: Float64Array;
}

function emptySurvey(length: number): Survey {
  const [previous, next] = [new Int32Array(length + 1), new Int32Array(length + 1)];
  return {previous, next, before: new Float64Array(length), after: new Float64Array(length)};
}

function surveyRows(mass: Float64Array, lane: number, lanes: number, {previous, next, before, after}: Survey): void {
  const length = before.length;
  after.fill(0);
  for (let row = lane; row < Math.min(lane + 4, lanes); row++) {
    for (let k = 0; k < length; k++) after[k] = Math.max(after[k], mass[row * length + k]);
  }
  previous[0] = -1;
  for (let k = 0, peak = 0; k < length; k++) {
    previous[k + 1] = after[k] > 0 ? k : previous[k];
    before[k] = peak = Math.max(peak, after[k]);
  }
  next[length] = length;
  for (let k = length - 1, peak = 0; k >= 0; k--) {
    next[k] = after[k] > 0 ? k : next[k + 1];
    after[k] = peak = Math.max(peak, after[k]);
  }
}

/** Four rows share each weight, with their sums in registers. Past the last row, that row is repeated. */
function blurFour(
  {mass, energy}: Sums,
  lane: number,
  lanes: number,
  {sources, taps, first, core, weights, energies}: Kernel,
  {previous, next, before, after}: Survey,
  start: number,
  end: number,
  {mass: massOut, energy: energyOut}: Sums
): void {
  const lane1 = Math.min(lane + 1, lanes - 1);
  const lane2 = Math.min(lane + 2, lanes - 1);
  const lane3 = Math.min(lane + 3, lanes - 1);
  const row0 = lane * sources;
  const row1 = lane1 * sources;
  const row2 = lane2 * sources;
  const row3 = lane3 * sources;
  for (let j = start; j < end; j++) {
    const tap = j * taps - first[j];
    const least = Math.max(0, first[j]);
    const most = Math.min(sources, first[j] + taps);
    const middle = first[j] + (taps >> 1);
    // The sums hold the sources from `low` to `high`, and take in those from `from` to `to` next.
    let low = Math.max(0, Math.min(sources, middle - core));
    let high = Math.max(0, Math.min(sources, middle + core));
    let from = next[low];
    let to = previous[high] + 1;
    let m0 = 0;
    let m1 = 0;
    let m2 = 0;
    let m3 = 0;
    let e0 = 0;
    let e1 = 0;
    let e2 = 0;
    let e3 = 0;
    for (;;) {
      for (let k = from; k < to; k++) {
        const w = weights[(tap + k) | 0];
        const e = energies[(tap + k) | 0];
        const a0 = mass[(row0 + k) | 0];
        const a1 = mass[(row1 + k) | 0];
        const a2 = mass[(row2 + k) | 0];
        const a3 = mass[(row3 + k) | 0];
        m0 += w * a0;
        m1 += w * a1;
        m2 += w * a2;
        m3 += w * a3;
        e0 += e * a0 + w * energy[(row0 + k) | 0];
        e1 += e * a1 + w * energy[(row1 + k) | 0];
        e2 += e * a2 + w * energy[(row2 + k) | 0];
        e3 += e * a3 + w * energy[(row3 + k) | 0];
      }
      const left = previous[low];
      const right = next[high];
      const onLeft = left >= least ? before[left] * weights[tap + left] : 0;
      const onRight = right < most ? after[right] * weights[tap + right] : 0;
      const rest = (onLeft > onRight ? onLeft : onRight) / tolerance;
      if (rest <= m0 && rest <= m1 && rest <= m2 && rest <= m3) break;
      if (onLeft > onRight) {
        to = left + 1;
        from = low = Math.max(least, to - 4);
      } else {
        from = right;
        to = high = Math.min(most, from + 4);
      }
    }
    massOut[j * lanes + lane] = m0;
    massOut[j * lanes + lane1] = m1;
    massOut[j * lanes + lane2] = m2;
    massOut[j * lanes + lane3] = m3;
    energyOut[j * lanes + lane] = e0;
    energyOut[j * lanes + lane1] = e1;
    energyOut[j * lanes + lane2] = e2;
    energyOut[j * lanes + lane3] = e3;
  }
}
