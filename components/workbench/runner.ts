import {workerPool} from "../workers/pool.js";
import type {WorkbenchTasks} from "./worker.js";

/** Web Workers that read the reader's files and write the downloads. */
export const runner = workerPool<WorkbenchTasks>(import.meta.resolve("./worker.js"), 2);
