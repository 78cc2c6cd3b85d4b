import {analyseSummaries} from "../../src/lib/analysis/summaries.js";
import {type Tasks, tasks} from "../../src/lib/analysis/tasks.js";
import type {AnalysisOptions} from "../../src/lib/inference/options.js";
import type {PlanarSample} from "../../src/lib/inference/survey.js";
import {coordinate} from "./jobs.js";
import {serveTasks} from "./serve.js";

const pageTasks = {
  ...tasks,
  summaries: (channel: string, samples: PlanarSample[], options: AnalysisOptions) =>
    coordinate<Tasks, Awaited<ReturnType<typeof analyseSummaries>>>(channel, (execution) =>
      analyseSummaries(samples, options, execution)
    )
};

export type PageTasks = typeof pageTasks;

serveTasks(pageTasks);
