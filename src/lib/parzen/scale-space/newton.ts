import {Curvature} from "../clustering/curvature.js";
import {type Landscape, squaredDistance} from "../clustering/landscape.js";

/** Newton's method for a zero of a landscape's gradient, of whatever kind. Lengths are in σ. */
export class Newton {
  readonly position: Float64Array;
  /** The curvature where the landscape was last evaluated. */
  readonly curvature: Curvature;
  private readonly start: Float64Array;
  private readonly step: Float64Array;

  constructor(dimension: number) {
    this.position = new Float64Array(dimension);
    this.start = new Float64Array(dimension);
    this.step = new Float64Array(dimension);
    this.curvature = new Curvature(dimension);
  }

  /** Moves until a step is below `tolerance`. Returns false on straying further than `reach`, or on not settling. */
  solve(landscape: Landscape, tolerance: number, reach: number): boolean {
    const {position, start, step, curvature} = this;
    const d = position.length;
    for (let k = 0; k < d; k++) start[k] = position[k];
    for (let round = 0; round < 20; round++) {
      if (!landscape.evaluate(position)) return false;
      curvature.decompose(landscape.hessian);
      curvature.resolve(landscape.gradient, step);
      let length = 0;
      let sharpness = 1;
      let grain = 0;
      for (let k = 0; k < d; k++) {
        step[k] /= -curvature.values[k];
        length += step[k] * step[k];
        sharpness = Math.max(sharpness, Math.abs(curvature.values[k]));
        grain += 8 * Number.EPSILON * Math.abs(position[k]);
      }
      length = Math.sqrt(length);
      // A feature of curvature c is 1/√c wide, and the quadratic holds only within it.
      const width = 1 / Math.sqrt(sharpness);
      if (!(length < 2 * reach)) return false;
      if (length > reach / 2) for (let k = 0; k < d; k++) step[k] *= reach / 2 / length;
      curvature.add(position, step, position);
      if (length < tolerance * width + grain) return true;
      if (squaredDistance(position, 0, start, 0, d) > reach * reach) return false;
    }
    return false;
  }

  /**
   * Extrema are born in pairs, along an axis of no curvature, and a young pair is hard to find from afar. These are the
   * places along the weakest axis from which to look for the partner of the extremum just found.
   */
  partnerSeeds(): Float64Array[] {
    const {position, curvature} = this;
    const sizes = curvature.values.map(Math.abs);
    const weakest = sizes.indexOf(Math.min(...sizes));
    const strongest = Math.max(...sizes);
    if (position.length > 1 && sizes[weakest] > 0.3 * Math.max(strongest, 0.1)) return [];
    const width = 1 / Math.sqrt(Math.max(1, strongest));
    return [-1, -0.4, -0.15, 0.15, 0.4, 1].map((offset) =>
      position.map((value, k) => value + offset * width * curvature.axes[weakest * position.length + k])
    );
  }

  /**
   * Moves to where the slope along the segment between points i and j changes sign, by bisection of its middle three
   * quarters. Across a void that is a crease too narrow for Newton's method to find. Returns false if there is none.
   */
  bisect(landscape: Landscape, points: Float64Array, i: number, j: number): boolean {
    const {position} = this;
    const d = position.length;
    const rises = (t: number) => {
      for (let k = 0; k < d; k++) position[k] = points[i * d + k] + t * (points[j * d + k] - points[i * d + k]);
      landscape.evaluate(position);
      let slope = 0;
      for (let k = 0; k < d; k++) slope += landscape.gradient[k] * (points[j * d + k] - points[i * d + k]);
      return slope > 0;
    };
    let low = 1 / 8;
    let high = 7 / 8;
    const before = rises(low);
    if (before === rises(high)) return false;
    const precision = Math.max(0.2 / squaredDistance(points, i * d, points, j * d, d), 1e-15);
    while (high - low > precision) {
      const middle = (low + high) / 2;
      if (rises(middle) === before) low = middle;
      else high = middle;
    }
    return true;
  }
}
