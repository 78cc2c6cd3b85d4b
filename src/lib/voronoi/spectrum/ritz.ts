/** A small square matrix, by rows. */
export type Square = number[][];

export const zeros = (rows: number, columns = rows): Square => {
  const matrix: Square = [];
  for (let i = 0; i < rows; i++) matrix.push(new Array<number>(columns).fill(0.0));
  return matrix;
};

/** The products uᵀGv between all the given vectors. */
export function project(gram: Square, vectors: number[][]): Square {
  const result = zeros(vectors.length);
  for (let a = 0; a < vectors.length; a++) {
    for (let b = 0; b <= a; b++) result[a][b] = result[b][a] = product(gram, vectors[a], vectors[b]);
  }
  return result;
}

function product(gram: Square, u: number[], v: number[]): number {
  let sum = 0;
  for (let i = 0; i < u.length; i++) {
    if (u[i] !== 0) for (let j = 0; j < v.length; j++) sum += u[i] * gram[i][j] * v[j];
  }
  return sum;
}

/**
 * The eigenpairs of stiffness·v = λ mass·v for a handful of vectors, least first. Directions that depend on earlier
 * ones are dropped. Jacobi's rotations keep a tiny eigenvalue accurate beside large ones, as the QR method does not.
 */
export function ritzPairs(stiffness: Square, mass: Square): {value: number; vector: number[]}[] {
  const basis: number[][] = [];
  for (let k = 0; k < mass.length; k++) {
    const vector = mass.map((_, i) => (i === k ? 1 : 0) as number);
    for (const earlier of basis) {
      const overlap = product(mass, vector, earlier);
      for (let i = 0; i < k; i++) vector[i] -= overlap * earlier[i];
    }
    const norm = product(mass, vector, vector);
    if (norm > 1e-9 * mass[k][k]) basis.push(vector.map((value) => value / Math.sqrt(norm)));
  }
  const matrix = project(stiffness, basis);
  for (let sweep = 0, turned = true; turned && sweep < 30; sweep++) {
    turned = false;
    for (let p = 0; p < basis.length; p++) {
      for (let q = p + 1; q < basis.length; q++) turned = rotate(matrix, basis, p, q) || turned;
    }
  }
  return basis.map((vector, k) => ({value: matrix[k][k], vector})).sort((a, b) => a.value - b.value);
}

/** Zeroes entry (p, q), unless it is already negligible. */
function rotate(matrix: Square, basis: number[][], p: number, q: number): boolean {
  const off = matrix[p][q];
  if (!(off * off > 1e-24 * Math.abs(matrix[p][p] * matrix[q][q]))) return false;
  const theta = (matrix[q][q] - matrix[p][p]) / (2 * off);
  const tangent = (theta < 0 ? -1 : 1) / (Math.abs(theta) + Math.sqrt(1 + theta * theta));
  const cosine = 1 / Math.sqrt(1 + tangent * tangent);
  const first = matrix[p][p] - tangent * off;
  const second = matrix[q][q] + tangent * off;
  turn(matrix[p], matrix[q], cosine, tangent * cosine);
  turn(basis[p], basis[q], cosine, tangent * cosine);
  matrix[p][p] = first;
  matrix[q][q] = second;
  matrix[p][q] = matrix[q][p] = 0;
  for (let k = 0; k < matrix.length; k++) {
    matrix[k][p] = matrix[p][k];
    matrix[k][q] = matrix[q][k];
  }
  return true;
}

function turn(u: number[], v: number[], cosine: number, sine: number): void {
  for (let k = 0; k < u.length; k++) {
    const held = u[k];
    u[k] = cosine * held - sine * v[k];
    v[k] = sine * held + cosine * v[k];
  }
}
