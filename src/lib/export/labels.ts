import {analyseClusters, type ClusterAnalysisOptions} from "../analysis/cluster.js";
import {counted} from "../tables/describe.js";
import type {Sample} from "../tables/types.js";
import type {LabelledSample} from "./point-results.js";

/** Each sample with the labels of `basinscope cluster`. A remark gives a σ that was chosen, or why there are no labels. */
export async function labelSamples(
  samples: Sample[],
  options: ClusterAnalysisOptions,
  execution?: Parameters<typeof analyseClusters>[2]
): Promise<(LabelledSample & {remark?: string})[]> {
  const results = await analyseClusters(samples, options, execution);
  return results.map((result, k) => {
    if (!("labels" in result)) return {sample: samples[k], remark: result.reason};
    const remark =
      result.choice && `${counted(result.clusters, "cluster")} at the most stable scale, σ = ${result.sigma}.`;
    return {sample: samples[k], labels: result.labels, remark};
  });
}
