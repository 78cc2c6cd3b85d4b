// Framework reruns a loader only when the loader's own file changes, and in a build not even then.
import {readdirSync, rmSync, statSync, utimesSync} from "node:fs";
import {join} from "node:path";
import {dataFolder, filesUnder, isLoader, projectRoot} from "./paths.js";

const POLL_MILLISECONDS = 400;

/** The loaders' cached outputs. Framework keeps its own files under names that start with an underscore. */
function outputs(root: string): string[] {
  const cache = join(root, ".observablehq/cache");
  return readdirSync(cache)
    .filter((name) => !name.startsWith("_"))
    .map((name) => join(cache, name));
}

/** Makes every loader run again. What is costly in them is memoised by content. */
export function clearLoaderOutputs(root: string): void {
  for (const path of outputs(root)) rmSync(path, {recursive: true, force: true});
}

function stamp(files: string[]): string {
  return files
    .map((file) => {
      const status = statSync(file, {throwIfNoEntry: false});
      return `${file} ${status?.ctimeMs} ${status?.size}`;
    })
    .join("\n");
}

function touch(files: string[]): void {
  for (const file of files) utimesSync(file, new Date(), new Date());
}

/**
 * For the preview: touches the loaders when anything that they read changes, and `configFile` when `outline` does.
 * It polls, since recursive watchers lose the files that an editor saves by renaming.
 */
export function keepFresh(root: string, configFile: string, outline: () => unknown): void {
  const siteFiles = () => filesUnder(join(projectRoot, "src/site"));
  const inputs = () =>
    stamp([
      ...filesUnder(dataFolder()),
      ...["src/lib", "src/cli", "scripts", "components"].flatMap((folder) => filesUnder(join(projectRoot, folder))),
      ...siteFiles().filter((file) => file.endsWith(".ts") && !isLoader(file))
    ]);
  // An output is named after this process until its loader ends.
  const isLoading = () =>
    filesUnder(join(root, ".observablehq/cache")).some((file) => file.endsWith(`.${process.pid}`));

  let seenInputs = inputs();
  let seenOutline = JSON.stringify(outline());
  let overtaken = false;
  function poll() {
    const current = inputs();
    if (current !== seenInputs || (overtaken && !isLoading())) {
      seenInputs = current;
      // A loader that began before the change ends after this touch and looks fresh, so it is touched once more.
      overtaken = isLoading();
      touch(siteFiles().filter(isLoader));
    }
    const currentOutline = JSON.stringify(outline());
    if (currentOutline !== seenOutline) touch([configFile]);
    seenOutline = currentOutline;
  }
  setInterval(() => {
    try {
      poll();
    } catch {
      // A file was half saved or on its way elsewhere. The next poll sees it whole.
    }
  }, POLL_MILLISECONDS).unref();
}
