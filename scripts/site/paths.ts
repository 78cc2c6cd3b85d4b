import {existsSync, readdirSync} from "node:fs";
import {join} from "node:path";
import {projectRoot} from "../../src/cli/support/project.js";

export {projectRoot};

/** The datasets that the site shows. Loaders are separate processes, so the config tells them by the environment. */
export function dataFolder(): string {
  return process.env.BASINSCOPE_DATA ?? join(projectRoot, "data");
}

/** Where loaders keep the results that outlive a build. */
export function memoFolder(): string {
  return process.env.BASINSCOPE_MEMO ?? join(projectRoot, ".cache/memo");
}

/** The files under `folder`, sorted. Hidden names are left out, and links to folders are not followed. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, {withFileTypes: true})
    .filter(({name}) => !name.startsWith("."))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)]))
    .sort();
}

/** Whether a file is a Framework loader, such as `results.json.ts`. */
export function isLoader(path: string): boolean {
  return /\.(?!d\.|claims\.)\w+\.ts$/.test(path);
}
