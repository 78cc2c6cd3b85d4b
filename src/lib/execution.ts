/** How far a long job has come. */
export interface Progress {
  label: string;
  done: number;
  total: number;
}

/** Named functions whose arguments and results survive structured cloning, so that they can run in a worker. */
export type TaskSet = Record<string, (...args: never[]) => unknown>;

/** Runs tasks by name: on this thread, on Node's worker threads or on Web Workers. */
export interface Runner<Tasks extends TaskSet> {
  /** How many tasks can run at once. It may set how work is cut up, and must never change a result. */
  readonly size: number;
  run<Name extends keyof Tasks & string>(
    name: Name,
    args: Parameters<Tasks[Name]>,
    signal?: AbortSignal
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
}

/** Where a job runs, who hears of its progress and what cancels it. None of it changes the result. */
export interface Execution<Tasks extends TaskSet> {
  runner?: Runner<Tasks>;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A runner that works on the calling thread. */
export function inlineRunner<Tasks extends TaskSet>(tasks: Tasks): Runner<Tasks> {
  return {
    size: 1,
    async run(name, args, signal): Promise<never> {
      signal?.throwIfAborted();
      return tasks[name](...args) as never;
    }
  };
}

/**
 * Maps `items` through `work`, with as many under way as the runner can take, and reports each one that ends. Results
 * keep the order of `items`. After a failure no further item starts.
 */
export async function spread<Item, Result>(
  label: string,
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Result>,
  {runner, signal, onProgress}: Omit<Execution<TaskSet>, "runner"> & {runner?: {size: number}} = {}
): Promise<Result[]> {
  const results: Result[] = [];
  const total = items.length;
  let next = 0;
  let done = 0;
  async function drain() {
    while (next < total) {
      signal?.throwIfAborted();
      const index = next++;
      try {
        results[index] = await work(items[index], index);
      } catch (error) {
        next = total;
        throw error;
      }
      onProgress?.({label, done: ++done, total});
    }
  }
  onProgress?.({label, done, total});
  await Promise.all(Array.from({length: Math.min(runner?.size ?? 1, total)}, drain));
  return results;
}

const handedOver = new WeakMap<object, ArrayBuffer[]>();

/** Marks the arrays of a task's result that nothing else holds, so that a worker may move them instead of copying them. */
export function handOver<Result extends object>(result: Result, arrays: ArrayBufferView[]): Result {
  handedOver.set(result, [...new Set(arrays.map(({buffer}) => buffer as ArrayBuffer))]);
  return result;
}

/** The buffers that `handOver` marked in a result. */
export function movableBuffers(result: unknown): ArrayBuffer[] {
  return (result instanceof Object && handedOver.get(result)) || [];
}
