import {extrema} from "../parzen/scale-space/extrema.js";
import {clusterTasks} from "./cluster-tasks.js";
import {placeSample, tileSample} from "./dataset-parts.js";
import {sampleStatistics} from "./sample-statistics.js";

/** The work behind a dataset page. */
export const datasetTasks = {...clusterTasks, sampleStatistics, tileSample, placeSample, extrema};

export type DatasetTasks = typeof datasetTasks;
