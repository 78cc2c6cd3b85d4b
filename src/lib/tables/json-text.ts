import {InputError} from "../errors.js";
import type {Source} from "./types.js";

/** The value in a small JSON file. */
export async function readJson(source: Source): Promise<unknown> {
  const text = new TextDecoder().decode(await source.slice(0, source.size).arrayBuffer());
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `${source.name} is not valid JSON (${(error as Error).message}). Correct it or save it again.`
    );
  }
}
