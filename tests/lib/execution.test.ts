import {expect, test} from "vitest";
import {inlineRunner, spread} from "../../src/lib/execution.js";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test("spread keeps the order of its items and reports each", async () => {
  const seen = [];
  const results = await spread("items", [9, 1, 5], (ms) => pause(ms).then(() => ms), {
    runner: {size: 3},
    onProgress: ({done}) => seen.push(done)
  });
  expect(results).toEqual([9, 1, 5]);
  expect(seen).toEqual([0, 1, 2, 3]);
});

test("spread starts nothing after an abort", async () => {
  const controller = new AbortController();
  const started = [];
  const work = async (item) => (started.push(item), controller.abort());
  await expect(spread("items", [1, 2, 3], work, {signal: controller.signal})).rejects.toThrow(/abort/);
  expect(started).toEqual([1]);
});

test("the inline runner calls a task by name", async () => {
  expect(await inlineRunner({add: (a, b) => a + b}).run("add", [2, 3])).toBe(5);
});
