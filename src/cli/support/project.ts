import {existsSync} from "node:fs";
import {dirname, join} from "node:path";
import {fileURLToPath} from "node:url";

/** The folder of the package that holds `path`. */
export function packageFolder(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, "package.json")) ? folder : packageFolder(folder);
}

/** The checkout, or the installed package. It is the same from the source and from the bundled command. */
export const projectRoot = packageFolder(fileURLToPath(import.meta.url));
