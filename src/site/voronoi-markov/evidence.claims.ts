import type {Claim} from "../../../components/core/status.js";
import {formatNumber} from "../../../components/core/format.js";
import {percent} from "../../../components/inference/labels.js";
import {LAW_POINTS} from "../../lib/analysis/experiments.js";
import {laws} from "../../lib/inference/delaunay-laws.js";
import {meanPower} from "../../lib/inference/experiments/contestants.js";
import {LEVEL} from "../../lib/inference/verdict.js";
import {evidence} from "./evidence-results.js";

export default async function (): Promise<Claim[]> {
  const {laws: fits, power, synthetic} = await evidence();
  const found = (key: string) => meanPower(power, {key});
  const departures = fits.patterns.map(({fits}) => fits.filter(({p}) => p <= LEVEL).length);
  const {concordance, invertedConcordance} = synthetic.pair.result.null!;
  const unrelated = (key: string) =>
    synthetic.independent.filter(({statistic}) => statistic === key).map(({mean}) => formatNumber(mean, 2));
  const pairResult = (key: string, z: number | null) =>
    `z = ${formatNumber(z, 2)} for an attracted pair. For a uniform second set over a regular, Poisson or clustered first set, its mean over N is ${unrelated(key).join(", ")}.`;
  const claims: Omit<Claim, "paper">[] = [
    ...fits.uniform
      .filter(({key}) => key !== "cellArea")
      .map(({key, distance, p}) => ({
        kind: "equation" as const,
        label: `Appendix A: ${laws[key].title.toLowerCase()}`,
        statement: `The ${laws[key].title.toLowerCase()} in a Poisson-Delaunay triangulation follows a classical law.`,
        status: "reconstructed" as const,
        link: "/voronoi-markov/delaunay-laws#poisson-laws",
        result: `Kolmogorov distance ${formatNumber(distance, 2)} on ${formatNumber(LAW_POINTS)} Poisson points; p = ${formatNumber(p, 2)} by simulation.`,
        holds: p > LEVEL
      })),
    {
      kind: "claim",
      label: "Cells are not Poisson",
      statement: "Objects with an extent exclude each other, which the Poisson model does not allow for.",
      status: "stand-in",
      link: "/voronoi-markov/delaunay-laws#real-laws",
      result: `Laws rejected, of six: ${fits.patterns.map(({title}, k) => `${title.toLowerCase()}: ${departures[k]}`).join("; ")}.`,
      holds: departures.every((count) => count > 0)
    },
    {
      kind: "equation",
      label: "VM concordance",
      statement: "1/Σμν measures how far a second point set lies along the chain's most probable basins.",
      status: "reconstructed",
      link: "/voronoi-markov/two-sets#synthetic-pair",
      result: `It rises when the second set is in the least probable basins, the small ones: ${pairResult("concordance", concordance!.z)}`,
      holds: "partly"
    },
    {
      kind: "equation",
      label: "Inverted VM concordance",
      statement: "Σν/μ sets the second point set against the density of the first.",
      status: "reconstructed",
      link: "/voronoi-markov/two-sets#independent-pairs",
      result: pairResult("invertedConcordance", invertedConcordance!.z),
      holds: invertedConcordance!.pGreater <= LEVEL
    },
    {
      kind: "claim",
      label: "H_ub is weak",
      statement:
        "The uniform basin entropy hardly detects non-randomness, and the dense basin entropy is more informative.",
      status: "reconstructed",
      link: "/voronoi-markov/power#finite-rule",
      result: `Under the paper's finite rule H_ub detects ${percent(found("finiteUniform"))} of patterns and H_db ${percent(found("finiteDense"))}. With basins clipped to the window they detect ${percent(found("uniformBasinEntropy"))} and ${percent(found("denseBasinEntropy"))}.`,
      holds:
        found("finiteUniform") < found("finiteDense") &&
        (found("uniformBasinEntropy") < found("denseBasinEntropy") || "partly")
    }
  ];
  return claims.map((claim) => ({paper: "voronoi-markov", ...claim}));
}
