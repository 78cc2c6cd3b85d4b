import {expose} from "comlink";
import type {TaskSet} from "../../src/lib/execution.js";

/** Makes this Web Worker run `tasks` for a `workerPool`. */
export function serveTasks(tasks: TaskSet): void {
  expose((name: string, args: never[]) => tasks[name](...args));
}
