import {openAsBlob} from "node:fs";
import {readFile, stat} from "node:fs/promises";
import {InputError} from "../lib/errors.js";
import type {Source} from "../lib/tables/types.js";

/** A file as a source for the reader. A pipe is read into memory, since it cannot be read twice. */
export async function fileSource(path: string): Promise<Source> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? new InputError(`${path} does not exist. Check the path.`) : error;
  });
  if (found.isDirectory()) throw new InputError(`${path} is a folder. Give a file in it.`);
  const blob = found.isFile() ? await openAsBlob(path) : new Blob([await readFile(path)]);
  return {name: path, size: blob.size, stream: () => blob.stream(), slice: (start, end) => blob.slice(start, end)};
}
