import {expect, test} from "vitest";
import {expectRedraw, openPage, showFigure} from "./support/page.js";

test("the examples that load late work when the reader goes straight to them", async () => {
  const page = await openPage("components");
  const goTo = (name) => page.getByRole("heading", {name}).evaluate((heading) => heading.scrollIntoView());

  await goTo("figure, mapView and layers");
  const potential = await showFigure(page, "potential");
  await expectRedraw(potential, () => potential.getByRole("slider").press("End"));

  await goTo("datasetView");
  expect(await (await showFigure(page, "scales")).innerText()).toContain("3 clusters");

  await goTo("fieldMaps");
  await page.locator('[data-sigma="0.8"]').waitFor();
  expect(await page.locator(".bs-error, .observablehq--error").count()).toBe(0);
});
