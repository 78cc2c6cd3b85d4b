/**
 * The function that writes, from `out[offset]`, the weights with which values at `nodes` give their interpolating
 * polynomial at x.
 */
export function lagrangeBasis(nodes: number[]): (x: number, out: Float64Array, offset: number) => void {
  const scales = nodes.map((node, k) => 1 / nodes.reduce((all, other, j) => (j === k ? all : all * (node - other)), 1));
  return (x, out, offset) => {
    for (let k = 0, before = 1; k < nodes.length; before *= x - nodes[k++]) out[offset + k] = before * scales[k];
    for (let k = nodes.length - 1, after = 1; k >= 0; after *= x - nodes[k--]) out[offset + k] *= after;
  };
}

const evenBasis = lagrangeBasis([0, 1, 2, 3, 4, 5, 6, 7]);

/** Interpolates 8 × 8 even nodes, each a pair of numbers, to `side` × `side` even nodes with the same corners. */
export function enlarge(pairs: Float64Array, side: number): Float64Array {
  const weights = new Float64Array(8 * side);
  for (let i = 0; i < side; i++) evenBasis((7 * i) / (side - 1), weights, 8 * i);
  const widenAndTurn = (rows: Float64Array) => {
    const count = rows.length / 16;
    const out = new Float64Array(2 * count * side);
    for (let i = 0, at = 0; i < side; i++) {
      for (let row = 0; row < count; row++, at += 2) {
        let first = 0;
        let second = 0;
        for (let k = 0; k < 8; k++) {
          first += weights[8 * i + k] * rows[16 * row + 2 * k];
          second += weights[8 * i + k] * rows[16 * row + 2 * k + 1];
        }
        out[at] = first;
        out[at + 1] = second;
      }
    }
    return out;
  };
  return widenAndTurn(widenAndTurn(pairs));
}
