import {sweepTasks} from "../parzen/scale-space/sweep.js";

/** The clustering work that runs in workers. */
export const clusterTasks = {...sweepTasks};
