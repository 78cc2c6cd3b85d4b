import {isExplained} from "../errors.js";
import {sweep} from "../parzen/scale-space/sweep.js";
import {type Run, type SampleResult, statisticsOf, sweepOf, tilingOf} from "./dataset.js";

/**
 * The tiling, statistics and scale sweep of a sample. A part that the sample cannot have, such as a sweep of no points,
 * is left out, and asking for it again throws the reason. It costs one tiling and 32 clusterings.
 */
export async function completeResult(result: SampleResult, run: Run): Promise<SampleResult> {
  const passOver = (error: unknown) => (isExplained(error) ? undefined : Promise.reject(error));
  if (result.sample.dimension === 2) {
    await statisticsOf(result, run);
    await tilingOf(result, run).catch(passOver);
  }
  await sweepOf(result, result.options.method ?? "shape", run, sweep).catch(passOver);
  return result;
}
