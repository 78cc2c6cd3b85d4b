import {execFileSync} from "node:child_process";
import {createHash} from "node:crypto";
import fc from "fast-check";
import {expect, test} from "vitest";
import {repeatCommand} from "../../../src/lib/export/command.js";
import {formatCsv} from "../../../src/lib/export/csv.js";
import {dissolve} from "../../../src/lib/export/dissolve.js";
import {hashSource} from "../../../src/lib/export/provenance.js";
import {resolveWindow, windowArea} from "../../../src/lib/geometry/window.js";
import {memorySource} from "../../../src/lib/tables/memory-source.js";
import {basins} from "../../../src/lib/voronoi/basins.js";
import {basinPolygons} from "../../../src/lib/voronoi/polygons.js";

test("formulas stay text, and numbers stay numbers", () => {
  const row = {"=a": "=1+1", b: "@SUM(A1)", c: -1.5, d: "-2e3", e: null, f: 'say "x", y', g: " +cmd"};
  expect(formatCsv([row])).toBe(`'=a,b,c,d,e,f,g\n'=1+1,'@SUM(A1),-1.5,-2e3,,"say ""x"", y",' +cmd\n`);
});

test("a shell reads the command back word for word", () => {
  const label = "it's $(echo no) `x` *\n=1";
  const command = repeatCommand("stats", "-my cells.csv", {
    of: label,
    sample: "",
    selfArea: 2,
    skipInvalid: true,
    x: undefined
  });
  const words = execFileSync("sh", ["-c", `printf '%s\\0' ${command}`], {encoding: "utf8"}).split("\0");
  expect(words).toEqual([
    "basinscope",
    "stats",
    "./-my cells.csv",
    "--of",
    label,
    "--sample",
    "",
    "--self-area",
    "2",
    "--skip-invalid",
    ""
  ]);
});

test("the hash is the file's SHA-256", async () => {
  expect((await hashSource(memorySource("a", "x,y"))).sha256).toBe(createHash("sha256").update("x,y").digest("hex"));
});

test("dissolved basins are valid outlines with the basins' area, on a lattice too", () => {
  const place = fc.oneof(
    fc.integer({min: 1, max: 5}),
    fc.integer({min: 1, max: 599}).map((k) => k / 100)
  );
  const property = fc.property(
    fc.array(fc.tuple(place, place, fc.boolean()), {minLength: 4, maxLength: 60, size: "max"}),
    (rows) => {
      const tiling = basins(Float64Array.from(rows.flatMap(([x, y]) => [x, y])), {window: [0, 0, 6, 6]});
      const chosen = [...new Set(rows.flatMap(([, , isIn], i) => (isIn || i === 0 ? [tiling.basinOfRow[i]] : [])))];
      const coordinates = dissolve(chosen.flatMap(basinPolygons(tiling)).flat());
      const area = windowArea(resolveWindow({type: "MultiPolygon", coordinates}, new Float64Array()));
      expect(area).toBeCloseTo(
        chosen.reduce((sum, basin) => sum + tiling.areas[basin], 0),
        9
      );
    }
  );
  fc.assert(property, {seed: 4, numRuns: 150});
});
