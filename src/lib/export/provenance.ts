import type {Source} from "../tables/types.js";
import {resultFormat, version} from "../version.js";
import {type Flags, repeatCommand} from "./command.js";

/** An input file, and what `sha256sum` prints for it. */
export interface InputHash {
  file: string;
  sha256: string;
}

/** What made a result. It holds no time or machine, so the same run gives the same bytes. */
export interface Provenance {
  version: string;
  resultFormat: number;
  options: Flags;
  /** Null when nothing was random. */
  seed: number | null;
  inputs: InputHash[];
  command: string;
}

/** The SHA-256 of a source's bytes, streamed. */
export async function hashSource(source: Source): Promise<InputHash> {
  const [{sha256}, {bytesToHex}] = await Promise.all([
    import("@noble/hashes/sha2.js"),
    import("@noble/hashes/utils.js")
  ]);
  const hash = sha256.create();
  const reader = source.stream().getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) hash.update(next.value);
  return {file: source.name, sha256: bytesToHex(hash.digest())};
}

/** The record of a run of `command` on `input`, a file or a folder whose files have the hashes `inputs`. */
export function provenance(command: string, input: string, flags: Flags, inputs: InputHash[]): Provenance {
  const options = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  const seed = typeof options.seed === "number" ? options.seed : null;
  return {version, resultFormat, options, seed, inputs, command: repeatCommand(command, input, options)};
}

/** A provenance as cells of a CSV row. The options and the seed are in the command. */
export function provenanceCells({version, inputs, command}: Provenance): Record<string, string> {
  return {basinscope_version: version, input_sha256: inputs.map(({sha256}) => sha256).join(" "), command};
}
