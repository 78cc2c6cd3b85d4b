import {Curvature} from "./curvature.js";
import {type Landscape, squaredDistance} from "./landscape.js";
import type {Summits} from "./summits.js";

/** The radii, in σ, that are tried for a core. */
const radii = [1, 0.7, 0.5, 0.3, 0.15];

/** A core reaches at most this share of the way to another summit. */
const clearance = 0.35;

/**
 * Balls around popular peaks from which every replica reaches the peak, so that one that enters can stop. A ball counts
 * when, at both ends of each principal axis and half as far again, the slope points home much as the peak's Hessian
 * says it should. It also keeps well clear of every other summit, and shrinks when a new one is found.
 */
export class Cores {
  private readonly landscape: Landscape;
  /** The same slopes, without the cost of a Hessian. */
  private readonly rough: Landscape;
  private readonly summits: Summits;
  private readonly arrivals: number[] = [];
  private readonly cores: {place: number; radius: number}[] = [];
  private doubted = new Set<number>();

  constructor(landscape: Landscape, rough: Landscape, summits: Summits) {
    this.landscape = landscape;
    this.rough = rough;
    this.summits = summits;
  }

  /** The summit whose core, shrunk to this share of its radius, holds x; or −1. */
  holding(x: Float64Array, share = 1): number {
    const d = x.length;
    for (const {place, radius} of this.cores) {
      if (squaredDistance(x, 0, this.summits.points, place * d, d) < (share * radius) ** 2) return place;
    }
    return -1;
  }

  /** Counts a replica that went all the way to `place`, which it returns. After enough of them, a core pays. */
  arrive(place: number): number {
    const {landscape, arrivals} = this;
    const d = landscape.gradient.length;
    arrivals[place] = (arrivals[place] ?? 0) + 1;
    if (arrivals[place] === 1) {
      for (const core of this.cores) {
        const room = this.room(core.place, place);
        if (room >= core.radius) continue;
        core.radius = 0.8 * room;
        this.doubted.add(core.place);
      }
    }
    if (arrivals[place] !== d) return place;
    const peak = this.summits.points.slice(place * d, (place + 1) * d);
    const curvature = new Curvature(d);
    landscape.evaluate(peak);
    curvature.decompose(landscape.hessian);
    const radius = radii.find((length) => [1.5, 1, -1.5, -1].every((t) => this.pullsHome(peak, curvature, t * length)));
    const rooms = arrivals.map((_, other) => (other === place ? Infinity : this.room(place, other)));
    if (radius) this.cores.push({place, radius: rooms.reduce((least, room) => Math.min(least, room), radius)});
    return place;
  }

  /** The summits whose cores have shrunk since this was last asked. */
  takeDoubted(): Set<number> {
    const {doubted} = this;
    this.doubted = new Set();
    return doubted;
  }

  private room(place: number, other: number): number {
    const d = this.landscape.gradient.length;
    return clearance * Math.sqrt(squaredDistance(this.summits.points, place * d, this.summits.points, other * d, d));
  }

  private pullsHome(peak: Float64Array, {values, axes}: Curvature, length: number): boolean {
    const d = peak.length;
    return values.every((value, k) => {
      this.rough.evaluate(peak.map((centre, l) => centre + length * axes[k * d + l]));
      const slope = this.rough.gradient.reduce((sum, part, l) => sum + part * axes[k * d + l], 0);
      return value < 0 && slope / (value * length) > 0.5;
    });
  }
}
