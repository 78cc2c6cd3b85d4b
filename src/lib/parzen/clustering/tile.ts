import type {ScaledSites} from "./landscape.js";
import {sitesInBox} from "./sites.js";
import {energyTaps, kernelTaps, reach, spacing, splineWeights} from "./spline.js";

/** A tile extends this many nodes beyond its sites, at most. */
export const margin = 8;

/** Sites this many nodes outside a tile still count in it. */
const halo = reach + 3;

/** Spline coefficients of ψ and ψV over a box of cells, in up to three dimensions. */
export interface Tile {
  /** On each axis, the first cell covered and the number of cells. Cell i starts at i × `spacing`. */
  start: number[];
  cells: number[];
  /** ψ and ψV in turn, at `cells + 5` nodes an axis, starting two before the first cell. The first axis runs fastest. */
  coefficients: Float64Array;
  /** The largest coefficient of ψ, and the mean weight of a site. */
  peak: number;
  meanWeight: number;
}

/** Builds the tile of `side` cells an axis from the cell `corner`, or returns null where direct sums are cheaper. */
export function buildTile(sites: ScaledSites, corner: number[], side: number): Tile | null {
  const {dimension: d, coordinates, weights} = sites;
  const members = sitesInBox(
    sites,
    corner.map((cell) => (cell - halo) * spacing),
    corner.map((cell) => (cell + side + halo) * spacing)
  );
  if (members.length < 32) return null;
  const start: number[] = [];
  const cells: number[] = [];
  for (let k = 0; k < d; k++) {
    let low = Infinity;
    let high = -Infinity;
    for (let j = 0; j < members.length; j++) {
      const value = coordinates[members[j] * d + k];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    start.push(Math.max(corner[k], Math.floor(low / spacing) - margin));
    cells.push(Math.min(corner[k] + side, Math.floor(high / spacing) + 1 + margin) - start[k]);
  }
  if (cells.some((count) => count <= 0) || !isWorthwhile(sites, members, start, cells)) return null;

  // A border of three nodes takes the edges of the outermost stencils, and is not read.
  let sizes = cells.map((count) => count + 2 * halo + 5);
  let psi = spread(sites, members, start, sizes);
  let energy: Float64Array | undefined;
  for (let k = 0; k < d; k++) {
    [psi, energy] = convolve(psi, energy, sizes[0], cells[k] + 5);
    sizes = [...sizes.slice(1), cells[k] + 5];
  }
  const coefficients = new Float64Array(2 * psi.length);
  let peak = 0;
  for (let i = 0; i < psi.length; i++) {
    coefficients[2 * i] = psi[i];
    coefficients[2 * i + 1] = energy![i];
    if (psi[i] > peak) peak = psi[i];
  }
  let mass = 0;
  for (let j = 0; j < members.length; j++) mass += weights[members[j]];
  return {start, cells, coefficients, peak, meanWeight: mass / members.length};
}

/** Compares the terms that the tile's replicas would sum, counted in blocks 4 σ wide, with the cost of its nodes. */
function isWorthwhile(sites: ScaledSites, members: Int32Array, start: number[], cells: number[]): boolean {
  const {dimension: d, coordinates} = sites;
  const nodes = cells.reduce((product, count) => product * (count + 5 + reach), 1);
  if (members.length > nodes) return true;
  const across = cells.map((count) => Math.ceil((count + 2 * halo) / 10) + 1);
  const counts = new Int32Array(across.reduce((a, b) => a * b));
  let pairs = 0;
  for (let j = 0; j < members.length; j++) {
    let block = 0;
    for (let k = 0; k < d; k++) {
      block = block * across[k] + (((coordinates[members[j] * d + k] / spacing - start[k] + halo) / 10) | 0);
    }
    pairs += 2 * counts[block]++;
  }
  const blocksInReach = [3, 8, 18][d - 1];
  return pairs * blocksInReach * 2 > nodes * d;
}

/** Deals each site's weight to the 6ᵈ nodes around it. */
function spread(sites: ScaledSites, members: Int32Array, start: number[], sizes: number[]): Float64Array {
  const {dimension: d, coordinates, weights} = sites;
  const grid = new Float64Array(sizes.reduce((a, b) => a * b));
  const shares = new Float64Array(18).fill(1);
  const rowStride = sizes[0];
  const planeStride = d > 2 ? sizes[0] * sizes[1] : 0;
  const rows = d > 1 ? 6 : 1;
  const planes = d > 2 ? 6 : 1;
  for (let j = 0; j < members.length; j++) {
    let first = 0;
    for (let k = d - 1; k >= 0; k--) {
      const place = coordinates[members[j] * d + k] / spacing - start[k] + halo;
      const cell = Math.max(0, Math.min(place | 0, sizes[k] - 6));
      splineWeights(place - cell, shares, 6 * k);
      first = first * sizes[k] + cell;
    }
    for (let plane = 0; plane < planes; plane++) {
      for (let row = 0; row < rows; row++) {
        const share = weights[members[j]] * shares[6 + row] * shares[12 + plane];
        const at = first + plane * planeStride + row * rowStride;
        grid[at] += share * shares[0];
        grid[at + 1] += share * shares[1];
        grid[at + 2] += share * shares[2];
        grid[at + 3] += share * shares[3];
        grid[at + 4] += share * shares[4];
        grid[at + 5] += share * shares[5];
      }
    }
  }
  return grid;
}

/**
 * Convolves along the fastest axis, which has `length` nodes, keeps the middle `kept`, and makes that axis the slowest.
 * ψ takes K. Since r² is a sum over the axes, ψV takes K and gains L applied to ψ.
 */
function convolve(
  psi: Float64Array,
  energy: Float64Array | undefined,
  length: number,
  kept: number
): [Float64Array, Float64Array] {
  const rows = psi.length / length;
  const newPsi = new Float64Array(rows * kept);
  const newEnergy = new Float64Array(rows * kept);
  const K = kernelTaps;
  const L = energyTaps;
  for (let row = 0; row < rows; row++) {
    let low = row * length;
    let high = low + length - 1;
    const base = low + halo;
    while (low <= high && psi[low] === 0) low++;
    while (low <= high && psi[high] === 0) high--;
    if (low > high) continue;
    const end = Math.min(kept, high + reach + 1 - base);
    for (let node = Math.max(0, low - reach - base); node < end; node++) {
      const at = base + node;
      let sum = K[0] * psi[at];
      let moment = L[0] * psi[at];
      for (let tap = 1; tap <= reach; tap++) {
        const pair = psi[at - tap] + psi[at + tap];
        sum += K[tap] * pair;
        moment += L[tap] * pair;
      }
      if (energy) {
        moment += K[0] * energy[at];
        for (let tap = 1; tap <= reach; tap++) moment += K[tap] * (energy[at - tap] + energy[at + tap]);
      }
      newPsi[node * rows + row] = sum;
      newEnergy[node * rows + row] = moment;
    }
  }
  return [newPsi, newEnergy];
}
