import type {analyseSummaries} from "../../src/lib/analysis/summaries.js";
import {hearProgress} from "./jobs.js";
import type {PageTasks} from "./library-worker.js";
import {workerPool} from "./pool.js";

/** Web Workers for the library's tasks, shared by the whole page. */
export const libraryRunner = workerPool<PageTasks>(import.meta.resolve("./library-worker.js"));

/** `analyseSummaries`, with none of its work on the page's thread. */
export const summariesInWorkers: typeof analyseSummaries = (samples, options = {}, {signal, onProgress} = {}) =>
  hearProgress(onProgress, (channel) => libraryRunner.run("summaries", [channel, samples, options], signal));
