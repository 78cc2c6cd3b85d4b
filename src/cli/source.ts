import {open, readFile, stat} from "node:fs/promises";
import {InputError} from "../lib/errors.js";
import {memorySource} from "../lib/tables/memory-source.js";
import type {Source} from "../lib/tables/types.js";

const PIECE_BYTES = 2 ** 18;

async function readRange(path: string, start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
  const handle = await open(path);
  try {
    const {buffer, bytesRead} = await handle.read(new Uint8Array(end - start), 0, end - start, start);
    return bytesRead === buffer.length ? buffer : buffer.slice(0, bytesRead);
  } finally {
    await handle.close();
  }
}

/**
 * A file as a source for the reader. A pipe is read into memory, since it cannot be read twice. Node's own
 * `openAsBlob` will not do: in Node 20 its sizes wrap at 4 GB.
 */
export async function fileSource(path: string): Promise<Source> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? new InputError(`${path} does not exist. Check the path.`) : error;
  });
  if (found.isDirectory()) throw new InputError(`${path} is a folder. Give a file in it.`);
  if (!found.isFile()) return memorySource(path, await readFile(path));
  const {size} = found;
  return {
    name: path,
    size,
    slice: (start, end) => ({arrayBuffer: async () => (await readRange(path, start, Math.min(end, size))).buffer}),
    stream() {
      let start = 0;
      return new ReadableStream({
        async pull(controller) {
          if (start >= size) return controller.close();
          controller.enqueue(await readRange(path, start, Math.min((start += PIECE_BYTES), size)));
        }
      });
    }
  };
}
