import {expect, test} from "vitest";
import {fieldsAt} from "../../../src/lib/parzen/fields.js";
import {prepareAllFieldsGrid} from "../../../src/lib/parzen/grid-vectors.js";
import {gridAround, gridNodes} from "../../../src/lib/parzen/grid.js";
import {stream} from "../../../src/lib/random.js";
import {patterns} from "./clouds.js";

test.each(["uniform", "clustered", "lattice", "duplicates"])("every field on a grid, for the %s pattern", (name) => {
  const cloud = patterns[name](500, stream(1, name));
  const grid = {...gridAround(cloud, 40), height: 31};
  const atScale = prepareAllFieldsGrid(cloud, grid);
  for (const sigma of [0.002, 0.029, 0.06, 0.2]) {
    const [fast, exact] = [atScale(sigma), fieldsAt(cloud, gridNodes(grid), sigma)];
    const powers = {logPsi: 0, V: 0, H: 0, M: 0, U: 2, D: 1, E: 1, gradV: 1, gradH: 1};
    for (const [key, power] of Object.entries(powers)) {
      const unit = sigma ** -power;
      const errors = exact[key].map((value, k) => {
        const largest = Math.max(unit, Math.abs(value), key.startsWith("grad") ? Math.abs(exact.E[k]) : 0);
        return Math.abs(fast[key][k] - value) / largest;
      });
      expect(Math.max(...errors), `${key} at σ = ${sigma}`).toBeLessThan(1e-4);
    }
  }
});
