import type {Landscape, ScaledSites} from "./landscape.js";
import type {Objective} from "./methods.js";
import {spacing, splineJet} from "./spline.js";
import {buildTile, margin, type Tile} from "./tile.js";

/** Cells along a tile's side, in one, two and three dimensions. */
const sides = [2048, 192, 64];

/** Tiles are forgotten when they hold more numbers than this. Replicas start in spatial order, so few are rebuilt. */
const capacity = 2 ** 24;

/** Where the sums of a derivative are kept: value, x, xx, y, xy, yy, z, xz, yz, zz. Those of ψV follow at + 10. */
const firstAt = [1, 3, 6];
const secondAt = [2, 4, 7, 4, 5, 8, 7, 8, 9];

/**
 * The objective a log ψ + bV in up to three dimensions, read from quintic splines of ψ and ψV at a cost that does not
 * depend on the number of points. Tiles are built when first visited, so voids and far outliers cost nothing. Its
 * gradient is good to about 10⁻³ of the field's own variation. It declines sparse regions, where sums are cheaper, and
 * the tails, where they are more accurate.
 */
export class InterpolatedLandscape implements Landscape {
  readonly gradient: Float64Array;
  readonly hessian: Float64Array;
  readonly fineness = 0.05;
  readonly openness = 1;

  private readonly sites: ScaledSites;
  private readonly objective: Objective;
  private readonly side: number;
  /** The cell at which tiles start on each axis, and the first cell of the current tile's square. */
  private readonly anchor: number[];
  private corner: number[];
  private readonly tiles = new Map<string, Tile | null>();
  private tile: Tile | null = null;
  private held = 0;
  private readonly jets = new Float64Array(54);
  private readonly plane = new Float64Array(20);
  private readonly sums: Float64Array;
  private readonly gradV: Float64Array;

  constructor(sites: ScaledSites, objective: Objective) {
    const d = sites.dimension;
    this.sites = sites;
    this.objective = objective;
    this.side = sides[d - 1];
    this.anchor = Array.from(
      {length: d},
      (_, k) => Math.max(-(2 ** 30), Math.floor(sites.boxes[k] / spacing)) - margin
    );
    this.corner = this.anchor.map(() => NaN);
    this.gradient = new Float64Array(d);
    this.hessian = new Float64Array(d * d);
    this.gradV = new Float64Array(d);
    this.sums = d === 3 ? new Float64Array(20) : this.plane;
    // One dimension is a plane of one row.
    this.jets[18] = 1;
  }

  evaluate(x: Float64Array): boolean {
    const {jets, side} = this;
    const d = x.length;
    for (let k = 0; k < d; k++) {
      const place = x[k] / spacing - this.corner[k];
      if (!(place >= 0 && place < side)) this.enter(x);
    }
    const {tile} = this;
    if (!tile) return false;
    let first = 0;
    for (let k = d - 1; k >= 0; k--) {
      const place = x[k] / spacing - tile.start[k];
      if (!(place >= 0 && place < tile.cells[k])) return false;
      splineJet(place - (place | 0), jets, 18 * k);
      first = first * (tile.cells[k] + 5) + (place | 0);
    }
    if (d === 3) this.sumSolid(tile, first);
    else this.sumPlane(tile, first, d === 2 ? 6 : 1);
    return this.differentiate(tile);
  }

  /** ψ, in the sites' unit of weight, and ψV at the location last evaluated. */
  get moments(): [psi: number, energy: number] {
    return [this.sums[0], this.sums[10]];
  }

  private enter(x: Float64Array): void {
    const {side, tiles} = this;
    this.corner = this.anchor.map((cell, k) => cell + side * Math.floor((x[k] / spacing - cell) / side));
    const key = this.corner.join();
    let tile = tiles.get(key);
    if (tile === undefined) {
      if (this.held > capacity) {
        tiles.clear();
        this.held = 0;
      }
      // Beyond 2⁴⁰ cells, a coordinate is too coarse to say where in its cell it lies.
      tile = this.corner.every((cell) => Math.abs(cell) < 2 ** 40) ? buildTile(this.sites, this.corner, side) : null;
      tiles.set(key, tile);
      this.held += 256 + (tile?.coefficients.length ?? 0);
    }
    this.tile = tile;
  }

  private sumPlane({coefficients: c, cells}: Tile, first: number, rows: number): void {
    const {jets: w, plane} = this;
    const stride = 2 * (cells[0] + 5);
    for (let field = 0; field < (this.objective.V === 0 ? 1 : 2); field++) {
      let value = 0;
      let x = 0;
      let xx = 0;
      let y = 0;
      let xy = 0;
      let yy = 0;
      for (let row = 0, i = 2 * first + field; row < rows; row++, i += stride) {
        const c0 = c[i];
        const c1 = c[i + 2];
        const c2 = c[i + 4];
        const c3 = c[i + 6];
        const c4 = c[i + 8];
        const c5 = c[i + 10];
        const level = c0 * w[0] + c1 * w[1] + c2 * w[2] + c3 * w[3] + c4 * w[4] + c5 * w[5];
        const slope = c0 * w[6] + c1 * w[7] + c2 * w[8] + c3 * w[9] + c4 * w[10] + c5 * w[11];
        const bend = c0 * w[12] + c1 * w[13] + c2 * w[14] + c3 * w[15] + c4 * w[16] + c5 * w[17];
        value += level * w[18 + row];
        x += slope * w[18 + row];
        xx += bend * w[18 + row];
        y += level * w[24 + row];
        xy += slope * w[24 + row];
        yy += level * w[30 + row];
      }
      const at = 10 * field;
      plane[at] = value;
      plane[at + 1] = x;
      plane[at + 2] = xx;
      plane[at + 3] = y;
      plane[at + 4] = xy;
      plane[at + 5] = yy;
    }
  }

  private sumSolid(tile: Tile, first: number): void {
    const {jets, plane, sums} = this;
    sums.fill(0);
    for (let z = 0; z < 6; z++) {
      this.sumPlane(tile, first + z * (tile.cells[0] + 5) * (tile.cells[1] + 5), 6);
      for (let at = 0; at < 20; at += 10) {
        for (let i = at; i < at + 6; i++) sums[i] += plane[i] * jets[36 + z];
        sums[at + 6] += plane[at] * jets[42 + z];
        sums[at + 7] += plane[at + 1] * jets[42 + z];
        sums[at + 8] += plane[at + 3] * jets[42 + z];
        sums[at + 9] += plane[at] * jets[48 + z];
      }
    }
  }

  /** Applies the quotient rule to ψ and ψV, and says whether the result can be trusted. */
  private differentiate({peak, meanWeight}: Tile): boolean {
    const {sums, gradient, hessian, gradV} = this;
    const {logPsi: a, V: b} = this.objective;
    const d = gradient.length;
    if (!(sums[0] > 1e-7 * peak && sums[0] > 1e-3 * meanWeight)) return false;
    const inverse = 1 / sums[0];
    const V = sums[10] * inverse;
    if (V > 6) return false;
    // With few points in reach H is nearly flat, and the spline's error would steer the replica.
    if (a === b && sums[0] * (1 + V + (V * V) / 2) < 4 * meanWeight) return false;
    let steepness = 0;
    let rise = 0;
    for (let k = 0; k < d; k++) {
      const slope = sums[firstAt[k]] * inverse;
      gradV[k] = sums[10 + firstAt[k]] * inverse - V * slope;
      gradient[k] = a * slope + b * gradV[k];
      for (let l = 0; l <= k; l++) {
        const other = sums[firstAt[l]] * inverse;
        const bend = sums[secondAt[3 * k + l]] * inverse;
        const ofV = sums[10 + secondAt[3 * k + l]] * inverse - V * bend - gradV[k] * other - gradV[l] * slope;
        hessian[k * d + l] = hessian[l * d + k] = a * (bend - slope * other) + b * ofV;
      }
      steepness += gradient[k] * gradient[k];
      if (hessian[k * d + k] > rise) rise = hessian[k * d + k];
    }
    // A lattice puts its points on saddles, pits and level ridges, where the smallest error decides the way. Sums are
    // more accurate there, and affordable unless the points are dense.
    if (sums[0] > 50 * meanWeight) return true;
    return steepness > (0.05 * rise) ** 2 && (steepness > 1e-4 || !this.isLevel());
  }

  /** Whether the curvature nearly vanishes in some direction, on a line or in the plane. */
  private isLevel(): boolean {
    const {hessian: h} = this;
    if (h.length !== 4) return h.length === 1 && Math.abs(h[0]) < 1e-4;
    return Math.abs(h[0] * h[3] - h[1] * h[1]) < 1e-4 * (Math.abs(h[0] + h[3]) + 1e-4);
  }
}
