import {expect, test} from "vitest";
import {json, scratch} from "../cli/run.js";
import {downloaded, expectRedraw, openPage, showFigure} from "./support/page.js";

test("the page's comparisons are the command line's", async () => {
  const page = await openPage("cohorts/?cohort=pyramidal");
  const shown = JSON.parse((await downloaded(page.getByRole("button", {name: "Everything (JSON)"}))).text);
  expect(shown.comparisons).toEqual(json("cohort", "data/pyramidal", "--store", scratch(), "--no-sweep").comparisons);
});

test("a click on a dot opens that sample's map, and so does its name by keyboard", async () => {
  const page = await openPage("cohorts/?cohort=pyramidal");
  const dots = (await showFigure(page, "groups")).locator("svg").first().locator("circle");
  expect(await dots.count()).toBe(30);
  await dots.filter({hasText: /^07:/}).click();
  const dialog = page.getByRole("dialog", {name: /Patient 07/});
  await dialog.getByRole("img", {name: /Map of 106 basins/}).waitFor();
  expect(await dialog.getByRole("link").getAttribute("href")).toBe("../datasets/pyramidal.html?sample=07");
  await page.keyboard.press("Escape");
  await page.getByRole("button", {name: "02", exact: true}).press("Enter");
  await page.getByRole("img", {name: /Map of 39 basins/}).waitFor();
});

test("a cohort with types has a heat map of pairs, and its figures follow their controls", async () => {
  const page = await openPage("cohorts/");
  await page.getByRole("combobox", {name: "Cohort"}).selectOption({index: 1});
  expect(page.url()).toMatch(/cohort=flu/);
  const pairs = await showFigure(page, "pairs");
  await expectRedraw(pairs, () => pairs.getByRole("radio", {name: "Concordance", exact: true}).check());
  const groups = await showFigure(page, "groups");
  await expectRedraw(groups, () => groups.getByRole("combobox").selectOption("M2 against HA"));
  const counts = await showFigure(page, "cell-count");
  await expectRedraw(counts, () => counts.getByRole("radio", {name: "Raw value"}).check());
});
