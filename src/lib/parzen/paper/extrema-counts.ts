import type {Cloud} from "../../cloud.js";
import type {Bounds} from "../../geometry/types.js";
import {extrema, modeKind} from "../scale-space/extrema.js";

/** The modes of the two fields of Horn's Figure 1 at one scale, each as x, y. */
export interface ScaleModes {
  sigma: number;
  /** The maxima of log ψ. */
  logPsi: number[][];
  /** The minima of V. */
  V: number[][];
}

/** The maxima of log ψ and the minima of V of a planar cloud, inside `bounds`. The cost is that of `extrema`. */
export function scaleModes(cloud: Cloud, sigma: number, [x0, y0, x1, y1]: Bounds): ScaleModes {
  const modes = (field: "logPsi" | "V") =>
    extrema(cloud, {sigma, field})
      .filter(({kind, position: [x, y]}) => kind === modeKind(field) && x >= x0 && x <= x1 && y >= y0 && y <= y1)
      .map(({position}) => position);
  return {sigma, logPsi: modes("logPsi"), V: modes("V")};
}
