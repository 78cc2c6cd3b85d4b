/** Every task that a worker of the command line, a loader or a page can run. */
export const tasks = {};

export type Tasks = typeof tasks;
