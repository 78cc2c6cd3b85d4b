/** A number to a fixed count of decimals, so that a live readout does not jump about. A dash stands for none. */
export function fixed(value: number | null | undefined, decimals = 3): string {
  return value == null ? "—" : Number(value.toFixed(decimals)).toFixed(decimals).replace("-", "−");
}

/** A share as a percentage. */
export function percent(share: number, decimals = 0): string {
  return `${fixed(100 * share, decimals)}%`;
}

/** Names a stage on the way from a lattice, at −1, to clusters, at 1. */
export function stageName(disorder: number): string {
  if (disorder === 0) return "random";
  if (disorder < 0) return disorder === -1 ? "lattice" : "shaken lattice";
  return disorder < 0.5 ? "loose clusters" : "clusters";
}
