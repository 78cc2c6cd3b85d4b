import {summariseSample} from "../cohort/summary.js";

/** The part of `analyseCohort` that can run in a worker. */
export const cohortTasks = {summariseSample};

export type CohortTasks = typeof cohortTasks;
