import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import {mean, sum, variance} from "d3-array";

/** The mean of one group less the mean of another. */
export interface Contrast {
  effect: number;
  interval: [number, number];
  /** Hedges' g: the effect in pooled standard deviations. Null when the values do not vary. */
  standardised: number | null;
}

/**
 * The mean of `second` less the mean of `first`, each a map from patient to value with two patients or more. The
 * interval is Welch's when the groups share no patient and the paired one when they share all; a partial overlap lies
 * between the two. It misses the true difference with probability `alpha`.
 */
export function contrast(first: Map<string, number>, second: Map<string, number>, alpha = 0.05): Contrast {
  const [a, b] = [first, second].map((group) => ({
    n: group.size,
    mean: mean(group.values())!,
    variance: variance(group.values())!,
    group
  }));
  const effect = b.mean - a.mean;
  const patients = new Set([...first.keys(), ...second.keys()]);
  const influence = ({group, mean, n}: typeof a, patient: string) =>
    ((group.get(patient) ?? mean) - mean) / Math.sqrt(n * (n - 1));
  const squaredError = sum(patients, (patient) => (influence(b, patient) - influence(a, patient)) ** 2);
  const freedom =
    patients.size < a.n + b.n
      ? Math.min(a.n, b.n) - 1
      : squaredError ** 2 / sum([a, b], ({variance, n}) => (variance / n) ** 2 / (n - 1));
  const reach = squaredError > 0 ? tQuantile(1 - alpha / 2, freedom) * Math.sqrt(squaredError) : 0;
  const pooledFreedom = a.n + b.n - 2;
  const pooled = Math.sqrt(((a.n - 1) * a.variance + (b.n - 1) * b.variance) / pooledFreedom);
  return {
    effect,
    interval: [effect - reach, effect + reach],
    standardised: pooled > 0 ? (effect / pooled) * (1 - 3 / (4 * pooledFreedom - 1)) : null
  };
}
