import {completeResult} from "../../src/lib/analysis/dataset-complete.js";
import type {SampleResult} from "../../src/lib/analysis/dataset.js";
import {datasetTasks} from "../../src/lib/analysis/dataset-tasks.js";
import {inlineRunner} from "../../src/lib/execution.js";

/** A small sample goes to one thread whole, and a large one in parts. */
export const publishTasks = {
  ...datasetTasks,
  completeResult: (result: SampleResult) => completeResult(result, {runner: inlineRunner(datasetTasks)})
};
