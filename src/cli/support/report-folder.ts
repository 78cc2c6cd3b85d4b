// A report's folder lists the files that basinscope put there. No other file in it is ever changed.
import {createReadStream, existsSync, readFileSync, readdirSync, statSync} from "node:fs";
import {mkdir, rm} from "node:fs/promises";
import {dirname, join} from "node:path";
import {InputError} from "../../lib/errors.js";
import {writeAtomically} from "./destination.js";

const LIST = ".basinscope-report";

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, {recursive: true, encoding: "utf8"});
  return names.filter((name) => statSync(join(folder, name), {throwIfNoEntry: false})?.isFile());
}

/** The files of the report that is in `folder`. Throws unless the folder is new, empty or an earlier report. */
export function earlierReport(folder: string): Set<string> {
  if (!existsSync(folder)) return new Set();
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file. Give a new or empty folder.`);
  if (existsSync(join(folder, LIST))) return new Set(readFileSync(join(folder, LIST), "utf8").split("\n"));
  if (readdirSync(folder).length === 0) return new Set();
  throw new InputError(
    `${folder} holds files that basinscope report did not make, so it is left alone. Give a new or empty folder.`
  );
}

/** Copies the site at `built` into `folder`, and removes what only the earlier report needed. */
export async function installReport(built: string, folder: string): Promise<void> {
  const earlier = earlierReport(folder);
  // Pages go last: they name the other files by their hashes, so a run that is cut short leaves pages that work.
  const files = filesIn(built).sort((a, b) => Number(a.endsWith(".html")) - Number(b.endsWith(".html")));
  const taken = files.find((name) => !earlier.has(name) && existsSync(join(folder, name)));
  if (taken)
    throw new InputError(`The report would replace ${join(folder, taken)}, which it did not make. Move that file.`);
  await mkdir(folder, {recursive: true});
  await writeAtomically(join(folder, LIST), [...earlier, ...files].join("\n"));
  for (const name of files) {
    await mkdir(dirname(join(folder, name)), {recursive: true});
    await writeAtomically(join(folder, name), createReadStream(join(built, name)));
    earlier.delete(name);
  }
  for (const name of filesIn(folder)) if (earlier.has(name)) await rm(join(folder, name));
  await writeAtomically(join(folder, LIST), files.join("\n"));
}
