import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {expect, onTestFinished, test} from "vitest";
import {navigation} from "../../../scripts/site/navigation.js";

test("front matter puts pages and sections in order", () => {
  const root = mkdtempSync(join(tmpdir(), "basinscope-navigation-"));
  onTestFinished(() => rmSync(root, {recursive: true}));
  const pages = {
    index: "title: Home",
    last: "title: Last\norder: 99",
    mine: "title: Mine",
    hidden: "toc: false",
    "lone/index": "title: Lone\norder: 1",
    "parzen/a": "title: Second\norder: 10",
    "parzen/b": "title: First\norder: 2",
    "sets/[id]": "title: A set"
  };
  for (const [path, matter] of Object.entries(pages)) {
    mkdirSync(join(root, path, ".."), {recursive: true});
    writeFileSync(join(root, `${path}.md`), `---\n${matter}\n---\n`);
  }
  expect(navigation(root)).toMatchObject([
    {name: "Lone", path: "/lone/index"},
    {name: "Parzen fields", pages: [{name: "First"}, {name: "Second"}]},
    {name: "Mine", path: "/mine"},
    {name: "Last"}
  ]);
});
