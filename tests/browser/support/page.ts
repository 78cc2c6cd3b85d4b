import {createHash} from "node:crypto";
import {readFile} from "node:fs/promises";
import {afterAll, expect, inject, onTestFinished} from "vitest";
import {launchChrome} from "../../../scripts/site/chrome.js";
import {settle, watchProblems} from "../../../scripts/site/visit.js";

export {drawFigures, settle} from "../../../scripts/site/visit.js";

let browser;
afterAll(async () => (await browser)?.close());

/**
 * Opens a page of the site, such as "parzen/fields?x=1", for one test, which then fails on any console error or outside
 * request. `site` names another server, `before` gets the page before it loads, and the rest goes to Playwright.
 */
export async function openPage(path, {site = inject("site"), before, ...options} = {}) {
  const context = await (
    await (browser ??= launchChrome())
  ).newContext({viewport: {width: 1280, height: 900}, ...options});
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const problems = await watchProblems(page, site);
  onTestFinished(async () => {
    const seen = [...problems];
    await context.close();
    expect(seen).toEqual([]);
  });
  await before?.(page);
  await page.goto(site + path.replace(/^\//, "").replace(/^([^?#.]*[^?#./])(?=$|[?#])/, "$1.html"));
  await settle(page);
  return page;
}

/** Scrolls to the figure with this id, waits for its picture, and returns its locator. */
export async function showFigure(page, id) {
  const figure = page.locator(`figure[id="${id}"]`);
  await figure.scrollIntoViewIfNeeded();
  await figure.evaluate((element) => element.draw());
  return figure;
}

/** A hash of the canvases and charts in a locator, to tell whether its picture has changed. */
export async function picture(locator) {
  const parts = await locator.evaluate((root) =>
    [root, ...root.querySelectorAll("*")]
      .filter((element) => element.matches("canvas, svg"))
      .map((element) => element.toDataURL?.() ?? element.outerHTML.replace(/plot-(clip|marker)-\d+/g, ""))
  );
  expect(parts.length).toBeGreaterThan(0);
  return createHash("sha256").update(parts.join()).digest("hex");
}

/** Does `action`, and waits until the picture in `locator` is another. */
export async function expectRedraw(locator, action) {
  const before = await picture(locator);
  await action();
  await expect.poll(() => picture(locator)).not.toBe(before);
}

/** Clicks `locator`, and returns the file that this downloads. */
export async function downloaded(locator) {
  const [download] = await Promise.all([locator.page().waitForEvent("download"), locator.click()]);
  const bytes = await readFile(await download.path());
  return {name: download.suggestedFilename(), bytes, text: bytes.toString()};
}
