import {afterEach, expect, test, vi} from "vitest";
import {following, latest} from "../../../components/workers/latest.js";
import {workerPool} from "../../../components/workers/pool.js";

vi.mock("comlink", () => ({wrap: (worker) => (name, args) => worker.tasks[name](...args)}));
afterEach(() => vi.useRealTimers());

function pool(size) {
  vi.useFakeTimers();
  const workers = [];
  vi.stubGlobal(
    "Worker",
    class {
      tasks = {wait: (time) => new Promise((resolve) => setTimeout(resolve, time, time))};
      terminate = vi.fn();
      constructor() {
        workers.push(this);
      }
    }
  );
  return {runner: workerPool("worker.js", size), workers};
}

test("no more workers start than the pool's size", async () => {
  const {runner, workers} = pool(2);
  const results = Promise.all([30, 10, 20, 5].map((time) => runner.run("wait", [time])));
  await vi.runAllTimersAsync();
  expect(await results).toEqual([30, 10, 20, 5]);
  expect(workers).toHaveLength(2);
});

test.each([
  [100, 0],
  [60_000, 1]
])("a cancelled task of %i ms rejects at once, and ends %i workers", async (time, ended) => {
  const {runner, workers} = pool(1);
  const controller = new AbortController();
  const [running, queued] = [time, time].map((length) => runner.run("wait", [length], controller.signal));
  const next = runner.run("wait", [1]);
  controller.abort();
  for (const task of [running, queued]) await expect(task).rejects.toThrow(/abort/);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await next).toBe(1);
  expect(workers[0].terminate).toHaveBeenCalledTimes(ended);
});

test("a worker that does not load fails its task", async () => {
  const {runner, workers} = pool(1);
  const task = runner.run("wait", [10]);
  workers[0].onerror({});
  await expect(task).rejects.toThrow("did not load");
});

test("latest keeps the last call, and following runs once more for many calls", async () => {
  const double = latest(async (_signal, x) => 2 * x);
  expect(await Promise.all([double(1), double(2)])).toEqual([undefined, 4]);
  const work = vi.fn(async () => {});
  const follow = following(work);
  await Promise.all([follow(), follow(), follow()]);
  expect(work).toHaveBeenCalledTimes(2);
});
