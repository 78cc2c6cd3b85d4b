import Flatbush from "flatbush";
import {pointBounds} from "./bounds.js";
import {ringArea, ringEdges, windingIndex, type Ring} from "./rings.js";

/** Groups rings that do not cross into polygons: each clockwise ring is a hole of the least anticlockwise ring around it. */
export function nestRings(rings: Ring[]): Ring[][] {
  const measured = rings.map((ring) => ({ring, area: ringArea(ring)}));
  const shells = measured.filter(({area}) => area > 0).sort((a, b) => a.area - b.area);
  const holes = measured.filter(({area}) => area < 0);
  const polygons = shells.map(({ring}) => [ring]);
  if (holes.length === 0 || shells.length === 0) return polygons;

  const edges = shells.map(({ring}) => ringEdges([ring]));
  const boxes = new Flatbush(shells.length);
  for (const shell of edges) boxes.add(...pointBounds(shell));
  boxes.finish();
  const windings: ReturnType<typeof windingIndex>[] = [];
  for (const {ring, area} of holes) {
    const [x, y] = [(ring[0][0] + ring[1][0]) / 2, (ring[0][1] + ring[1][1]) / 2];
    const around = boxes.search(x, y, x, y, (k) => shells[k].area > -area).sort((a, b) => a - b);
    const owner = around.find(
      (k, place) => place === around.length - 1 || (windings[k] ??= windingIndex(edges[k]))(x, y)
    );
    if (owner !== undefined) polygons[owner].push(ring);
  }
  return polygons.reverse();
}
