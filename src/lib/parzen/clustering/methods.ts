import {InputError} from "../../errors.js";
import type {ScalarField} from "../probe.js";

/** What a replica climbs: −V (quantum clustering), log ψ (mean shift) or H. */
export type Method = "shape" | "density" | "weight";

/** Deutsch and Horn's three forms of each method. */
export type Variant = "plain" | "hierarchical" | "blurring";

export const methods: readonly Method[] = ["shape", "density", "weight"];
export const variants: readonly Variant[] = ["plain", "hierarchical", "blurring"];

/** The field whose extrema are each method's modes. */
export const fieldOfMethod: Record<Method, ScalarField> = {shape: "V", density: "logPsi", weight: "H"};

/** The height that a replica climbs, as `logPsi` × log ψ + `V` × V. */
export interface Objective {
  logPsi: number;
  V: number;
}

const objectives: Record<Method, Objective> = {
  shape: {logPsi: 0, V: -1},
  density: {logPsi: 1, V: 0},
  weight: {logPsi: 1, V: 1}
};

/** Throws unless `value` is one of `choices`. */
export function checkChoice<Choice extends string>(name: string, value: Choice, choices: readonly Choice[]): void {
  if (!choices.includes(value)) throw new InputError(`There is no ${name} "${value}". Use ${choices.join(", ")}.`);
}

/** The objective of a method (Eq. 11). */
export function objectiveOf(method: Method): Objective {
  checkChoice("method", method, methods);
  return objectives[method];
}
