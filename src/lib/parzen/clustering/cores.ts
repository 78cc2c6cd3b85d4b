import {Curvature} from "./curvature.js";
import {type Landscape, squaredDistance} from "./landscape.js";
import type {Summits} from "./summits.js";

/** The radii, in σ, that are tried for a core. */
const radii = [1, 0.7, 0.5, 0.3, 0.15];

/**
 * Balls around popular peaks from which every replica reaches the peak, so that one that enters can stop. A ball counts
 * when, at both ends of each principal axis and half as far again, the slope points home much as the peak's Hessian
 * says it should.
 */
export class Cores {
  private readonly landscape: Landscape;
  private readonly summits: Summits;
  private readonly arrivals: number[] = [];
  private readonly cores: {place: number; radius: number}[] = [];

  constructor(landscape: Landscape, summits: Summits) {
    this.landscape = landscape;
    this.summits = summits;
  }

  /** The summit whose core holds x, or −1. */
  holding(x: Float64Array): number {
    const d = x.length;
    for (const {place, radius} of this.cores) {
      if (squaredDistance(x, 0, this.summits.points, place * d, d) < radius * radius) return place;
    }
    return -1;
  }

  /** Counts a replica that went all the way to `place`, which it returns. After enough of them, a core pays. */
  arrive(place: number): number {
    const {landscape, arrivals} = this;
    const d = landscape.gradient.length;
    arrivals[place] = (arrivals[place] ?? 0) + 1;
    if (arrivals[place] !== 2 * d) return place;
    const peak = this.summits.points.slice(place * d, (place + 1) * d);
    const curvature = new Curvature(d);
    landscape.evaluate(peak);
    curvature.decompose(landscape.hessian);
    const radius = radii.find((length) => [1.5, 1, -1.5, -1].every((t) => this.pullsHome(peak, curvature, t * length)));
    if (radius) this.cores.push({place, radius});
    return place;
  }

  private pullsHome(peak: Float64Array, {values, axes}: Curvature, length: number): boolean {
    const d = peak.length;
    return values.every((value, k) => {
      this.landscape.evaluate(peak.map((centre, l) => centre + length * axes[k * d + l]));
      const slope = this.landscape.gradient.reduce((sum, part, l) => sum + part * axes[k * d + l], 0);
      return value < 0 && slope / (value * length) > 0.5;
    });
  }
}
