import type {TaskSet} from "../../lib/execution.js";

export interface Request {
  name: string;
  args: never[];
}

/** An error is sent in parts, because cloning one drops its name. */
export type Reply = {value: unknown} | {error: {name: string; message: string; stack?: string}};

/** The default export for a worker module that runs `tasks`. */
export function serve(tasks: TaskSet): (request: Request) => Promise<Reply> {
  return async ({name, args}) => {
    try {
      return {value: await tasks[name](...args)};
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      return {error: {name: error.name, message: error.message, stack: error.stack}};
    }
  };
}
