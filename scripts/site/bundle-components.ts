// Bundlers disagree on how a package names its workers, and Framework keeps only one file of a package. So the
// components ship as one file, which holds each worker's code as text.
import {readFile} from "node:fs/promises";
import {dirname, join} from "node:path";
import {fileURLToPath} from "node:url";
import {build, type BuildOptions, type Plugin} from "esbuild";
import {projectRoot} from "./paths.js";

const OPTIONS = {bundle: true, format: "esm", target: "es2022", minify: true, logLevel: "error"} satisfies BuildOptions;

const inlineWorkers: Plugin = {
  name: "inline-workers",
  setup(builder) {
    builder.onLoad({filter: /components.*\.ts$/}, async ({path}) => {
      let contents = await readFile(path, "utf8");
      for (const [call, worker] of contents.matchAll(/(?<!`)import\.meta\.resolve\("(\.[^"]+)\.js"\)/g)) {
        const {outputFiles} = await build({
          ...OPTIONS,
          entryPoints: [join(dirname(path), `${worker}.ts`)],
          write: false
        });
        const blob = `new Blob([${JSON.stringify(outputFiles[0].text)}], {type: "text/javascript"})`;
        contents = contents.replace(call, () => `URL.createObjectURL(${blob})`);
      }
      return {contents, loader: "ts"};
    });
  }
};

/** Writes `basinscope/components` as one module that needs no other file. */
export async function bundleComponents(outfile = join(projectRoot, "dist/components/index.js")): Promise<void> {
  await build({...OPTIONS, entryPoints: [join(projectRoot, "components/index.ts")], outfile, plugins: [inlineWorkers]});
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundleComponents();
