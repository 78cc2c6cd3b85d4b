import {button} from "./controls.js";
import {prefersReducedMotion} from "./theme.js";

/**
 * A button that plays and pauses an animation. `step` gets the seconds since the last frame, and may return false to
 * stop. It runs only while the button's figure is on screen, and starts by itself unless the reader wants less motion.
 */
export function playButton(
  step: (seconds: number) => boolean | void,
  {signal, autoplay = true}: {signal?: AbortSignal; autoplay?: boolean} = {}
): HTMLButtonElement {
  let playing = false;
  let request = 0;
  let last = 0;
  const element = button("Play", () => set(!playing));
  element.style.minWidth = "5em";
  function frame(now: number) {
    const {top, bottom} = (element.closest("figure") ?? element).getBoundingClientRect();
    const seconds = Math.max(0, Math.min(0.1, (now - last) / 1000));
    last = now;
    if (bottom > 0 && top < innerHeight && step(seconds) === false) set(false);
    else if (playing) request = requestAnimationFrame(frame);
  }
  function set(next: boolean) {
    playing = next && !signal?.aborted;
    element.textContent = playing ? "Pause" : "Play";
    cancelAnimationFrame(request);
    last = performance.now();
    if (playing) request = requestAnimationFrame(frame);
  }
  signal?.addEventListener("abort", () => set(false));
  set(autoplay && !prefersReducedMotion());
  return element;
}
