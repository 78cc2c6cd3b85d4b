// The public entry `basinscope/node`: what needs the disk or threads.
import type {Tasks} from "../lib/analysis/tasks.js";
import type {Execution} from "../lib/execution.js";
import {withLibraryRunner} from "./support/jobs.js";

export {fileSource} from "./source.js";

/** Lends `work` an `execution` with `jobs` worker threads (by default, one a core), which stop when `work` ends. */
export function withThreads<Result>(
  work: (execution: Execution<Tasks>) => Promise<Result>,
  jobs?: number
): Promise<Result> {
  return withLibraryRunner((runner) => work({runner}), jobs);
}
