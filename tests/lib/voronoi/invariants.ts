import {expect} from "vitest";
import {ringArea} from "../../../src/lib/geometry/rings.js";
import {windowArea} from "../../../src/lib/geometry/window.js";
import {chain} from "../../../src/lib/voronoi/chain.js";
import {sum} from "../../../src/lib/voronoi/entropy.js";
import {basinPolygons} from "../../../src/lib/voronoi/polygons.js";

export const polygonArea = (polygons) => sum(polygons.flat().map(ringArea));

/** What must hold of any tiling. */
export function expectSound(tiling, tolerance = 1e-9) {
  const {count, areas, offsets, neighbours, weights, basinOfRow, duplicates, outside, unbounded} = tiling;
  expect(count + duplicates + outside + unbounded).toBe(basinOfRow.length);
  if (tiling.boundary === "clip") expect(Math.abs(sum(areas) / windowArea(tiling.window) - 1)).toBeLessThan(tolerance);
  const {z, mu} = chain(tiling, {selfArea: areas[0] / 3});
  const outline = basinPolygons(tiling);
  const faults = [];
  for (let i = 0; i < count; i++) {
    if (!(areas[i] > 0)) faults.push(`basin ${i} has the area ${areas[i]}`);
    if (!(Math.abs(polygonArea(outline(i)) / areas[i] - 1) < 1e4 * tolerance)) faults.push(`outline ${i} is wrong`);
    let inflow = (mu[i] * areas[0]) / 3 / z[i];
    for (let k = offsets[i]; k < offsets[i + 1]; k++) {
      const j = neighbours[k];
      const back = neighbours.indexOf(i, offsets[j]);
      if (back >= offsets[j + 1] || weights[back] !== weights[k]) faults.push(`ridge ${i}-${j} is not symmetric`);
      inflow += (mu[j] * weights[back]) / z[j];
    }
    if (!(Math.abs(inflow / mu[i] - 1) < 1e-12)) faults.push(`μP differs from μ at ${i}`);
  }
  expect(faults).toEqual([]);
}
