import {spawnSync} from "node:child_process";
import {readFileSync, readdirSync, statSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {expect, test} from "vitest";
import {cohortFiles, slide} from "../cli/cohort-files.js";
import {basinscope, root, scratch} from "../cli/run.js";

test("the workflow gives the one-machine result, and after a change redoes one sample alone", () => {
  const folder = scratch({...cohortFiles(), "003.tsv": ""});
  const [work, reference] = [scratch(), scratch()];
  const samples = join(folder, "clinical.csv");
  const options = ["--of", "Tumor", "--against", "CD8/CD3", "--simulations", "9"];
  const config = [
    `input=${folder}`,
    `samples=${samples}`,
    "group=stage",
    `options=${options.join(" ")}`,
    "out=my results"
  ];

  function expectSameResult() {
    const flags = ["--snakefile", join(root, "workflow/Snakefile"), "--cores", "2", "--config", ...config];
    const {error, status, stderr} = spawnSync("snakemake", flags, {cwd: work, encoding: "utf8"});
    expect(error, "This test needs snakemake on the PATH.").toBeUndefined();
    expect(status, stderr).toBe(0);
    const outputs = [
      "--store",
      reference,
      "--out",
      join(reference, "cohort.json"),
      "--tidy",
      join(reference, "tidy.csv")
    ];
    expect(basinscope("cohort", folder, "--samples", samples, "--group", "stage", ...options, ...outputs).status).toBe(
      0
    );
    for (const name of ["cohort.json", "tidy.csv"]) {
      expect(readFileSync(join(work, "my results", name), "utf8")).toBe(readFileSync(join(reference, name), "utf8"));
    }
    const store = join(work, "my results/store");
    return readdirSync(store).map((name) => `${name} ${statSync(join(store, name)).mtimeMs}`);
  }

  const before = expectSameResult();
  expect(before).toHaveLength(7);
  writeFileSync(join(folder, "001.tsv"), slide("001", 70));
  const after = expectSameResult();
  expect(after).toHaveLength(8);
  expect(after).toEqual(expect.arrayContaining(before));
});
