import {range} from "d3-array";
import {regionWindow} from "../generators/region.js";

function circle(x: number, y: number, radius: number): number[][] {
  return range(33).map((k) => [
    x + radius * Math.cos(((k % 32) * Math.PI) / 16),
    y + radius * Math.sin(((k % 32) * Math.PI) / 16)
  ]);
}

/** Windows for experiments, all within the unit square. `core` is like a tissue core: a disc with a hole, and a crumb. */
export const exampleWindows = {
  square: regionWindow([0, 0, 1, 1]),
  disc: regionWindow({type: "Polygon", coordinates: [circle(0.5, 0.5, 0.5)]}),
  core: regionWindow({
    type: "MultiPolygon",
    coordinates: [[circle(0.4, 0.4, 0.4), circle(0.38, 0.42, 0.18)], [circle(0.9, 0.9, 0.1)]]
  })
};
