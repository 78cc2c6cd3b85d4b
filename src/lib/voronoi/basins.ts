import {pickPoints, type Points} from "../cloud.js";
import {InputError} from "../errors.js";
import {checkPoints, pointBounds} from "../geometry/bounds.js";
import {triangulate, type Mesh} from "../geometry/mesh.js";
import {distinctPoints, identity, type Distinct} from "../geometry/order.js";
import type {Window, WindowSpec} from "../geometry/types.js";
import {estimateWindow, isEstimated, resolveWindow, windowBounds, windowContains} from "../geometry/window.js";
import {cutCells} from "./cut.js";
import {measureCells, numberFiniteCells, type Graph} from "./ridges.js";

/** `clip` cuts every cell and ridge to the window. `finite`, the paper's rule, drops unbounded cells and cuts nothing. */
export type Boundary = "clip" | "finite";

export interface BasinOptions {
  /** `hull` unless given. */
  window?: WindowSpec;
  /** `clip` unless given. */
  boundary?: Boundary;
}

/**
 * A Voronoi tiling, as plain arrays. Basins are numbered along a space-filling curve, not by row. The graph holds each
 * basin's neighbours, anticlockwise, and the area ru/4 of the triangle that its site spans with each ridge.
 */
export interface Basins extends Graph {
  count: number;
  sites: Points;
  areas: Float64Array;
  /** The basin of each input point, or −1 if it is outside the window or its cell was dropped. */
  basinOfRow: Int32Array;
  /** Points merged into another at the same position. */
  duplicates: number;
  /** Points outside the window. */
  outside: number;
  /** Cells dropped by the `finite` rule. */
  unbounded: number;
  window: Window;
  boundary: Boundary;
  /** The triangulation of every distinct point in the window. Absent when there was nothing to tile. */
  mesh?: Mesh;
  /** The basin of each site of the mesh, or −1. Under `clip` it is the identity. */
  basinOfSite: Int32Array;
}

/** Under `finite`, a cell that reaches about this many extents from the pattern counts as unbounded. */
const infiniteReach = 2 ** 32;

/**
 * The basins of a point pattern: its Voronoi cells (Mathews et al., the basin tiling). Areas and weights are in the
 * square of the coordinates' unit. Coincident points share a basin, points outside the window are left out, and a ridge
 * of no length joins nothing. There are no basins when a window must be estimated from points that span no area.
 * O(n log n) time, about 250 bytes a point, and at most 30 million points.
 */
export function basins(points: Points, {window: spec = "hull", boundary = "clip"}: BasinOptions = {}): Basins {
  if (boundary !== "clip" && boundary !== "finite") {
    throw new InputError(`There is no boundary rule named "${boundary}". Use clip or finite.`);
  }
  checkPoints(points);
  const {region, mesh: made, sites, siteOfRow, duplicates, rejected} = frame(points, spec);
  const common = {duplicates, outside: rejected, window: region, boundary};
  const n = sites.length / 2;
  if (n === 0 || region.polygons.length === 0 || (boundary === "finite" && n < 4)) {
    const unbounded = boundary === "finite" ? n : 0;
    return {...common, ...noCells(), unbounded, basinOfRow: siteOfRow.fill(-1)};
  }
  if (boundary === "finite") return {...common, ...finiteCells(sites, siteOfRow)};

  const mesh = made ?? triangulate(sites, windowBounds(region));
  const basinOfSite = identity(n);
  const cells = measureCells(mesh, basinOfSite, cutCells(mesh, region.polygons.flat()));
  const kept = mesh.vertices.subarray(0, 2 * n);
  return {...common, ...cells, count: n, sites: kept, basinOfRow: siteOfRow, unbounded: 0, mesh, basinOfSite};
}

/** The window, and the distinct points in it. An estimated window holds them all. */
function frame(points: Points, spec: WindowSpec): Distinct & {region: Window; mesh?: Mesh} {
  if (isEstimated(spec)) {
    const distinct = distinctPoints(points);
    return {...distinct, ...estimateWindow(spec, distinct.sites)};
  }
  const region = resolveWindow(spec, points);
  return {...distinctPoints(points, region.polygons.length > 0 ? windowContains(region) : undefined), region};
}

function noCells() {
  const [none, nothing] = [new Int32Array(0), new Float64Array(0)];
  const graph = {offsets: new Int32Array(1), neighbours: none, weights: nothing};
  return {...graph, count: 0, sites: nothing, areas: nothing, basinOfSite: none};
}

function finiteCells(sites: Points, siteOfRow: Int32Array) {
  const bounds = pointBounds(sites);
  const mesh = triangulate(sites, bounds, infiniteReach);
  const basinOfSite = numberFiniteCells(mesh);
  const kept = basinOfSite.map((_, site) => site).filter((site) => basinOfSite[site] >= 0);
  return {
    ...measureCells(mesh, basinOfSite),
    count: kept.length,
    sites: pickPoints(sites, kept),
    basinOfRow: siteOfRow.map((site) => (site < 0 ? -1 : basinOfSite[site])),
    unbounded: mesh.count - kept.length,
    mesh,
    basinOfSite
  };
}
