import {simulate} from "../inference/nulls/simulate.js";
import type {AnalysisOptions} from "../inference/options.js";
import {type PlanarSample, survey} from "../inference/survey.js";
import {observe, sampleStatistics} from "./sample-statistics.js";

/** The parts of `analyseStatistics` that can run in a worker. */
export const statisticsTasks = {
  sampleStatistics,
  observeSample: (sample: PlanarSample, options: AnalysisOptions) => observe(survey(sample), options),
  simulateNull: simulate
};

export type StatisticsTasks = typeof statisticsTasks;
