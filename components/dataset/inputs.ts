import {unzipSync} from "fflate";
import {InputError} from "../../src/lib/errors.js";
import type {InputHash} from "../../src/lib/export/provenance.js";
import type {Manifest} from "../../src/lib/tables/manifest.js";
import type {Dataset} from "../../src/lib/tables/types.js";
import {unpack} from "./archive.js";

/** A dataset as the site publishes it: the columns that were read, and the manifest less its file names and filters. */
export interface PublishedInput {
  manifest: Manifest;
  dataset: Dataset;
  inputs: InputHash[];
}

/** One dataset from the bytes of the site's `datasets/results/inputs.bin`. */
export function publishedInput(archive: ArrayBuffer, id: string): PublishedInput {
  const [packed] = Object.values(unzipSync(new Uint8Array(archive), {filter: ({name}) => name === id}));
  if (!packed) throw new InputError(`This site has no dataset "${id}".`);
  return unpack(packed);
}
