import {expect, test} from "vitest";
import {json} from "../cli/run.js";
import {downloaded, expectRedraw, openPage, showFigure} from "./support/page.js";

const press = (figure, name) => figure.getByRole("button", {name}).click();

/** Does `action`, and expects another picture once the figure's work is done. */
function expectNewPicture(figure, action) {
  return expectRedraw(figure, async () => {
    await action();
    await figure.evaluate((element) => element.draw());
  });
}

test("the Delaunay laws follow the hard core and the choice of cells", async () => {
  const page = await openPage("voronoi-markov/delaunay-laws");
  const inhibited = await showFigure(page, "hard-core-laws");
  await expectNewPicture(inhibited, () => inhibited.getByRole("slider").press("End"));
  const real = await showFigure(page, "real-laws");
  await expectNewPicture(real, () => real.getByRole("radio", {name: /Hamster/}).check());
  await expectNewPicture(real, () => press(real, "Simulate again"));
});

test("a pair can be pulled apart, and real pairs tested under another null model", async () => {
  const page = await openPage("voronoi-markov/two-sets");
  const pair = await showFigure(page, "synthetic-pair");
  await expectNewPicture(pair, () => pair.getByRole("slider").press("Home"));
  expect(await pair.textContent()).toMatch(/Inverted concordance: z = −/);
  const matrix = await showFigure(page, "pair-matrix");
  await expectNewPicture(matrix, () => matrix.getByRole("radio", {name: "amacrine"}).check());
  await expectNewPicture(matrix, () => matrix.getByRole("radio", {name: "Uniform first set"}).check());
});

test("the power curves follow their controls", async () => {
  const curves = await showFigure(await openPage("voronoi-markov/power"), "power-curves");
  await expectNewPicture(curves, () => curves.getByRole("radio", {name: "450"}).check());
  await expectNewPicture(curves, () => curves.getByRole("combobox").selectOption("Clark-Evans index"));
});

test("the calibration takes more patterns", async () => {
  const figure = await showFigure(await openPage("voronoi-markov/calibration"), "calibration");
  await expectNewPicture(figure, () => press(figure, "Add patterns"));
  expect(await figure.textContent()).toContain("of 400 patterns");
});

test("a pitfall can be simulated again", async () => {
  const figure = await showFigure(await openPage("voronoi-markov/misreading"), "misread-holes");
  await expectNewPicture(figure, () => press(figure, "Simulate again"));
});

test("a dataset's page gives the verdict and the numbers of the command line, and tries another null model", async () => {
  const figure = await showFigure(await openPage("datasets/redwood"), "null-model");
  expect(await figure.getByRole("status").textContent()).toMatch(/^Clustered\./);
  const shown = JSON.parse((await downloaded(figure.getByRole("button", {name: "Data"}))).text);
  const [printed] = json("stats", "data/redwood", "--null", "poisson");
  expect(shown.null.uniformBasinEntropy.z).toBeCloseTo(printed.null.uniformBasinEntropy.z, 6);
  await expectNewPicture(figure, () => figure.getByRole("radio", {name: "Hard core"}).check());
  expect(await figure.getByRole("status").textContent()).toContain("with a hard core");
});
