import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {build} from "vite";
import {afterAll, beforeAll, expect, onTestFinished, test} from "vitest";
import {bundleComponents} from "../../scripts/site/bundle-components.js";
import {fillCache} from "../../scripts/site/offline.js";
import {buildSite, serveFolder} from "../../src/cli/support/servers.js";
import {drawFigures, expectRedraw, openPage} from "./support/page.js";

const VIEW = `datasetView({
  reading: {file: "made", format: "plain", columns: {coordinates: ["x", "y"]}, yDown: false, rows: 80, dropped: [], notes: []},
  samples: [{
    id: "made", dimension: 2, window: "hull",
    coordinates: Float64Array.from({length: 160}, (_, k) => Math.sin(k * k)),
    rows: Uint32Array.from({length: 80}, (_, i) => i)
  }]
})`;

const folder = mkdtempSync(join(tmpdir(), "basinscope-embedding-"));
afterAll(() => rmSync(folder, {recursive: true}));

function write(path, text) {
  mkdirSync(join(folder, path, ".."), {recursive: true});
  writeFileSync(join(folder, path), text);
}

beforeAll(async () => {
  const manifest = {name: "basinscope", version: "0.0.0", type: "module", exports: {"./components": "./index.js"}};
  write("node_modules/basinscope/package.json", JSON.stringify(manifest));
  await bundleComponents(join(folder, "node_modules/basinscope/index.js"));
});

async function expectWorkingView(built) {
  const server = await serveFolder(join(folder, built), "/elsewhere/");
  onTestFinished(server.close);
  const page = await openPage("", {site: server.url});
  await page.locator("#basins").waitFor();
  await drawFigures(page);
  expect(await page.locator(".bs-statistics").innerText()).toContain("N = 80 basins");
  expect(await page.locator(".bs-error").count()).toBe(0);
  expect(await page.locator(".bs-dataset-pair").evaluate((pair) => getComputedStyle(pair).display)).toBe("flex");
  const scales = page.locator("#scales");
  await expectRedraw(scales.locator("canvas").first(), () => scales.getByRole("slider").press("Home"));
}

test("the components work in a plain Vite page, styles and workers included", async () => {
  write(
    "vite/index.html",
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>'
  );
  write("vite/main.js", `import {datasetView} from "basinscope/components";\ndocument.body.append(${VIEW});`);
  await build({root: join(folder, "vite"), base: "./", configFile: false, logLevel: "error"});
  await expectWorkingView("vite/dist");
});

test("the components work in another Framework project", async () => {
  const cell = (code) => `\`\`\`js\n${code}\n\`\`\`\n\n`;
  write("other/src/index.md", cell('import {datasetView} from "basinscope/components";') + cell(VIEW));
  const config = {root: "src", globalStylesheets: [], head: '<link rel="icon" href="data:,">'};
  write(
    "other/observablehq.config.js",
    `process.env.OBSERVABLE_TELEMETRY_DISABLE = "true";\nexport default ${JSON.stringify(config)};`
  );
  write("other/package.json", '{"type": "module"}');
  // Framework's own client would otherwise need the network.
  await fillCache(join(folder, "other/src"));
  await buildSite(join(folder, "other"));
  await expectWorkingView("other/dist");
});
