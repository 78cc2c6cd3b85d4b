import {createRequire} from "node:module";
import {join, relative, sep} from "node:path";
import {gzipSync} from "node:zlib";
import {describe, expect, inject, test} from "vitest";
import {dataFolder, filesUnder, projectRoot} from "../../scripts/site/paths.js";
import {listDatasets} from "../../src/cli/datasets.js";
import {drawFigures, openPage, settle} from "./support/page.js";

const root = join(projectRoot, "src/site");
const written = filesUnder(root)
  .filter((file) => file.endsWith(".md") && !file.includes("["))
  .map((file) => relative(root, file).replaceAll(sep, "/").slice(0, -".md".length));
const datasets = listDatasets(dataFolder()).map(({id}) => `datasets/${id}`);

async function seriousViolations(page) {
  await page.evaluate(() => document.documentElement.classList.remove("settling"));
  await page.addScriptTag({path: createRequire(import.meta.url).resolve("axe-core/axe.min.js")});
  const {violations} = await page.evaluate(() => axe.run({resultTypes: ["violations"]}));
  return violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

/** The links of a page that lead within the site but to no page. */
async function deadLinks(page) {
  const site = inject("site");
  const links = await page.locator("a[href]:not([download])").evaluateAll((all) => all.map(({href}) => href));
  const pages = [...written, ...datasets].map((path) => `${site}${path}.html`);
  const target = (link) => link.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return links.filter((link) => link.startsWith?.(new URL(site).origin) && !pages.includes(target(link)));
}

async function expectSound(page) {
  await drawFigures(page);
  expect.soft(await deadLinks(page)).toEqual([]);
  expect.soft(await page.locator(".bs-error, .observablehq--error").allTextContents()).toEqual([]);
  expect
    .soft((await page.locator("main").innerText()).match(/.{0,40}(\bNaN\b|\[object |\$\{).{0,40}/)?.[0])
    .toBeUndefined();
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  expect.soft(await seriousViolations(page)).toEqual([]);
}

/** Counts what a page fetches, gzipped, and adds up its layout shifts. */
function meter(isCounted) {
  const sizes = new Map();
  async function before(page) {
    page.context().on("response", (response) => {
      const size = response.body().then(
        (body) => gzipSync(body).length,
        () => 0
      );
      if (isCounted(response.url()) && !sizes.has(response.url())) sizes.set(response.url(), size);
    });
    await page.addInitScript(() => {
      window.shift = 0;
      new PerformanceObserver((list) => {
        for (const {value} of list.getEntries()) window.shift += value;
      }).observe({type: "layout-shift", buffered: true});
    });
  }
  const kilobytes = async () => (await Promise.all(sizes.values())).reduce((sum, size) => sum + size, 0) / 1000;
  return {before, kilobytes};
}

describe.each([...written, ...datasets])("%s", (path) => {
  test("is light at first, keeps still, draws every figure and passes axe", async ({annotate}) => {
    // A dataset is as large as it is, so its page is weighed without it.
    const {before, kilobytes} = meter((url) => written.includes(path) || !url.endsWith(".bin"));
    const page = await openPage(path, {before, reducedMotion: "reduce"});
    await settle(page);
    const [size, shift] = [await kilobytes(), await page.evaluate(() => window.shift)];
    await annotate(`${Math.round(size)} kB, layout shift ${shift.toFixed(3)}`);
    // The preview serves code that is not minified.
    if (inject("site").endsWith("/sub/path/")) expect.soft(size).toBeLessThan(500);
    // 0.1 is the bound that Web Vitals calls good.
    expect.soft(shift).toBeLessThan(0.1);
    await expectSound(page);
  });

  // The dataset pages share one layout: one planar set and one table of features stand for them.
  if (written.includes(path) || /hamster|iris/.test(path)) {
    test("fits a phone, in the dark", async () => {
      const viewport = {width: 375, height: 740};
      await expectSound(await openPage(path, {viewport, colorScheme: "dark", reducedMotion: "reduce"}));
    });
  }
});
