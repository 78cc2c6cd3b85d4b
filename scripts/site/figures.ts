import {mkdirSync} from "node:fs";
import {join, relative, sep} from "node:path";
import type {Page} from "playwright-core";
import type {FigureElement, FigureFormat} from "../../components/core/figure.js";
import {writeAtomically} from "../../src/cli/support/destination.js";
import {spread} from "../../src/lib/execution.js";
import {launchChrome} from "./chrome.js";
import {filesUnder} from "./paths.js";
import {drawFigures, watchProblems} from "./visit.js";

const FORMATS: FigureFormat[] = ["data", "svg", "png"];

/** The pages of a built site, such as "parzen/fields". */
export function builtPages(folder: string): string[] {
  const files = filesUnder(folder).filter((file) => file.endsWith(".html"));
  return files.map((file) => relative(folder, file).replaceAll(sep, "/").slice(0, -".html".length));
}

/** Saves the figures of an open page in `folder`, and counts them. */
async function savePage(page: Page, folder: string): Promise<number> {
  const figures = await page.locator(".bs-figure").all();
  if (figures.length > 0) mkdirSync(folder, {recursive: true});
  for (const figure of figures) {
    for (const format of FORMATS) {
      const {name, address} = await figure.evaluate(async (element, wanted) => {
        const file = await (element as FigureElement).file(wanted);
        const reader = new FileReader();
        await new Promise((resolve) => Object.assign(reader, {onloadend: resolve}).readAsDataURL(file));
        return {name: file.name, address: String(reader.result)};
      }, format);
      await writeAtomically(join(folder, name), Buffer.from(address.slice(address.indexOf(",") + 1), "base64"));
    }
  }
  return figures.length;
}

/**
 * Opens `pages` of the site at the address `site`, and saves each figure under `out`, as a reader who touches no control
 * would. The Reproduce page gives its list of claims. Returns the number of figures, and throws if a page has an error.
 */
export async function saveFigures(site: string, pages: string[], out: string, log: (line: string) => void = () => {}) {
  const browser = await launchChrome();
  async function visit(path: string) {
    // With reduced motion no animation starts, so each figure is in its first state.
    const context = await browser.newContext({
      viewport: {width: 1400, height: 900},
      deviceScaleFactor: 2,
      reducedMotion: "reduce"
    });
    const page = await context.newPage();
    const problems = await watchProblems(page, site);
    const claims = path === "reproduce" ? page.waitForResponse(/\/claims\.[^/]*json/, {timeout: 0}) : undefined;
    await page.goto(`${site}${path}.html`);
    await drawFigures(page);
    const count = await savePage(page, join(out, path));
    if (claims) await writeAtomically(join(out, "claims.json"), await (await claims).body());
    if (problems.length > 0) throw new Error(`The page ${path} has errors:\n${problems.join("\n")}`);
    await context.close();
    if (count > 0) log(`${path}: ${count}`);
    return count;
  }
  try {
    mkdirSync(out, {recursive: true});
    const counts = await spread("Pages", pages, visit, {runner: {size: 2}});
    return counts.reduce((sum, count) => sum + count, 0);
  } finally {
    await browser.close();
  }
}
