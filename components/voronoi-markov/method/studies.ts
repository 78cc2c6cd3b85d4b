import type {Studies, StudyTasks} from "../../../src/lib/voronoi/studies/tasks.js";
import {workerPool} from "../../kit.js";

/** A loader's file. */
export interface Saved<Content> {
  json(): Promise<Content>;
}

const pool = workerPool<StudyTasks>(import.meta.resolve("./worker.js"), 1);
const runs = new Map<string, Promise<unknown>>();

/** A study by its seed: the saved one for seed 1, and any other run once in a worker. */
export function study<Name extends keyof Studies>(saved: Saved<Studies>, name: Name, seed: number) {
  const key = `${name} ${seed}`;
  if (!runs.has(key)) {
    runs.set(key, seed === 1 ? saved.json().then((all) => all[name]) : pool.run<keyof Studies>(name, [seed]));
  }
  return runs.get(key) as Promise<Studies[Name]>;
}
