import {serveTasks} from "../workers/serve.js";
import {exportTasks} from "./export-tasks.js";
import {readingTasks} from "./reading-tasks.js";

const workbenchTasks = {...readingTasks, ...exportTasks};

export type WorkbenchTasks = typeof workbenchTasks;

serveTasks(workbenchTasks);
