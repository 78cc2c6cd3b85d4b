import type {Tasks} from "../../src/lib/analysis/tasks.js";
import {workerPool} from "./pool.js";

/** Web Workers for the library's tasks, shared by the whole page. */
export const libraryRunner = workerPool<Tasks>(import.meta.resolve("./library-worker.js"));
