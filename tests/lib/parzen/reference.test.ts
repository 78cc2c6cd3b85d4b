import {expect, test} from "vitest";
import {fieldsAt, scalarKeys, vectorKeys} from "../../../src/lib/parzen/fields.js";
import cases from "../../reference/parzen-fields.json";

const flat = (rows) => Float64Array.from(rows.flat());

/** The largest term that enters a value, which is what the reference's tolerance is relative to. */
function largestTerm(reference, key, i) {
  const size = (name) => Math.max(...[reference[name][i]].flat().map(Math.abs));
  if (key === "H") return Math.max(size("logPsi"), size("V"));
  if (key === "gradH") return Math.max(size("V") * size("D"), size("E"));
  if (key === "gradV") return Math.max(size("D"), size("V") * size("D"), size("E"));
  return size(key);
}

test.each(cases)("every field matches the reference at σ = $sigma", (reference) => {
  const dimension = reference.points[0].length;
  const weights = reference.weights ? flat(reference.weights) : undefined;
  const fields = fieldsAt(
    {coordinates: flat(reference.points), dimension, weights},
    flat(reference.at),
    reference.sigma
  );
  for (const key of [...scalarKeys, ...vectorKeys]) {
    const expected = flat(reference[key]);
    const stride = expected.length / reference.at.length;
    expect(fields[key]).toHaveLength(expected.length);
    expected.forEach((value, k) => {
      const allowed = 1e-9 * largestTerm(reference, key, Math.floor(k / stride));
      expect(Math.abs(fields[key][k] - value), `${key}[${k}]`).toBeLessThanOrEqual(allowed);
    });
  }
});
