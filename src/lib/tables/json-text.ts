import {InputError} from "../errors.js";
import {readHead} from "./files/bytes.js";
import {limits} from "./limits.js";
import type {Source} from "./types.js";

/** The value in a small JSON file. */
export async function readJson(source: Source): Promise<unknown> {
  const {text, whole} = await readHead(source, limits.jsonBytes);
  if (!whole)
    throw new InputError(
      `${source.name} is over 256 MB, too large for a window or a manifest. Export only the outline.`
    );
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `${source.name} is not valid JSON (${(error as Error).message}). Correct it or save it again.`
    );
  }
}
