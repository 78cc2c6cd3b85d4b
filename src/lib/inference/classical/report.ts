import {type Envelope, globalEnvelope} from "../envelope.js";
import {type ClassicalKey, classicalKeys, type CurveKey, curveKeys} from "./keys.js";
import type {ClassicalMeasures, ClassicalRadii} from "./measure.js";
import {listRadii} from "./radii.js";

/** A summary function, with its global envelope when a null model was simulated. */
export interface Curve {
  r: number[];
  observed: number[];
  envelope?: Envelope;
}

/** The classical statistics as plain JSON. One that does not exist is null, and `reasons` says why. */
export interface ClassicalResult extends Record<ClassicalKey, number | null>, Partial<Record<CurveKey, Curve | null>> {
  reasons: Partial<Record<ClassicalKey | CurveKey, string>>;
}

const tooFew = "There are fewer than two positions.";

const whyNot: Record<ClassicalKey | CurveKey, string> = {
  clarkEvans: "No point is nearer to a neighbour than to the window's edge.",
  kozachenkoLeonenkoEntropy: tooFew,
  quadratEntropy: tooFew,
  polygonSideEntropy: "There are no basins.",
  L: tooFew,
  G: tooFew,
  crossL: "No point of the second type lies in the window."
};

/** The result of a pattern that has none of the statistics. */
export function noClassical(reason: string, pair: boolean): ClassicalResult {
  const keys = [...classicalKeys, ...curveKeys.filter((key) => pair || key !== "crossL")];
  const reasons = Object.fromEntries(keys.map((key) => [key, reason]));
  return {...Object.fromEntries(keys.map((key) => [key, null])), reasons} as ClassicalResult;
}

/** The observed measures, with envelopes from the simulated ones if there are any. */
export function reportClassical(
  {values, curves}: ClassicalMeasures,
  radii: ClassicalRadii,
  simulated: ClassicalMeasures[]
): ClassicalResult {
  const result: ClassicalResult = {...values, reasons: {}};
  for (const key of curveKeys) {
    const curve = curves[key];
    if (curve === undefined) continue;
    const others = simulated.flatMap((other) => other.curves[key] ?? []);
    result[key] = curve && {
      r: Array.from(listRadii(radii[key])),
      observed: Array.from(curve),
      ...(others.length > 0 && {envelope: globalEnvelope(curve, others)})
    };
  }
  for (const key of [...classicalKeys, ...curveKeys]) if (result[key] === null) result.reasons[key] = whyNot[key];
  return result;
}
