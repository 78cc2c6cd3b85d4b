import type {Source} from "./types.js";

/** Text or bytes as a source for the reader. `name` stands for it in messages, and names its sample. */
export function memorySource(name: string, contents: string | Uint8Array): Source {
  return new File([contents as BlobPart], name);
}
