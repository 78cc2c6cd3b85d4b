/** The classical statistics that are reported beside the Voronoi-Markov ones. Each is higher for more regular points, but the last. */
export const classicalInfo = {
  clarkEvans: {
    title: "Clark-Evans index",
    meaning:
      "The mean distance to the nearest neighbour, over that of random points. Below 1 is clustered; above, regular."
  },
  kozachenkoLeonenkoEntropy: {
    title: "Kozachenko-Leonenko entropy",
    meaning: "Differential entropy from nearest-neighbour distances. Random points give about 0; close pairs lower it."
  },
  quadratEntropy: {
    title: "Quadrat entropy",
    meaning: "How evenly the points fill a grid of squares sized for five points each."
  },
  polygonSideEntropy: {
    title: "Polygon-side entropy",
    meaning: "How much the basins vary in their number of neighbours. Regular spacing lowers it."
  }
} as const;

export type ClassicalKey = keyof typeof classicalInfo;

export const classicalKeys = Object.keys(classicalInfo) as ClassicalKey[];

/** The summary functions, and what it means when one lies above or below its envelope. */
export const curveInfo = {
  L: {title: "Ripley's L", above: "more neighbours", below: "fewer neighbours"},
  G: {title: "Nearest-neighbour G", above: "more close neighbours", below: "fewer close neighbours"},
  crossL: {title: "Cross-L", above: "more mixed pairs", below: "fewer mixed pairs"}
} as const;

export type CurveKey = keyof typeof curveInfo;

export const curveKeys = Object.keys(curveInfo) as CurveKey[];
