import {html} from "htl";
import type {Bounds} from "../../src/lib/geometry/types.js";
import {addStyles} from "../core/styles.js";
import type {MapElement} from "./map.js";

export interface HandleOptions {
  /** Hears of each change, with a new array of interleaved points. */
  onChange: (points: Float64Array) => void;
  /** Where points may go. By default, anywhere in sight. */
  bounds?: Bounds;
  /** Corrects a location, say to keep it on a line. */
  constrain?: (x: number, y: number, index: number) => [number, number];
  /** Lets a click or Enter add a point, and a double click or Delete remove one. */
  editable?: boolean;
  /** The fewest points that removing may leave. */
  least?: number;
}

const CSS = `
.bs-handle { position: absolute; width: 24px; height: 24px; margin: -12px; padding: 0; border: 0; border-radius: 50%; background: none; cursor: move; touch-action: none; }
.bs-handle:hover, .bs-handle:active { box-shadow: 0 0 0 1.5px var(--bs-paper), inset 0 0 0 2px var(--bs-accent); }
`;

const ARROWS: Record<string, number[]> = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

/**
 * Lets the reader move points on a map, which must draw them itself. The points are one stop for Tab: arrow keys move
 * one (further with Shift), and Space or Page Down goes to the next. `set` replaces the points without telling.
 */
export function draggablePoints(
  map: MapElement,
  initial: ArrayLike<number>,
  {onChange, bounds, constrain, editable = false, least = 1}: HandleOptions
): {set(points: ArrayLike<number>): void} {
  addStyles(CSS);
  const help = `Arrow keys move it and Space picks the next${editable ? "; Enter adds one and Delete removes it" : ""}.`;
  const handles: HTMLElement[] = [];
  let points = Array.from(initial);
  let active = 0;

  function place() {
    while (2 * handles.length > points.length) handles.pop()!.remove();
    while (2 * handles.length < points.length) handles.push(map.appendChild(handle(handles.length)));
    active = Math.max(0, Math.min(active, handles.length - 1));
    handles.forEach((element, i) => {
      element.tabIndex = i === active ? 0 : -1;
      element.style.left = `${map.view.x(points[2 * i])}px`;
      element.style.top = `${map.view.y(points[2 * i + 1])}px`;
    });
  }

  function changed() {
    place();
    onChange(Float64Array.from(points));
  }

  function move(i: number, [x, y]: [number, number]) {
    const [x0, y0, x1, y1] = bounds ?? map.view.bounds;
    const inside: [number, number] = [Math.max(x0, Math.min(x1, x)), Math.max(y0, Math.min(y1, y))];
    points.splice(2 * i, 2, ...(constrain?.(...inside, i) ?? inside));
    changed();
  }

  function focus(i: number) {
    active = (i + handles.length) % handles.length;
    place();
    handles[active].focus({preventScroll: true});
  }

  function remove(i: number) {
    if (!editable || handles.length <= least) return;
    points.splice(2 * i, 2);
    changed();
    if (handles.length > 0) focus(Math.min(i, handles.length - 1));
  }

  function press(event: KeyboardEvent, i: number) {
    const beside = (dx: number, dy: number) =>
      map.view.invert(map.view.x(points[2 * i]) + dx, map.view.y(points[2 * i + 1]) + dy);
    const step = event.shiftKey ? 20 : 4;
    if (event.key in ARROWS) move(i, beside(step * ARROWS[event.key][0], step * ARROWS[event.key][1]));
    else if (event.key === " " || event.key === "PageDown") focus(i + 1);
    else if (event.key === "PageUp") focus(i - 1);
    else if (event.key === "Delete" || event.key === "Backspace") remove(i);
    else if (event.key === "Enter" && editable) {
      move(handles.length, beside(16, 12));
      focus(handles.length - 1);
    } else return;
    event.preventDefault();
  }

  function handle(i: number): HTMLElement {
    const element = html`<button type="button" class="bs-handle" aria-label="Point ${i + 1}. ${help}"></button>`;
    element.onpointerdown = ({pointerId}) => {
      element.setPointerCapture(pointerId);
      active = i;
    };
    element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && move(i, map.locate(event));
    element.ondblclick = () => remove(i);
    element.onkeydown = (event) => press(event, i);
    return element;
  }

  if (editable) map.canvas.addEventListener("click", (event) => move(handles.length, map.locate(event)));
  map.addEventListener("draw", place);
  place();
  return {
    set(next) {
      points = Array.from(next);
      place();
    }
  };
}
