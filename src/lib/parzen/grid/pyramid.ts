import {type Cloud, cloudBounds, cloudSize} from "../../cloud.js";
import type {Grid} from "../grid-layout.js";
import {type Sums, blurRows, gaussianKernel} from "./blur.js";
import {type Axis, type Patch, tileSide} from "./patch.js";
import {type Lattice, blurWidth, spreadPoints, widestSpread} from "./spread.js";

/** A lattice gives the field of the points within this many σ of a node. */
const reach = 15;
/** A lattice serves the scales from this many steps up to twice as many. */
const leastSteps = 2 * blurWidth;
const mostNodes = 2 ** 23;

/**
 * The route for nodes in and near the data. Points are spread once as narrow Gaussians on a lattice; each coarser
 * lattice is a blur of the one before, and the fields at σ are one more blur (Eq. 4). Level 0 has about the grid's own
 * step, and each level's step is twice the last. Lattices are made when first needed, and kept.
 */
export class Pyramid {
  private readonly cloud: Cloud;
  private readonly corner: number[];
  private readonly sides: number[];
  private readonly data: {min: number[]; max: number[]};
  private readonly baseStep: number;
  private readonly totalWeight: number;
  private readonly lattices = new Map<number, Lattice>();
  private scratch = new Float64Array(0);

  constructor(cloud: Cloud, {bounds: [x0, y0, x1, y1], width, height}: Grid) {
    this.cloud = cloud;
    this.corner = [x0, y0];
    this.sides = [x1 - x0, y1 - y0];
    this.data = cloudBounds(cloud);
    this.baseStep = Math.max(...this.sides) / Math.min(512, Math.max(width, height));
    this.totalWeight = cloud.weights?.reduce((sum, weight) => sum + weight) ?? cloudSize(cloud);
  }

  /** Fills the pending tiles that lie near enough to the data, unless summing the points themselves is quicker. */
  fill(patch: Patch, sigma: number): void {
    const level = Math.floor(Math.log2(sigma / (leastSteps * this.baseStep)));
    const nodes = this.axis(level, 0).count * this.axis(level, 1).count;
    const n = cloudSize(this.cloud);
    if (n <= 32 || nodes === 0 || (level < 0 && nodes > Math.min(mostNodes, 16 * n))) return;
    const lattice = this.lattice(level);
    const rest = sigma ** 2 - (blurWidth * lattice.x.step) ** 2;
    this.blur(lattice, patch.x, patch.y, Math.sqrt(rest), {mass: patch.logPsi, energy: patch.V}, patch.pending);
    finishTiles(patch, sigma ** 2 / rest, Math.log(this.totalWeight));
  }

  private lattice(level: number): Lattice {
    let lattice = this.lattices.get(level);
    if (lattice) return lattice;
    const [x, y] = [this.axis(level, 0), this.axis(level, 1)];
    lattice = {x, y, mass: new Float64Array(x.count * y.count)};
    const finer = level > 0 && lattice.mass.length > 0 ? this.lattice(level - 1) : undefined;
    if (finer?.mass.length) {
      const width = blurWidth * Math.sqrt(x.step ** 2 - finer.x.step ** 2);
      this.blur(finer, x, y, width, {mass: lattice.mass, energy: new Float64Array(lattice.mass.length)});
      const scale = x.step ** 2 / (2 * Math.PI * width ** 2);
      for (let k = 0; k < lattice.mass.length; k++) lattice.mass[k] *= scale;
    }
    spreadPoints(this.newcomers(level), lattice);
    this.lattices.set(level, lattice);
    return lattice;
  }

  /** How far outside the grid a point can lie and still be on this level's lattice. */
  private margin(level: number): number {
    return reach * 2 * leastSteps * this.baseStep * 2 ** level;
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

  private blur(lattice: Lattice, x: Axis, y: Axis, width: number, out: Sums, wanted?: Uint8Array): void {
    const size = x.count * lattice.y.count;
    if (this.scratch.length < 2 * size) this.scratch = new Float64Array(2 * size);
    const columns = {mass: this.scratch.subarray(0, size), energy: this.scratch.subarray(size, 2 * size)};
    const rows = {mass: lattice.mass, energy: new Float64Array(lattice.mass.length)};
    blurRows(rows, lattice.y.count, gaussianKernel(lattice.x, x, width), columns);
    blurRows(columns, x.count, gaussianKernel(lattice.y, y, width), out, wanted);
  }
}

/**
 * Turns the blurred sums, which wait in `logPsi` and `V`, into fields. `gain` is σ² over the last blur's variance.
 * A tile stays pending if the points out of reach, even with all the weight, could have changed one of its values.
 */
function finishTiles({x, y, logPsi, V, H, pending, tilesAcross}: Patch, gain: number, logTotal: number): void {
  const faintest = Math.exp(18 - reach ** 2 / 2);
  const shift = logTotal + Math.log(gain);
  for (let tile = 0; tile < pending.length; tile++) {
    if (!pending[tile]) continue;
    const left = (tile % tilesAcross) * tileSide;
    const top = Math.floor(tile / tilesAcross) * tileSide;
    const width = Math.min(tileSide, x.count - left);
    const bottom = Math.min(top + tileSide, y.count);
    let faint = 0;
    for (let j = top; j < bottom && !faint; j++) {
      for (let k = j * x.count + left, end = k + width; k < end; k++) {
        if (logPsi[k] < faintest) faint = 1;
        V[k] = Math.max(0, 1 + gain * (V[k] / logPsi[k] - 1));
        logPsi[k] = shift + Math.log(logPsi[k]);
        H[k] = logPsi[k] + V[k];
      }
    }
    pending[tile] = faint;
  }
}
