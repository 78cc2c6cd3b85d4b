/** A canvas whose pixels `fill` has set, row by row from the top, as `ColourScale.pixel` gives them. */
export function pixelCanvas(width: number, height: number, fill: (pixels: Uint32Array) => void): HTMLCanvasElement {
  const image = new ImageData(width, height);
  fill(new Uint32Array(image.data.buffer));
  const canvas = Object.assign(document.createElement("canvas"), {width, height});
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
}
