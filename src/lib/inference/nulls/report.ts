import {sizeFree, statisticInfo, type StatisticKey, statisticKeys} from "../../voronoi/keys.js";
import type {VoronoiStatistics} from "../../voronoi/statistics.js";
import {type ClassicalKey, classicalKeys} from "../classical/keys.js";
import type {ClassicalResult} from "../classical/report.js";
import {type MonteCarloTest, monteCarloTest} from "../monte-carlo.js";
import type {AnalysisOptions, NullSettings} from "../options.js";
import {type Verdict, verdict, verdictStatistic} from "../verdict.js";
import type {Batch, NullJob} from "./simulate.js";

export type TestKey = StatisticKey | ClassicalKey;

/** `mean` and `sd` are on the scale of the statistic itself, and `excess` on that of its size-free form. */
export interface NullTest extends MonteCarloTest {
  /** With `keepSimulated`: the observed and the simulated values, in the size-free form. */
  observed?: number;
  simulated?: number[];
}

/** A sample's tests, as plain JSON. A test that could not be made is null, and `reasons` says why. */
export interface NullResult extends NullSettings, Partial<Record<TestKey, NullTest | null>> {
  /** Under `ssi`, given or estimated. */
  hardCore?: number;
  /** Under `poisson` and `ssi`, the points that stay in place because the window or hard core was estimated from them. */
  held?: number;
  /** The steps in x and y to which the simulations were rounded, when the data's duplicates come from rounding. */
  rounding?: [number, number];
  verdict: Verdict | null;
  reasons: Partial<Record<TestKey | "verdict", string>>;
}

function describePlan({plan}: NullJob): Partial<NullResult> {
  if (plan.model === "labels") return {};
  const {hardCore, held, rounding} = plan;
  return {
    ...(hardCore !== undefined && {hardCore}),
    held: held.length / 2,
    ...(rounding && {rounding: rounding.steps})
  };
}

/** Tests every statistic that the sample has against its simulations. */
export function reportNull(
  observed: VoronoiStatistics & {classical?: ClassicalResult},
  batch: Batch,
  job: NullJob | undefined,
  settings: NullSettings,
  options: AnalysisOptions
): NullResult {
  const reasons: NullResult["reasons"] = {};
  const tests: Partial<Record<TestKey, NullTest | null>> = {};
  const [simulations, failure] =
    "reason" in batch ? [[], batch.reason] : [batch, "No simulated pattern has this statistic."];
  function run(key: TestKey, value: number | null, values: (number | null)[], missing?: string): NullTest | null {
    // The observed statistic exists, so it is set against the simulations in which it exists too.
    const simulated = values.filter((other) => other !== null);
    if (value === null || simulated.length === 0) {
      reasons[key] = missing ?? failure;
      return (tests[key] = null);
    }
    return (tests[key] = {
      ...monteCarloTest(value, simulated),
      ...(options.keepSimulated && {observed: value, simulated})
    });
  }

  statisticKeys.forEach((key, k) => {
    if (!(key in observed)) return;
    const test = run(
      key,
      sizeFree(key, observed),
      simulations.map(({values}) => values[k]),
      observed.reasons[key]
    );
    if (!test) return;
    // Each size-free form is a rising straight line, so it can be undone at the observed size.
    const [offset, atOne] = [0, 1].map((value) => statisticInfo[key].sizeFree(value, observed));
    test.mean = (test.mean - offset) / (atOne - offset);
    if (test.sd !== null) test.sd /= atOne - offset;
  });
  const {classical} = observed;
  if (classical) {
    for (const key of classicalKeys) {
      run(
        key,
        classical[key],
        simulations.map((other) => other.classical!.values[key]),
        classical.reasons[key]
      );
    }
  }

  const main = verdictStatistic(options);
  if (!tests[main]) reasons.verdict = reasons[main];
  return {...settings, ...(job && describePlan(job)), verdict: verdict(tests, settings, options), ...tests, reasons};
}
