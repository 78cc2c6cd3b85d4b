import {execFileSync} from "node:child_process";
import {existsSync, readFileSync, readdirSync, symlinkSync} from "node:fs";
import {dirname, join} from "node:path";
import {expect, test} from "vitest";
import {version} from "../src/lib/version.js";
import {bin, root, scratch} from "./cli/run.js";

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : []))
];
const read = (page) => readFileSync(join(root, page), "utf8");

// A block marked `sh` runs as written. One that stands for the reader's own files is marked `text`.
const examples = pages.flatMap((page) =>
  Array.from(read(page).matchAll(/```sh\n(.*?)```/gs), ([, code]) => [page, code]).filter(([, code]) =>
    /^\s*(npx )?basinscope /m.test(code)
  )
);

test.each(examples)("a shell example of %s runs", (_, code) => {
  const cwd = scratch();
  symlinkSync(join(root, "data"), join(cwd, "data"));
  const script = `npx() { shift; node "$BIN" "$@"; }\n${code}`;
  expect(() =>
    execFileSync("bash", ["-euo", "pipefail", "-c", script], {
      cwd,
      env: {...process.env, BIN: bin},
      stdio: "pipe",
      maxBuffer: 2 ** 28
    })
  ).not.toThrow();
});

test.each(pages)("the links of %s lead somewhere", (page) => {
  const anchors = (file) =>
    Array.from(read(file).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-")
    );
  const broken = Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("every file that states the version agrees", () => {
  expect(JSON.parse(read("package.json")).version).toBe(version);
  expect(read("CITATION.cff")).toContain(`version: ${version}\n`);
  expect(read("CHANGELOG.md")).toContain(`## ${version}\n`);
});
