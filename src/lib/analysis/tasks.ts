import {clusterTasks} from "./cluster-tasks.js";

/** Every task that a worker of the command line, a loader or a page can run. */
export const tasks = {...clusterTasks};

export type Tasks = typeof tasks;
