import {readFileSync, readdirSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {expect, test} from "vitest";
import {installReport} from "../../../src/cli/support/report-folder.js";
import {basinscope, scratch} from "../run.js";

test("a folder that report did not make is refused, and left as it was", () => {
  const folder = scratch({"thesis.tex": "years of work"});
  const {status, stderr} = basinscope("report", "data/cells", "--out", folder);
  expect([status, readdirSync(folder)]).toEqual([1, ["thesis.tex"]]);
  expect(stderr).toMatch(/did not make/);
});

test("a second report replaces the first one's files, and keeps the user's", async () => {
  const out = join(scratch(), "report");
  await installReport(scratch({"index.html": "first", "old.js": ""}), out);
  writeFileSync(join(out, "CNAME"), "mine");
  await installReport(scratch({"index.html": "second", "new.js": ""}), out);
  expect(readdirSync(out).sort()).toEqual([".basinscope-report", "CNAME", "index.html", "new.js"]);
  await expect(installReport(scratch({"index.html": "third", CNAME: "theirs"}), out)).rejects.toThrow(/CNAME/);
  expect(["index.html", "CNAME"].map((name) => readFileSync(join(out, name), "utf8"))).toEqual(["second", "mine"]);
});
