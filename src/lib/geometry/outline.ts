import {pointBounds} from "./bounds.js";
import {squaredDistanceToSegment, type Ring} from "./rings.js";

const tileSize = 32;

/** Squared distances on the nodes of an unbounded unit grid. Only tiles that were written to take memory. */
class SparseGrid {
  readonly rows = new Map<number, Map<number, Float32Array>>();
  private column = NaN;
  private row = NaN;
  private last: Float32Array = new Float32Array(0);

  /** The tile that holds a node. */
  tile(x: number, y: number): Float32Array {
    const column = Math.floor(x / tileSize);
    const row = Math.floor(y / tileSize);
    if (column === this.column && row === this.row) return this.last;
    let tiles = this.rows.get(row);
    if (!tiles) this.rows.set(row, (tiles = new Map()));
    let tile = tiles.get(column);
    if (!tile) tiles.set(column, (tile = new Float32Array(tileSize * tileSize).fill(Infinity)));
    this.column = column;
    this.row = row;
    return (this.last = tile);
  }

  /** A negative sign marks a node whose eastern edge has been traced. */
  at(x: number, y: number): number {
    return this.tile(x, y)[slot(x, y)];
  }
}

const slot = (x: number, y: number) => (y & (tileSize - 1)) * tileSize + (x & (tileSize - 1));

/** Grid steps in one padding. Above √2, the four nodes around any point of a segment are inside. */
const resolution = 1.55;

/**
 * The outline of everything within `padding` of the segments (four numbers each; a point is a segment of no length),
 * with the inside on the left. It is traced by marching squares on the exact distance, so rings never cross, and it is
 * true to about a tenth of the padding. The cost is the segments' total length over the padding, however far apart
 * they lie.
 */
export function paddedOutline(segments: Float64Array, padding: number): Ring[] {
  const [x0, y0] = pointBounds(segments);
  const step = padding / resolution;
  const grid = new SparseGrid();
  for (let k = 0; k < segments.length; k += 4) {
    const x = (segments[k] - x0) / step;
    const y = (segments[k + 1] - y0) / step;
    stamp(grid, x, y, (segments[k + 2] - x0) / step - x, (segments[k + 3] - y0) / step - y);
  }
  const rings: Ring[] = [];
  const tiles = [...grid.rows].flatMap(([row, tiles]) => [...tiles].map(([column, tile]) => ({row, column, tile})));
  for (const {row, column, tile} of tiles) {
    for (let k = 0; k < tile.length; k++) {
      if (!(tile[k] < resolution ** 2 && tile[k] > 0)) continue;
      const x = column * tileSize + (k % tileSize);
      const y = row * tileSize + Math.floor(k / tileSize);
      if (Math.abs(grid.at(x + 1, y)) >= resolution ** 2) rings.push(trace(grid, x, y, x0, y0, step));
    }
  }
  return rings;
}

function stamp(grid: SparseGrid, ax: number, ay: number, dx: number, dy: number): void {
  const reach = resolution + 1;
  const [left, right] = [Math.ceil(ax + Math.min(0, dx) - reach), ax + Math.max(0, dx) + reach];
  const top = ay + Math.max(0, dy) + reach;
  for (let y = Math.ceil(ay + Math.min(0, dy) - reach); y <= top; y++) {
    for (let x = left; x <= right; x++) {
      const distance = squaredDistanceToSegment(x - ax, y - ay, dx, dy);
      if (distance > reach * reach) continue;
      const tile = grid.tile(x, y);
      // Never quite 0, which could not carry a sign.
      if (distance < tile[slot(x, y)]) tile[slot(x, y)] = distance + 1e-30;
    }
  }
}

/** Follows one ring from the grid edge that leads east from the inside node (x, y) to an outside one. */
function trace(grid: SparseGrid, x: number, y: number, x0: number, y0: number, step: number): Ring {
  const inside = (i: number, j: number) => Math.abs(grid.at(i, j)) < resolution ** 2;
  const ring: Ring = [];
  let dx = 1;
  let dy = 0;
  for (;;) {
    const here = grid.at(x, y);
    if (dx === 1) {
      if (here < 0) return [...ring, [...ring[0]]];
      grid.tile(x, y)[slot(x, y)] = -here;
    }
    const near = Math.sqrt(Math.abs(here));
    const far = Math.min(near + 1, Math.sqrt(grid.at(x + dx, y + dy)));
    const share = Math.max(0.01, Math.min(0.99, (resolution - near) / (far - near)));
    ring.push([x0 + step * (x + share * dx), y0 + step * (y + share * dy)]);
    const wasX = dx;
    if (!inside(x - dy, y + dx)) {
      dx = 0 - dy;
      dy = wasX;
    } else if (!inside(x - dy + dx, y + dx + dy)) {
      x -= dy;
      y += dx;
    } else {
      x += dx - dy;
      y += dx + dy;
      dx = dy;
      dy = 0 - wasX;
    }
  }
}
