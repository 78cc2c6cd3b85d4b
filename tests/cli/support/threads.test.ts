import {join} from "node:path";
import {pathToFileURL} from "node:url";
import {expect, test} from "vitest";
import {withSourceThreads} from "../../../scripts/source-threads.js";
import {scratch} from "../run.js";

test("worker threads return values, and errors with their names", async () => {
  const source = `export const tasks = {
    double: (values: Float64Array) => values.map((value) => 2 * value),
    fail() { throw Object.assign(new Error("no such column"), {name: "InputError"}); }
  };`;
  const module = pathToFileURL(join(scratch({"tasks.ts": source}), "tasks.ts"));
  await withSourceThreads(module, "tasks", async (runner) => {
    expect(await runner.run("double", [Float64Array.of(1, 2)])).toEqual(Float64Array.of(2, 4));
    await expect(runner.run("fail", [])).rejects.toMatchObject({name: "InputError", message: "no such column"});
  });
});
