import {range} from "d3-array";
import {rgb} from "d3-color";
import type {Grid} from "../../src/lib/parzen/grid.js";
import type {ColourScale, Layer} from "../kit.js";

/** Where a surface is seen from, in degrees: around the vertical, and up from the horizon. */
export interface Viewpoint {
  turn: number;
  tilt: number;
}

/** The height of a surface's box, whose base has a diagonal of 2. */
const RELIEF = 0.55;

/**
 * Prepares a field as a lit surface, and returns its layer for any viewpoint. The layer is for a map around the origin
 * that is 2 wide. Heights span `domain` and are cut to it.
 */
export function surface(
  grid: Grid,
  values: ArrayLike<number>,
  domain: number[],
  colour: ColourScale
): (from: Viewpoint) => Layer {
  const {width, height} = grid;
  const step = 2 / Math.hypot(width, height);
  const corner = (k: number) => {
    const share = Math.max(0, Math.min(1, (values[k] - domain[0]) / (domain[1] - domain[0])));
    return [
      ((k % width) - (width - 1) / 2) * step,
      (Math.floor(k / width) - (height - 1) / 2) * step,
      RELIEF * (share - 0.5)
    ];
  };
  const cells = range(width * (height - 1)).flatMap((k) => {
    const nodes = [k, k + 1, k + width + 1, k + width];
    const mean = nodes.reduce((sum, node) => sum + values[node], 0) / 4;
    if (k % width === width - 1) return [];
    const corners = nodes.map(corner);
    const towardsLight = (corners[2][2] - corners[0][2]) / step;
    return [{corners, fill: String(rgb(colour(mean)).brighter(0.45 * Math.tanh(towardsLight / 2)))}];
  });

  return ({turn, tilt}) =>
    (context, view) => {
      const [cos, sin, flat, upright] = [turn, tilt].flatMap((angle) =>
        [Math.cos, Math.sin].map((f) => f((angle * Math.PI) / 180))
      );
      const depth = ([x, y]: number[]) => x * sin + y * cos;
      // Over a regular grid, drawing from the back hides exactly what should be hidden.
      cells.sort((a, b) => depth(b.corners[0]) - depth(a.corners[0]));
      context.lineWidth = 0.6;
      context.lineJoin = "round";
      for (const {corners, fill} of cells) {
        context.beginPath();
        for (const at of corners)
          context.lineTo(view.x(at[0] * cos - at[1] * sin), view.y(depth(at) * upright + at[2] * flat));
        context.closePath();
        context.fillStyle = context.strokeStyle = fill;
        context.fill();
        context.stroke();
      }
    };
}
