import type {TaskSet} from "../execution.js";

/**
 * A task whose module is loaded when it first runs, so that a page fetches only the code that it uses. It keeps the
 * task's type, since a runner awaits every result.
 */
function lazily<Task extends TaskSet[string]>(load: () => Promise<Task>): Task {
  return (async (...args: never[]) => (await load())(...args)) as Task;
}

/** The work behind a dataset page. */
export const datasetTasks = {
  tileSample: lazily(async () => (await import("./dataset-parts.js")).tileSample),
  placeSample: lazily(async () => (await import("./dataset-parts.js")).placeSample),
  sampleStatistics: lazily(async () => (await import("./sample-statistics.js")).sampleStatistics),
  climbShare: lazily(async () => (await import("../parzen/clustering/shares.js")).climbShare),
  cluster: lazily(async () => (await import("../parzen/clustering/cluster.js")).cluster),
  clusterSites: lazily(async () => (await import("../parzen/clustering/cluster.js")).clusterSites),
  extrema: lazily(async () => (await import("../parzen/scale-space/extrema.js")).extrema)
};

export type DatasetTasks = typeof datasetTasks;
