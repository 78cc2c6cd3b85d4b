/** A task whose module is loaded when it first runs, so that a page fetches only the code that it uses. */
function lazily<Args extends unknown[], Result>(load: () => Promise<(...args: Args) => Result>) {
  return async (...args: Args) => (await load())(...args);
}

/** The work behind a dataset page. */
export const datasetTasks = {
  tileSample: lazily(async () => (await import("./dataset-parts.js")).tileSample),
  placeSample: lazily(async () => (await import("./dataset-parts.js")).placeSample),
  sampleStatistics: lazily(async () => (await import("./sample-statistics.js")).sampleStatistics),
  clusterSites: lazily(async () => (await import("../parzen/clustering/cluster.js")).clusterSites),
  extrema: lazily(async () => (await import("../parzen/scale-space/extrema.js")).extrema)
};

export type DatasetTasks = typeof datasetTasks;
