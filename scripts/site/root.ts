import {copyFileSync, lstatSync, mkdirSync, readlinkSync, rmSync, statSync, symlinkSync} from "node:fs";
import {createRequire} from "node:module";
import {dirname, join, resolve, sep} from "node:path";
import {projectRoot} from "./paths.js";

const pagesFolder = join(projectRoot, "src/site");

function link(target: string, path: string): void {
  if (lstatSync(path, {throwIfNoEntry: false})) {
    if (resolve(dirname(path), readlinkSync(path)) === resolve(target)) return;
    rmSync(path);
  }
  mkdirSync(dirname(path), {recursive: true});
  symlinkSync(target, path, "junction");
}

/** Framework serves nothing outside its root, so the components and the library are linked into it. */
function linkSources(root: string): string {
  link(join(projectRoot, "components"), join(root, "components"));
  link(join(projectRoot, "src/lib"), join(root, "src/lib"));
  return root;
}

/** Framework's root for the whole site. */
export function wholeRoot(): string {
  return linkSources(pagesFolder);
}

/** A root under `work` that holds only the named files and folders of src/site. The first is also the home page. */
export function partialRoot(work: string, pages: string[]): string {
  const root = join(resolve(work), "site");
  mkdirSync(root, {recursive: true});
  for (const name of [...pages, "style.css"]) {
    const source = join(pagesFolder, name);
    if (statSync(source).isDirectory()) link(source, join(root, name));
    else copyFileSync(source, join(root, name));
  }
  copyFileSync(join(pagesFolder, pages[0]), join(root, "index.md"));
  const dependency = createRequire(import.meta.url).resolve("@observablehq/plot");
  link(dependency.slice(0, dependency.lastIndexOf(`${sep}@observablehq${sep}`)), join(resolve(work), "node_modules"));
  return linkSources(root);
}
