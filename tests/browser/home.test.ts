import {expect, test} from "vitest";
import {downloaded, expectRedraw, openPage, showFigure} from "./support/page.js";

const rowCount = async (figure) =>
  (await downloaded(figure.getByRole("button", {name: "Data"}))).text.trim().split("\n").length - 1;

test("the home page's points move, come and go, by pointer and by keys", async () => {
  const page = await openPage("");
  const figure = await showFigure(page, "playground");
  await expectRedraw(figure, () => figure.getByRole("slider").press("End"));
  await expect.poll(() => figure.innerText()).toContain("1 cluster");
  await expectRedraw(figure, () => figure.getByRole("radio", {name: "Random"}).check());

  const handle = figure.locator(".bs-handle").first();
  await expectRedraw(figure, () => handle.press("Shift+ArrowRight"));
  const {x, y} = await handle.boundingBox();
  await expectRedraw(figure, async () => {
    await page.mouse.move(x + 12, y + 12);
    await page.mouse.down();
    await page.mouse.move(x + 40, y + 50);
    await page.mouse.up();
  });
  await handle.press("Enter");
  expect(await rowCount(figure)).toBe(61);
  await handle.press("Delete");
  await handle.press("Delete");
  expect(await rowCount(figure)).toBe(59);
});

test("a figure saves as SVG and PNG, and is drawn again in the dark", async () => {
  const page = await openPage("");
  const figure = await showFigure(page, "playground");
  const svg = await downloaded(figure.getByRole("button", {name: "SVG"}));
  expect(svg.name).toBe("playground.svg");
  expect(svg.text).toContain("Potential V");
  expect(svg.text).not.toContain("Start from");
  expect(svg.text.match(/<image /g)).toHaveLength(2);
  expect((await downloaded(figure.getByRole("button", {name: "PNG"}))).bytes.toString("latin1", 1, 4)).toBe("PNG");
  await expectRedraw(figure, () => page.emulateMedia({colorScheme: "dark"}));
});

test("the gallery sorts by a statistic, with feature tables last", async () => {
  const page = await openPage("gallery");
  const heading = page.getByRole("button", {name: /Hdb|H db/});
  const column = async () =>
    (await page.locator("tbody td:nth-child(3)").allTextContents()).map((text) => Number(text.replace("−", "-")));
  for (const sign of [1, -1]) {
    await heading.click();
    const values = await column();
    const known = values.filter(Number.isFinite);
    expect(known.length).toBeGreaterThan(10);
    expect(values.slice(0, known.length)).toEqual(known.toSorted((a, b) => sign * (a - b)));
  }
  await page.getByRole("link", {name: "Lansing Woods"}).click();
  await expect.poll(() => page.title()).toBe("Lansing Woods | Basinscope");
});

test("search finds an article and a dataset", async () => {
  const page = await openPage("");
  const results = page.locator("#observablehq-search-results");
  for (const [words, title] of [
    ["gorilla", "Gorilla nests"],
    ["wiener", "Brownian"]
  ]) {
    await page.getByRole("searchbox").click();
    await page.getByRole("searchbox").fill(words);
    await expect.poll(() => results.innerText()).toContain(title);
  }
});

test("every dataset is credited", async () => {
  const page = await openPage("credits");
  const items = await page.locator("ul.bs li").allTextContents();
  expect(items.length).toBeGreaterThanOrEqual(20);
  for (const item of items) expect(item).toMatch(/\. .{10,} Licence: ./);
});
