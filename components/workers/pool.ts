import {wrap} from "comlink";
import type {Runner, TaskSet} from "../../src/lib/execution.js";

/** A cancelled task may run on for this long, since a short one ends sooner than a new worker starts. */
const GRACE_MILLISECONDS = 400;

interface Member {
  worker: Worker;
  call(name: string, args: unknown[]): Promise<unknown>;
}

export interface WorkerPool<Tasks extends TaskSet> extends Runner<Tasks> {
  /** Ends the idle workers, and frees what they hold. */
  close(): void;
}

function hire(url: string | URL): Member {
  const worker = new Worker(url, {type: "module"});
  const remote = wrap<(name: string, args: unknown[]) => unknown>(worker);
  let broken: Error | undefined;
  let fail: (error: Error) => void;
  worker.onerror = ({message}) => fail((broken = new Error(message || "A worker did not load. Reload the page.")));
  const call = (name: string, args: unknown[]) =>
    new Promise((resolve, reject) => {
      fail = reject;
      if (broken) reject(broken);
      else remote(name, args).then(resolve, reject);
    });
  return {worker, call};
}

/**
 * A runner over Web Workers, which start when they are needed. `url` is a module that calls `serveTasks`, given as
 * `import.meta.resolve("./my-worker.js")`. An aborted task rejects at once, and its worker is ended if it goes on.
 */
export function workerPool<Tasks extends TaskSet>(
  url: string | URL,
  size = Math.min(globalThis.navigator?.hardwareConcurrency || 2, 8)
): WorkerPool<Tasks> {
  const idle: Member[] = [];
  const queue = new Set<() => Promise<void>>();
  let busy = 0;

  function advance() {
    for (const job of queue) {
      if (busy === size) return;
      queue.delete(job);
      busy++;
      void job().then(() => {
        busy--;
        advance();
      });
    }
  }

  return {
    size,
    close: () => idle.splice(0).forEach(({worker}) => worker.terminate()),
    run: (name, args, signal) =>
      new Promise<never>((resolve, reject) => {
        signal?.throwIfAborted();
        let giveUp: (() => void) | undefined;
        async function job() {
          const member = idle.pop() ?? hire(url);
          const ended = await new Promise<boolean>((settle) => {
            giveUp = () => setTimeout(settle, GRACE_MILLISECONDS, false);
            const result = member.call(name, args) as Promise<never>;
            void result.then(resolve, reject).then(() => settle(true));
          });
          signal?.removeEventListener("abort", abort);
          if (ended) idle.push(member);
          else member.worker.terminate();
        }
        function abort() {
          queue.delete(job);
          giveUp?.();
          reject(signal!.reason);
        }
        signal?.addEventListener("abort", abort, {once: true});
        queue.add(job);
        advance();
      })
  };
}
