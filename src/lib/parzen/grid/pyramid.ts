import {type Cloud, cloudBounds, cloudSize} from "../../cloud.js";
import type {Grid} from "../grid-layout.js";
import {type Kernel, type Sink, type Table, bandWidth, blurColumns, gaussianKernel, tableSink} from "./blur.js";
import {type Axis, type Patch, tileSide} from "./patch.js";
import {type Lattice, blurWidth, spreadPoints, widestSpread} from "./spread.js";

/** A point's spread carries its field this many times σ²/s, for a spread of width s. */
const spreadCarry = 7.2;
/** A lattice serves the scales from this many steps up to twice as many. */
const leastSteps = 2 * blurWidth;
const mostNodes = 2 ** 23;

/** A lattice whose own ψ, at a narrower kernel, is the points' ψ at σ. */
export interface StandIn {
  lattice: Lattice;
  width: number;
  /** σ²/width². V − 1 is this many times the lattice's. */
  gain: number;
  /** What to add to the lattice's log ψ. */
  shift: number;
  /** The lattice carries the field of the points within this many σ of a node. */
  reach: number;
  /** Where the lattice's ψ is below this, the points out of reach, with all the weight, could have changed it. */
  faintest: number;
}

/**
 * The route for nodes in and near the data. Points are spread once as narrow Gaussians on a lattice; each coarser
 * lattice is a blur of the one before, and the fields at σ are one more blur (Eq. 4). Level 0 has about the grid's own
 * step, and each level's step is twice the last. Lattices are made when first needed, and kept.
 */
export class Pyramid {
  /** The longer side of the box around both the grid and the data. */
  readonly span: number;
  private readonly cloud: Cloud;
  private readonly corner: number[];
  private readonly sides: number[];
  private readonly data: {min: number[]; max: number[]};
  private readonly baseStep: number;
  private readonly totalWeight: number;
  /** The most σ from which a point's field is carried. Long sums pay only where voids have crowded edges. */
  private readonly reach: number;
  /** With each lattice, the width of the widest spread that went into it. */
  private readonly lattices = new Map<number, Lattice & {spread: number}>();
  private kernels: Kernel[] = [];
  private scratch = new Float64Array(0);

  constructor(cloud: Cloud, {bounds: [x0, y0, x1, y1], width, height}: Grid) {
    this.cloud = cloud;
    this.corner = [x0, y0];
    this.sides = [x1 - x0, y1 - y0];
    this.data = cloudBounds(cloud);
    const {min, max} = this.data;
    this.span = Math.max(Math.max(x1, max[0]) - Math.min(x0, min[0]), Math.max(y1, max[1]) - Math.min(y0, min[1]));
    this.baseStep = Math.max(...this.sides) / Math.min(512, Math.max(width, height));
    this.totalWeight = cloud.weights?.reduce((sum, weight) => sum + weight) ?? cloudSize(cloud);
    this.reach = cloudSize(cloud) > 30_000 ? 30 : 18;
  }

  /** What stands in for the points at this σ, or nothing where summing the points themselves is quicker. */
  standIn(sigma: number): StandIn | undefined {
    const level = Math.floor(Math.log2(sigma / (leastSteps * this.baseStep)));
    const nodes = this.axis(level, 0).count * this.axis(level, 1).count;
    const n = cloudSize(this.cloud);
    // The finer the lattice, the more points it takes to repay its nodes.
    const affordable = level < 0 ? Math.min(mostNodes, (level === -1 ? 64 : 16) * n) : Infinity;
    if (n <= 32 || nodes === 0 || nodes > affordable) return undefined;
    const lattice = this.lattice(level);
    const width = Math.sqrt(sigma ** 2 - (blurWidth * lattice.x.step) ** 2);
    const gain = (sigma / width) ** 2;
    const reach = Math.min(this.reach, (spreadCarry * sigma) / lattice.spread);
    const shift = Math.log(this.totalWeight) + Math.log(gain);
    return {lattice, width, gain, shift, reach, faintest: Math.exp(16 - reach ** 2 / 2)};
  }

  /** Fills the pending tiles that lie near enough to the data. */
  fill(patch: Patch, sigma: number): void {
    const standIn = this.standIn(sigma);
    if (!standIn) return;
    const {lattice, width, reach} = standIn;
    const faint = new Uint8Array(patch.pending.length);
    this.blur(lattice, patch.x, patch.y, width, reach, fieldSink(patch, faint, standIn), patch.pending);
    patch.pending.set(faint);
  }

  private lattice(level: number): Lattice & {spread: number} {
    let lattice = this.lattices.get(level);
    if (lattice) return lattice;
    const [x, y] = [this.axis(level, 0), this.axis(level, 1)];
    lattice = {x, y, mass: new Float64Array(x.count * y.count), spread: 0};
    const finer = level > 0 && lattice.mass.length > 0 ? this.lattice(level - 1) : undefined;
    if (finer?.mass.length) {
      const width = blurWidth * Math.sqrt(x.step ** 2 - finer.x.step ** 2);
      // Given a point and a node, the step this blur takes is at most 0.44 of their distance in σ, give or take one.
      this.blur(finer, x, y, width, 0.44 * this.reach + 4, tableSink(asTable(lattice)));
      lattice.spread = finer.spread;
      const scale = x.step ** 2 / (2 * Math.PI * width ** 2);
      for (let k = 0; k < lattice.mass.length; k++) lattice.mass[k] *= scale;
    }
    const newcomers = this.newcomers(level);
    if (newcomers.length > 0) {
      spreadPoints(newcomers, lattice);
      lattice.spread = blurWidth * x.step;
    }
    this.lattices.set(level, lattice);
    return lattice;
  }

  /** How far outside the grid a point can lie and still be on this level's lattice. */
  private margin(level: number): number {
    return this.reach * 2 * leastSteps * this.baseStep * 2 ** level;
  }

  /** A level's nodes along x (0) or y (1): over the data near the grid, and padded. */
  private axis(level: number, k: number): Axis {
    const step = this.baseStep * 2 ** level;
    const low = Math.max(-this.margin(level), this.data.min[k] - this.corner[k]);
    const high = Math.min(this.sides[k] + this.margin(level), this.data.max[k] - this.corner[k]);
    const count = low > high ? 0 : Math.ceil((high - low) / step) + 2 * widestSpread + 2;
    return {start: low - widestSpread * step, step, count};
  }

  /** As x, y, share of the weight: the points of a level that it does not inherit from a finer one. */
  private newcomers(level: number): Float64Array {
    const {coordinates, weights} = this.cloud;
    const [[x0, y0], [width, height]] = [this.corner, this.sides];
    const outer = this.margin(level);
    const inner = level > 0 ? this.margin(level - 1) : -Infinity;
    const {min, max} = this.data;
    if (Math.max(x0 - min[0], y0 - min[1], max[0] - x0 - width, max[1] - y0 - height) <= inner) {
      return new Float64Array(0);
    }
    const points = new Float64Array(1.5 * coordinates.length);
    let end = 0;
    for (let i = 0; 2 * i < coordinates.length; i++) {
      const x = coordinates[2 * i] - x0;
      const y = coordinates[2 * i + 1] - y0;
      const outside = Math.max(-x, -y, x - width, y - height);
      if (outside <= inner || outside > outer) continue;
      points[end++] = x;
      points[end++] = y;
      points[end++] = (weights ? weights[i] : 1) / this.totalWeight;
    }
    return points.subarray(0, end);
  }

  private blur(lattice: Lattice, x: Axis, y: Axis, width: number, reach: number, sink: Sink, wanted?: Uint8Array) {
    // Rows a power of two apart would all compete for the same few lines of the cache.
    const stride = y.count | 8;
    const size = lattice.x.count * stride;
    if (this.scratch.length < 2 * size) this.scratch = new Float64Array(2 * size);
    else this.scratch.fill(0, 0, size);
    const [mass, energy] = [this.scratch.subarray(0, size), this.scratch.subarray(size, 2 * size)];
    const between = {rows: lattice.x.count, columns: y.count, stride, mass, energy};
    const across = gaussianKernel(lattice.x, x, width, reach + 1, this.kernels[0]);
    const down = gaussianKernel(lattice.y, y, width, reach + 1, this.kernels[1]);
    this.kernels = [across, down];
    const feeding = wanted && feedingTiles(wanted, across);
    blurColumns(asTable(lattice), down, tableSink(between), feeding);
    blurColumns(between, across, sink, wanted);
  }
}

function asTable({x, y, mass}: Lattice): Table {
  return {rows: y.count, columns: x.count, stride: x.count, mass, energy: undefined};
}

/** The tiles of the first pass's output that the second pass, `across`, reads for its `wanted` tiles. */
function feedingTiles(wanted: Uint8Array, {sources, targets, first, last}: Kernel): Uint8Array {
  const tilesAcross = Math.ceil(targets / tileSide);
  const tilesDown = wanted.length / tilesAcross;
  const feeding = new Uint8Array(Math.ceil(sources / tileSide) * tilesDown);
  for (let tile = 0; tile < wanted.length; tile++) {
    if (!wanted[tile]) continue;
    const row = Math.floor(tile / tilesAcross);
    const i = (tile % tilesAcross) * tileSide;
    const end = Math.ceil(last[Math.min(i + tileSide, targets) - 1] / tileSide);
    for (let k = Math.floor(first[i] / tileSide); k < end; k++) feeding[k * tilesDown + row] = 1;
  }
  return feeding;
}

/** A sink that turns blurred sums into fields, and marks as `faint` the tiles in which it cannot. */
function fieldSink(patch: Patch, faint: Uint8Array, {gain, shift, faintest}: StandIn): Sink {
  return (sums, row, start, end) => {
    const {x, y, logPsi, V, H} = patch;
    for (let lane = 0; lane < Math.min(bandWidth, y.count - row); lane++) {
      for (let k = (row + lane) * x.count + start, stop = k + end - start, at = lane; k < stop; k++, at += 8) {
        if (sums[at] < faintest) {
          faint[Math.floor(row / tileSide) * patch.tilesAcross + start / tileSide] = 1;
          return;
        }
        const density = shift + Math.log(sums[at]);
        const potential = 1 + gain * (sums[at + 4] / sums[at] - 1);
        logPsi[k] = density;
        V[k] = potential > 0 ? potential : 0;
        H[k] = density + potential;
      }
    }
  };
}
