import {ConvergenceError} from "../../errors.js";
import {fromLandscape, type ScaledSites} from "./landscape.js";
import type {Objective} from "./methods.js";
import {type Accuracy, Replica} from "./replica.js";
import {SummedLandscape} from "./summed.js";
import {sameSummit, Summits} from "./summits.js";

/** The most evaluations for one replica. */
export const maxSteps = 100_000;

/** Modes are located to this many σ. */
export const polish = 1e-5;

export const exactAccuracy: Accuracy = {error: 1e-4, stride: 0.1};
const usualAccuracy: Accuracy = {error: 0.01, stride: 0.5};

/** Sends replicas up one objective at one scale, and keeps the summits that they reach. */
export class Climber {
  readonly sites: ScaledSites;
  readonly summits: Summits;
  readonly replica: Replica;
  private readonly summed: SummedLandscape;

  /** With `exact`, no term above rounding is left out of a sum and steps are a hundred times more accurate. */
  constructor(sites: ScaledSites, objective: Objective, exact = false) {
    this.sites = sites;
    this.summed = new SummedLandscape(sites, objective, exact ? 45 : undefined);
    this.summits = new Summits(this.summed);
    this.replica = new Replica(sites.dimension, exact ? exactAccuracy : usualAccuracy);
  }

  /** The resting place of the replica that starts at `starts[offset]`. */
  climb(starts: Float64Array, offset: number): number {
    const {replica, summits, summed} = this;
    const {position} = replica;
    for (let k = 0; k < position.length; k++) position[k] = starts[offset + k];
    let outcome = replica.flow(summed, sameSummit, maxSteps);
    if (outcome === "peak") {
      const known = summits.find(position);
      if (known >= 0) return known;
    }
    if (outcome !== "tired") outcome = replica.flow(summed, polish, maxSteps);
    if (outcome !== "tired") return summits.rest(position, outcome === "flat");
    const start = fromLandscape(this.sites, starts.subarray(offset, offset + position.length));
    throw new ConvergenceError(
      `At σ = ${this.sites.sigma}, the replica from (${start.join(", ")}) was still moving after ${maxSteps} steps. Try another σ or method.`
    );
  }

  /** The resting place of a replica from each start. */
  climbAll(starts: Float64Array): Int32Array {
    const d = this.sites.dimension;
    const places = new Int32Array(starts.length / d);
    for (let i = 0; i < places.length; i++) places[i] = this.climb(starts, i * d);
    return places;
  }
}
