import {nextEdge} from "../geometry/flips.js";
import {apexDot, doubleArea, edgesAround, type Mesh} from "../geometry/mesh.js";
import {nestRings} from "../geometry/nest.js";
import {ringArea, type Ring} from "../geometry/rings.js";
import type {Basins} from "./basins.js";
import {ridgeOffset} from "./cut.js";
import {walkRing} from "./walk.js";

/** A place on a cell's border: on the ridge of the half-edge that leaves its site, at an offset along that ridge. */
interface Gate {
  edge: number;
  offset: number;
}

/** A stretch of the window's edge within one cell. With no gates it is a whole ring. */
interface Stretch {
  line: number[][];
  entry?: Gate;
  exit?: Gate;
}

/**
 * A function that gives the outline of a basin, as GeoJSON MultiPolygon coordinates: pieces, each a closed
 * anticlockwise ring followed by its holes. Outlines are made on demand, each in time proportional to its vertices,
 * after one pass along the window's edge.
 */
export function basinPolygons(tiling: Basins): (basin: number) => Ring[][] {
  const {mesh, basinOfSite, areas, boundary} = tiling;
  if (!mesh) return () => [];
  const siteOfBasin = new Int32Array(tiling.count);
  basinOfSite.forEach((basin, site) => (siteOfBasin[basin] = site));
  const stretches = collectStretches(mesh, boundary === "clip" ? tiling.window.polygons.flat() : []);
  return (basin) => {
    const edges = edgesAround(mesh, siteOfBasin[basin]);
    const corners = edges.map((e) => circumcentre(mesh, (e / 3) | 0));
    const inCell = stretches.get(siteOfBasin[basin]);
    if (!inCell) return [[closed(corners)]];
    const rings = joinStretches(inCell, edges, corners);
    for (const candidate of [rings, [closed(corners), ...rings]]) {
      const area = candidate.reduce((sum, ring) => sum + ringArea(ring), 0);
      if (Math.abs(area - areas[basin]) > 1e-6 * areas[basin]) continue;
      return nestRings(candidate.filter((ring) => Math.abs(ringArea(ring)) > 1e-12 * area));
    }
    // The window's edge runs along a ridge, and rounding has hidden the order of the gates.
    return nestRings(tiling.window.polygons.flat().flatMap((ring) => cutRing(mesh, edges, ring)));
  };
}

/** The two ends of the ridge between two neighbouring basins: the corners of the first that are equally near to both. */
export function ridgeEnds(tiling: Basins, from: number, to: number): number[][] {
  const [x, y] = tiling.sites.subarray(2 * from);
  const [ux, uy] = [tiling.sites[2 * to] - x, tiling.sites[2 * to + 1] - y];
  const along = (point: number[]) => ux * (point[1] - y) - uy * (point[0] - x);
  const corners = basinPolygons(tiling)(from)
    .flat(2)
    .filter((point) => (ux * (point[0] - x) + uy * (point[1] - y)) / (ux * ux + uy * uy) > 0.5 - 1e-7)
    .sort((a, b) => along(a) - along(b));
  return [corners[0], corners[corners.length - 1]];
}

/** The centre of the circle through triangle t: a Voronoi vertex. */
function circumcentre(mesh: Mesh, t: number): [number, number] {
  const {vertices, triangles} = mesh;
  // Offsets are measured from the side that faces the widest angle, which is the longest.
  let e = 3 * t;
  for (const side of [e + 1, e + 2]) if (apexDot(mesh, side) < apexDot(mesh, e)) e = side;
  const [a, b] = [2 * triangles[e], 2 * triangles[nextEdge(e)]];
  const [ux, uy] = [vertices[b] - vertices[a], vertices[b + 1] - vertices[a + 1]];
  const offset = apexDot(mesh, e) / (2 * doubleArea(mesh, t));
  return [vertices[a] + (ux / 2 + offset * uy), vertices[a + 1] + (uy / 2 - offset * ux)];
}

function closed(line: number[][]): Ring {
  const ring = line.filter(([x, y], k) => x !== line.at(k - 1)![0] || y !== line.at(k - 1)![1]);
  return ring.length > 0 ? [...ring, ring[0]] : [line[0]];
}

function collectStretches(mesh: Mesh, rings: Ring[]): Map<number, Stretch[]> {
  const stretches = new Map<number, Stretch[]>();
  const keep = (site: number, stretch: Stretch) => {
    if (stretches.has(site)) stretches.get(site)!.push(stretch);
    else stretches.set(site, [stretch]);
  };
  let home = 0;
  for (const ring of rings) {
    const first: Stretch = {line: [[ring[0][0], ring[0][1]]]};
    let current = first;
    const run = (_site: number, _ax: number, _ay: number, x: number, y: number) => current.line.push([x, y]);
    const cross = (edge: number, x: number, y: number) => {
      const offset = ridgeOffset(mesh, edge, x, y);
      current.exit = {edge, offset};
      keep(mesh.triangles[edge], current);
      current = {line: [[x, y]], entry: {edge: mesh.halfedges[edge], offset: -offset}};
    };
    home = walkRing(mesh, ring, {run, cross}, home);
    if (current === first) keep(home, first);
    else Object.assign(first, {line: current.line.concat(first.line), entry: current.entry});
  }
  return stretches;
}

/** Weiler and Atherton's rule: from each exit, follow the cell's border anticlockwise to the next entry. */
function joinStretches(stretches: Stretch[], edges: number[], corners: number[][]): Ring[] {
  const rings = stretches.filter(({entry}) => !entry).map(({line}) => closed(line));
  const gates = stretches
    .filter(({entry, line}) => entry && closed(line).length > 1)
    .flatMap((stretch) =>
      [stretch.exit!, stretch.entry!].map((gate) => ({...gate, stretch, exit: gate === stretch.exit}))
    )
    .map((gate) => ({...gate, side: edges.indexOf(gate.edge)}))
    .sort((a, b) => a.side - b.side || a.offset - b.offset);
  const exits = new Map(gates.flatMap(({stretch, exit}, k) => (exit ? [[stretch, k] as const] : [])));
  for (let [stretch] of exits) {
    const parts: number[][][] = [];
    while (exits.has(stretch)) {
      const from = exits.get(stretch)!;
      exits.delete(stretch);
      let to = from + 1;
      while (gates[to % gates.length].exit) to++;
      const entry = gates[to % gates.length];
      parts.push(stretch.line);
      const last = entry.side + (to >= gates.length ? corners.length : 0);
      for (let side = gates[from].side + 1; side <= last; side++) parts.push([corners[side % corners.length]]);
      stretch = entry.stretch;
    }
    rings.push(closed(parts.flat()));
  }
  return rings;
}

/** Sutherland and Hodgman's cut of a ring to a cell. It cannot fail, but joins separate pieces by lines of no width. */
function cutRing({vertices, triangles}: Mesh, edges: number[], ring: Ring): Ring[] {
  let line = ring.slice(1);
  for (const e of edges) {
    const [x, y] = vertices.subarray(2 * triangles[e]);
    const [otherX, otherY] = vertices.subarray(2 * triangles[nextEdge(e)]);
    const [ux, uy] = [otherX - x, otherY - y];
    const beyond = line.map((point) => ux * (point[0] - x - ux / 2) + uy * (point[1] - y - uy / 2));
    line = line.flatMap((point, k, all) => {
      const [from, to] = [beyond.at(k - 1)!, beyond[k]];
      const crossing = all.at(k - 1)!.map((start, axis) => start + ((point[axis] - start) * from) / (from - to));
      return [...(from * to < 0 ? [crossing] : []), ...(to <= 0 ? [[...point]] : [])];
    });
  }
  return line.length > 2 ? [closed(line)] : [];
}
