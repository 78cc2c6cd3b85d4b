// A job such as a sweep does work of its own before and after it spreads its tasks. On the page's thread that would
// freeze a large map, so the whole job goes to one worker, which hires others.
import type {Execution, TaskSet} from "../../src/lib/execution.js";
import {workerPool} from "./pool.js";

/** In a worker: lends `work` a pool of workers like this one, and sends its progress to `channel`. */
export async function coordinate<Tasks extends TaskSet, Result>(
  channel: string,
  work: (execution: Execution<Tasks>) => Promise<Result>
): Promise<Result> {
  const [runner, progress] = [workerPool<Tasks>(location.href), new BroadcastChannel(channel)];
  try {
    return await work({runner, onProgress: (step) => progress.postMessage(step)});
  } finally {
    runner.close();
    progress.close();
  }
}

/** On the page: gives `start` the channel to pass to a task that calls `coordinate`, and listens to it. */
export function hearProgress<Result>(
  onProgress: Execution<TaskSet>["onProgress"],
  start: (channel: string) => Promise<Result>
): Promise<Result> {
  const channel = new BroadcastChannel(`basinscope ${crypto.getRandomValues(new Uint32Array(4))}`);
  channel.onmessage = ({data}) => onProgress?.(data);
  return start(channel.name).finally(() => channel.close());
}
