import {nextEdge} from "../geometry/flips.js";
import {edgesAround, nearestSite, type Mesh} from "../geometry/mesh.js";
import type {Ring} from "../geometry/rings.js";

/** Hears of a ring's way through the Voronoi cells. */
export interface RingVisitor {
  /** The ring runs from a to b within the cell of `site`. */
  run(site: number, ax: number, ay: number, bx: number, by: number): void;
  /** At (x, y) it crosses the ridge of half-edge e, from the cell of the edge's start to the cell of its end. */
  cross(e: number, x: number, y: number): void;
}

/**
 * Follows a ring from cell to cell, and returns the site where it began and ended; `hint` is a site near its start.
 * The cells visited always form a closed walk on the mesh, whatever the rounding. A ring that runs along a ridge or
 * through a Voronoi vertex is therefore taken to pass on one side, and either side gives the same areas.
 */
export function walkRing(mesh: Mesh, ring: Ring, visitor: RingVisitor, hint: number): number {
  const {vertices, triangles, halfedges, leaving, count} = mesh;
  const home = nearestSite(mesh, ring[0][0], ring[0][1], hint);
  let site = home;
  for (let k = 1; k < ring.length; k++) {
    const ax = ring[k - 1][0];
    const ay = ring[k - 1][1];
    const dx = ring[k][0] - ax;
    const dy = ring[k][1] - ay;
    let x = ax;
    let y = ay;
    let done = 0;
    for (;;) {
      const sx = vertices[2 * site];
      const sy = vertices[2 * site + 1];
      let exit = -1;
      let soonest = 1;
      let rivalX = sx;
      let rivalY = sy;
      const first = leaving[site];
      let e = first;
      do {
        const back = halfedges[e];
        const other = triangles[back];
        const ux = vertices[2 * other] - sx;
        const uy = vertices[2 * other + 1] - sy;
        // Only a site that is clearly further along can come next, so the walk cannot return.
        const ahead = dx * ux + dy * uy;
        if (other < count && ahead > 4 * Number.EPSILON * Math.abs(dx * ux)) {
          // At the exit found so far, the site and its rival are equally near. Comparing the newcomer with whichever
          // of them is closer to it tells apart sites that differ only by rounding.
          const vx = vertices[2 * other] - rivalX;
          const vy = vertices[2 * other + 1] - rivalY;
          const gain =
            vx * vx + vy * vy < ux * ux + uy * uy
              ? vx * (ax - rivalX + soonest * dx - vx / 2) + vy * (ay - rivalY + soonest * dy - vy / 2)
              : ux * (ax - sx + soonest * dx - ux / 2) + uy * (ay - sy + soonest * dy - uy / 2);
          if (gain > 0) {
            soonest = Math.max(done, Math.min(soonest, (ux * (sx - ax + ux / 2) + uy * (sy - ay + uy / 2)) / ahead));
            exit = e;
            rivalX = vertices[2 * other];
            rivalY = vertices[2 * other + 1];
          }
        }
        e = nextEdge(back);
      } while (e !== first);
      if (exit < 0) break;
      done = soonest;
      visitor.run(site, x, y, ax + done * dx, ay + done * dy);
      x = ax + done * dx;
      y = ay + done * dy;
      visitor.cross(exit, x, y);
      site = triangles[halfedges[exit]];
    }
    visitor.run(site, x, y, ring[k][0], ring[k][1]);
  }
  for (const e of pathOfTies(mesh, site, home, ring[0])) visitor.cross(e, ring[0][0], ring[0][1]);
  return home;
}

/** Half-edges that lead between two sites equally near to (x, y), through the nearest sites there are. */
function pathOfTies(mesh: Mesh, from: number, to: number, [x, y]: number[]): number[] {
  const {vertices, triangles, halfedges, count} = mesh;
  const distance = (site: number) => Math.hypot(vertices[2 * site] - x, vertices[2 * site + 1] - y);
  const arrivals = new Map([[from, -1]]);
  const frontier: number[] = [];
  for (let site = from; site !== to; site = frontier.pop()!) {
    for (const e of edgesAround(mesh, site)) {
      const other = triangles[halfedges[e]];
      if (other >= count || arrivals.has(other)) continue;
      arrivals.set(other, e);
      frontier.push(other);
    }
    if (arrivals.has(to)) break;
    frontier.sort((a, b) => distance(b) - distance(a));
  }
  const path: number[] = [];
  for (let e = arrivals.get(to)!; e >= 0; e = arrivals.get(triangles[e])!) path.push(e);
  return path.reverse();
}
