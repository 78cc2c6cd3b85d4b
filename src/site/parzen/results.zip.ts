import {readFileSync} from "node:fs";
import {join} from "node:path";
import {strToU8, zipSync} from "fflate";
import {dataFolder} from "../../../scripts/site/loader.js";
import {bundledCloud, identityClouds, smallGroupCounts, survey, surveySummary} from "./article.js";
import {typesetIdentities} from "./formulas.js";

const plain = (_key: string, value: unknown) => (value instanceof Float64Array ? [...value] : value);
const json = (value: unknown) => strToU8(JSON.stringify(value, plain));

const galaxies = await survey();
const clouds = await identityClouds();
const files = {
  "summary.json": json({
    survey: surveySummary(galaxies),
    groups: await smallGroupCounts(),
    datasets: Object.keys(clouds)
  }),
  "survey.json": json(galaxies),
  "redwood.json": json(await bundledCloud("redwood")),
  "identities.json": json({clouds, formulas: typesetIdentities()}),
  "camera.png": readFileSync(join(dataFolder(), "_images/camera.png"))
};
process.stdout.write(zipSync(files, {level: 0}));
