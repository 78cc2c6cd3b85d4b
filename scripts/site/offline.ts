// Framework asks a CDN for the modules that its cache lacks. This fills the cache from node_modules instead. It leans
// on the cache's layout, which is why package.json pins Framework's version.
import {cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {createRequire} from "node:module";
import {dirname, extname, join, sep} from "node:path";
import {build} from "esbuild";
import {packageFolder} from "../../src/cli/support/project.js";
import {filesUnder, isLoader, projectRoot} from "./paths.js";

const require = createRequire(import.meta.url);

/** What Framework's client and its page globals import as `npm:` modules. */
const CLIENT_MODULES = ["htl", "isoformat", "d3-dsv", "apache-arrow", "katex", "d3", "@observablehq/plot", "arquero"];

/** The client needs a version for each of these and loads none unless a page uses it, which then needs the network. */
const NAMED_ONLY = [
  "@duckdb/duckdb-wasm@1.29.0",
  "@observablehq/sample-datasets@1.0.1",
  "echarts@5.6.0",
  "leaflet@1.9.4",
  "lodash@4.17.21",
  "mapbox-gl@3.9.4",
  "parquet-wasm@0.6.1",
  "react@19.0.0",
  "react-dom@19.0.0",
  "topojson-client@3.1.0"
];

const TYPEFACES = [
  {name: "@fontsource-variable/source-serif-4", sheets: ["wght.css", "wght-italic.css"]},
  {name: "katex", sheets: ["dist/katex.min.css"]}
];

/** The folder and version of the package that holds `file`. */
function packageOf(file: string): {folder: string; version: string} {
  const folder = packageFolder(file);
  return {folder, version: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).version};
}

function isInstalled(specifier: string): boolean {
  try {
    return require.resolve(specifier).includes(`${sep}node_modules${sep}`);
  } catch {
    return false;
  }
}

/** The packages that the browser's code imports by name. */
function bareImports(): string[] {
  const sources = ["components", "src/lib", "src/site"]
    .flatMap((folder) => filesUnder(join(projectRoot, folder)))
    .filter((file) => /\.(ts|js|md)$/.test(file) && !isLoader(file));
  const specifiers = sources.flatMap((file) =>
    Array.from(readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport\()"([@\w][^":\s]*)"/g), (match) => match[1])
  );
  return [...new Set(specifiers)].filter(isInstalled).sort();
}

/** Where Framework looks for a bare import, without the extension. */
function cacheName(specifier: string): string {
  const [, name, path = "index"] = /^((?:@[^/]+\/)?[^/]+)(?:\/(.+))?$/.exec(specifier)!;
  const {version} = packageOf(require.resolve(specifier));
  return `${name}@${version}/${extname(path) === ".js" ? path.slice(0, -3) : path}`;
}

/** Bundles `entries` (output name → specifier) into a folder, unless the last run left the same there. */
async function bundleInto(outdir: string, entries: Record<string, string>, splitting: boolean): Promise<void> {
  const stampFile = join(outdir, "..", `${splitting ? "_node" : "_npm"}.stamp`);
  const stamp = JSON.stringify(entries);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  rmSync(outdir, {recursive: true, force: true});
  await build({
    absWorkingDir: projectRoot,
    entryPoints: entries,
    outdir,
    chunkNames: "shared@0.0.0/[hash]",
    bundle: true,
    splitting,
    minify: true,
    format: "esm",
    target: "es2022",
    logLevel: "error"
  });
  writeFileSync(stampFile, stamp);
}

/**
 * Fills the cache of the Framework project at `root`. Returns the typefaces' style sheets, and the font files that
 * they name, as `npm:` specifiers.
 */
export async function fillCache(root: string): Promise<{sheets: string[]; fonts: string[]}> {
  const cache = join(root, ".observablehq/cache");
  const npmName = (name: string) => `${name}@${packageOf(require.resolve(name)).version}`;
  mkdirSync(cache, {recursive: true});
  await Promise.all([
    bundleInto(join(cache, "_npm"), Object.fromEntries(CLIENT_MODULES.map((m) => [`${npmName(m)}/_esm`, m])), false),
    bundleInto(join(cache, "_node"), Object.fromEntries(bareImports().map((m) => [cacheName(m), m])), true)
  ]);
  for (const name of NAMED_ONLY) mkdirSync(join(cache, "_npm", name), {recursive: true});

  const sheets: string[] = [];
  const fonts: string[] = [];
  for (const {name, sheets: paths} of TYPEFACES) {
    const {folder} = packageOf(require.resolve(name));
    const copy = (path: string) => {
      cpSync(join(folder, path), join(cache, "_npm", npmName(name), path), {force: false});
      return `npm:${name}/${path.replaceAll(sep, "/")}`;
    };
    for (const path of paths) {
      sheets.push(copy(path));
      for (const [, url] of readFileSync(join(folder, path), "utf8").matchAll(/url\((?!["']?data:)([^)]+)\)/g)) {
        const font = copy(join(dirname(path), url));
        if (font.endsWith(".woff2")) fonts.push(font);
      }
    }
  }
  return {sheets, fonts};
}
