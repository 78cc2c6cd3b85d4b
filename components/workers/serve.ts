import {expose} from "comlink";
import type {TaskSet} from "../../src/lib/execution.js";

/**
 * Makes this Web Worker run `tasks` for a `workerPool`. A task that is not among them is looked for in `further` sets,
 * which are loaded one by one as need be.
 */
export function serveTasks(tasks: TaskSet, ...further: (() => Promise<TaskSet>)[]): void {
  expose(async (name: string, args: never[]) => {
    let task = tasks[name];
    for (const load of further) task ??= (await load())[name];
    return task(...args);
  });
}
