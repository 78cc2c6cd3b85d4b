import {squaredDistance} from "./landscape.js";
import {PointIndex} from "./point-index.js";
import {flatCurvature} from "./replica.js";
import type {SummedLandscape} from "./summed.js";

/** Replicas that rest within this many σ of each other have reached one extremum. */
export const sameSummit = 0.02;

/** Resting places on flat tops are joined across at most this many σ, if the objective stays level between them. */
const plateauReach = 3;

/** The places where replicas have come to rest. Those on one flat ridge or plateau make one cluster. */
export class Summits {
  /** The places that lie on flat tops. */
  readonly flatPlaces: number[] = [];

  private readonly places: PointIndex;
  private readonly landscape: SummedLandscape;
  /** A forest over the places, with one tree a cluster. */
  private readonly parents: number[] = [];
  private readonly flats: PointIndex;
  private readonly flatHeights: number[] = [];
  private readonly between: Float64Array;

  constructor(landscape: SummedLandscape) {
    const d = landscape.gradient.length;
    this.landscape = landscape;
    this.places = new PointIndex(d, sameSummit, 0.5);
    this.flats = new PointIndex(d, plateauReach);
    this.between = new Float64Array(d);
  }

  get count(): number {
    return this.places.count;
  }

  /** The places, interleaved. */
  get points(): Float64Array {
    return this.places.points;
  }

  /** The known place at x, or −1. */
  find(x: Float64Array): number {
    return this.places.nearest(x);
  }

  /** The place of a replica that rests at x, where the landscape was last evaluated. It is added if it is new. */
  rest(x: Float64Array, flat: boolean): number {
    const known = this.find(x);
    if (known >= 0) return known;
    const place = this.places.add(x);
    this.parents.push(place);
    if (!flat) return place;
    const {height} = this.landscape;
    this.flats.nearest(x, 0, (other) => {
      const root = this.root(this.flatPlaces[other]);
      const own = this.root(place);
      if (root !== own && this.isLevel(x, height, other)) this.parents[Math.max(root, own)] = Math.min(root, own);
    });
    this.flats.add(x);
    this.flatPlaces.push(place);
    this.flatHeights.push(height);
    return place;
  }

  /** The first place of the cluster that holds this one. */
  root(place: number): number {
    const {parents} = this;
    while (parents[place] !== place) place = parents[place] = parents[parents[place]];
    return place;
  }

  /** Whether no real dip parts x from a flat place. A curved ridge lies a little to the side of the straight line. */
  private isLevel(x: Float64Array, height: number, other: number): boolean {
    const {between, landscape} = this;
    const d = x.length;
    if (Math.abs(height - this.flatHeights[other]) > flatCurvature) return false;
    if (squaredDistance(x, 0, this.flats.points, other * d, d) < 1) return true;
    for (let k = 0; k < d; k++) between[k] = (x[k] + this.flats.points[other * d + k]) / 2;
    landscape.evaluate(between);
    const gain = landscape.gradient.reduce((sum, slope) => sum + slope * slope, 0);
    return landscape.height + Math.min(gain, 0.05) > height - flatCurvature;
  }
}
