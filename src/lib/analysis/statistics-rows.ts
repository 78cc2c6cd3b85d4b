import {classicalKeys, curveKeys} from "../inference/classical/keys.js";
import type {TestKey} from "../inference/nulls/report.js";
import {statisticKeys} from "../voronoi/keys.js";
import type {SampleStatistics} from "./sample-statistics.js";

/** Every key that a test can have, in the order in which they are shown. */
export const testKeys: TestKey[] = [...statisticKeys, ...classicalKeys];

/** Each distinct reason for a missing statistic or test, with the keys that it explains. */
export function missingReasons(result: SampleStatistics): Map<string, string[]> {
  const keysOf = new Map<string, string[]>();
  const {verdict: _, ...untested} = result.null?.reasons ?? {};
  for (const [key, reason] of Object.entries({...untested, ...result.reasons, ...result.classical?.reasons})) {
    keysOf.set(reason, [...(keysOf.get(reason) ?? []), key]);
  }
  return keysOf;
}

/** One flat row a sample, for CSV. A test adds the columns `key_mean`, `key_sd`, `key_excess`, `key_z` and `key_p`. */
export function statisticsRows(results: SampleStatistics[]): Record<string, unknown>[] {
  return results.map((result) => {
    const {window, reasons: _, classical, null: tests, ...flat} = result;
    const row: Record<string, unknown> = {...flat, window: window.kind, windowArea: window.area};
    if (classical) for (const key of classicalKeys) row[key] = classical[key];
    if (tests) {
      const {model, simulations, seed, hardCore = null, verdict} = tests;
      Object.assign(row, {null: model, simulations, seed}, model === "ssi" && {hardCore}, {
        verdict: verdict?.finding ?? null
      });
      for (const key of testKeys.filter((key) => key in tests)) {
        for (const part of ["mean", "sd", "excess", "z", "p"] as const)
          row[`${key}_${part}`] = tests[key]?.[part] ?? null;
      }
      for (const key of curveKeys)
        if (classical && key in classical) row[`${key}_p`] = classical[key]?.envelope?.p ?? null;
    }
    return {...row, reasons: [...missingReasons(result).keys()].join(" ")};
  });
}
