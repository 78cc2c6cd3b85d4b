import {nestRings} from "../geometry/nest.js";
import type {Ring} from "../geometry/rings.js";

/**
 * The union of tiles that meet only along whole edges, as MultiPolygon coordinates. An edge that two tiles share is
 * walked once each way and so cancels. That takes linear time, where a general union of 10⁵ cells takes minutes.
 */
export function dissolve(rings: Iterable<Ring>): Ring[][] {
  const leaving = new Map<string, number[][]>();
  for (const ring of rings) {
    const keys = ring.map(String);
    for (let i = 1; i < ring.length; i++) {
      const [from, to] = [keys[i - 1], keys[i]];
      if (from === to) continue;
      const back = leaving.get(to) ?? [];
      const twin = back.findIndex(([x, y]) => x === ring[i - 1][0] && y === ring[i - 1][1]);
      if (twin < 0) leaving.set(from, [...(leaving.get(from) ?? []), ring[i]]);
      else if (back.splice(twin, 1) && back.length === 0) leaving.delete(to);
    }
  }
  const outlines: Ring[] = [];
  for (const [start, ends] of leaving) {
    while (ends.length > 0) {
      // Where the walk meets itself, the loop so far is a ring of its own, so that no ring touches itself.
      const path = [start.split(",").map(Number)];
      const placeOf = new Map([[start, 0]]);
      for (let next = ends.pop(); next; next = leaving.get(String(next))?.pop()) {
        const earlier = placeOf.get(String(next));
        if (earlier === undefined) placeOf.set(String(next), path.push(next) - 1);
        else {
          const loop = path.splice(earlier + 1);
          for (const corner of loop) placeOf.delete(String(corner));
          outlines.push([next, ...loop, next]);
        }
      }
    }
  }
  return nestRings(outlines);
}
