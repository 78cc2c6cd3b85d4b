import {csvParse} from "d3-dsv";
import {expect, test} from "vitest";
import {json} from "../cli/run.js";
import {downloaded, expectRedraw, openPage, settle, showFigure} from "./support/page.js";

test("the basin map recolours, zooms, pans and tells of a basin", async () => {
  const page = await openPage("datasets/hamster");
  const figure = await showFigure(page, "basins");
  for (const name of ["Density", "μ", "Local entropy", "Type"]) {
    await expectRedraw(figure, () => figure.getByRole("radio", {name}).check());
  }
  const canvas = figure.locator("canvas");
  await expectRedraw(canvas, () => figure.getByRole("button", {name: "Zoom in"}).click());
  await expectRedraw(canvas, () => canvas.press("ArrowLeft"));
  await canvas.hover();
  expect(await figure.locator(".bs-map-tip").innerText()).toMatch(/^Row \d+, \w+\nArea [\d.]+\n/);
});

test("the slider moves all three fields and the clusters, and another method is computed in the page", async () => {
  const page = await openPage("datasets/redwood");
  const figure = await showFigure(page, "scales");
  const slider = figure.getByRole("slider", {name: "σ"});
  for (const [k, key] of ["Home", "End", "Home", "End"].entries()) {
    await expectRedraw(figure.locator("canvas").nth(k), () => slider.press(key));
    await settle(page);
  }
  expect(await figure.innerText()).toContain("1 cluster\n");
  await expectRedraw(figure, () => figure.getByRole("radio", {name: "Density"}).check());
  const rows = csvParse((await downloaded(figure.getByRole("button", {name: "Data"}))).text);
  const sigma = rows[10].sigma;
  expect(rows[10].method).toBe("density");
  expect(+rows[10].clusters).toBe(
    (await json("cluster", "data/redwood", "--method", "density", "--sigma", sigma)).clusters
  );
});

test("the downloads hold the command line's numbers", async () => {
  const page = await openPage("datasets/chorley");
  const [expected] = await json("stats", "data/chorley");
  const save = (name) => downloaded(page.getByRole("button", {name}));
  const [row] = csvParse((await save("Statistics, CSV")).text);
  for (const key of ["basins", "denseBasinEntropy", "entropyRate", "spectralGap"])
    expect(+row[key]).toBe(expected[key]);
  expect(row.input_sha256.split(" ")).toEqual(expected.provenance.inputs.map(({sha256}) => sha256));
  expect(csvParse((await save("Points, CSV")).text)).toHaveLength(expected.points);
  expect(JSON.parse((await save("Basins, GeoJSON")).text).features).toHaveLength(expected.basins);
  expect(JSON.parse((await save("Clusters, GeoJSON")).text).features.length).toBeGreaterThan(0);
  expect(JSON.parse((await save("Everything, JSON")).text).tiling.mu).toHaveLength(expected.basins);
});

test("a sample has its own address", async () => {
  const page = await openPage("datasets/pyramidal");
  await expectRedraw(page.locator(".bs-dataset"), () => page.getByLabel("Sample").selectOption({index: 5}));
  await settle(page);
  const table = await page.locator(".bs-statistics").innerText();
  expect(page.url()).toContain("?sample=");
  await page.reload();
  await settle(page);
  expect(await page.locator(".bs-statistics").innerText()).toBe(table);

  const lost = await openPage("datasets/pyramidal?sample=<b>none");
  expect(await lost.getByRole("alert").innerText()).toContain('There is no sample "<b>none"');
});

test("a table of features shows a projection and no basins", async () => {
  const page = await openPage("datasets/iris");
  expect(await (await showFigure(page, "scales")).innerText()).toContain("projected on the two leading");
  expect(await page.locator("#basins, .bs-statistics").count()).toBe(0);
});

test("long work shows progress, and can be cancelled and started again", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const hold = (page) => page.context().route(/dataset\/worker\./, (route) => held.then(() => route.continue()));
  const page = await openPage("datasets/longleaf", {before: hold, viewport: {width: 1280, height: 500}});
  const figure = await showFigure(page, "scales");
  await figure.getByRole("radio", {name: "Weight"}).check();
  await figure.getByRole("progressbar").waitFor();
  await figure.getByRole("button", {name: "Cancel"}).click();
  expect(await figure.locator("canvas").count()).toBe(0);
  release();
  await figure.getByRole("button", {name: "Start again"}).click();
  await figure.getByText("Clusters against σ").waitFor();
  expect(await figure.getByRole("progressbar").isVisible()).toBe(false);
});
