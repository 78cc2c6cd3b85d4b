import {execFileSync} from "node:child_process";
import {mkdtempSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {afterAll, expect, test, vi} from "vitest";
import {memo} from "../../../scripts/site/memo.js";

const folder = mkdtempSync(join(tmpdir(), "basinscope-memo-"));
vi.stubEnv("BASINSCOPE_MEMO", join(folder, "memo"));
afterAll(() => rmSync(folder, {recursive: true}));

test("equal inputs are computed once, and typed arrays survive", async () => {
  let runs = 0;
  const run = (inputs) => memo(import.meta.url, inputs, () => Float64Array.of(++runs));
  expect(await run({a: Float64Array.of(1, 2)})).toEqual(Float64Array.of(1));
  expect(await run({a: Float64Array.of(0, 1, 2).subarray(1)})).toEqual(Float64Array.of(1));
  const others = [Float64Array.of(1, 3), Float32Array.of(1, 2), NaN, Infinity, null, new Map([[1, 2]]), new Map()];
  for (const a of others) await run({a});
  expect(runs).toBe(1 + others.length);
});

test("a change to a module that the caller imports indirectly is a new key", () => {
  const source = new URL("../../../scripts/site/memo.ts", import.meta.url);
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  writeFileSync(join(folder, "middle.ts"), 'export {value} from "./deep.js";');
  writeFileSync(
    join(folder, "loader.ts"),
    `import {memo} from "${source}"; import {value} from "./middle.js";
    console.log(await memo(import.meta.url, [], () => value));`
  );
  for (const value of ["old", "new"]) {
    writeFileSync(join(folder, "deep.ts"), `export const value = "${value}";`);
    expect(String(execFileSync(process.execPath, ["--import", "tsx", join(folder, "loader.ts")])).trim()).toBe(value);
  }
});
