import {html} from "htl";
import {InputError} from "../../src/lib/errors.js";
import {
  type FilteredImage,
  type GreyImage,
  type ImageLayer,
  filterImage,
  imageLayer,
  imageSigma,
  toGrey
} from "../../src/lib/parzen/image.js";
import {figure, panel, panelWidth, panels, slider} from "../kit.js";
import {pixelCanvas} from "../map/pixels.js";
import {fileChoice} from "./file-choice.js";

const LAYERS: [ImageLayer, string][] = [
  ["psi", "ψ: the blurred image"],
  ["weight", "Weight W"],
  ["shape", "Shape S: mid grey where flat"],
  ["lines", "Line drawing: S below the threshold"]
];
/** Larger pictures are shrunk to this many pixels a side, so that the sliders keep up. */
const LONGEST_SIDE = 640;

async function readGrey(blob: Blob): Promise<GreyImage> {
  const bitmap = await createImageBitmap(blob).catch(() => {
    throw new InputError("This file is no image that the browser can open. Choose a PNG, JPEG or WebP file.");
  });
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * shrink)));
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  return {width, height, values: toGrey(context.getImageData(0, 0, width, height).data, 4)};
}

function picture(image: FilteredImage, layer: ImageLayer, threshold: number): HTMLCanvasElement {
  const grey = imageLayer(image, layer, threshold);
  return pixelCanvas(image.width, image.height, (pixels) => {
    for (let k = 0; k < grey.length; k++) pixels[k] = 0xff000000 | (0x010101 * grey[k]);
  });
}

/** The Weight-Shape filter on a photograph, or on a picture of the reader's. */
export function imagesFigure(photograph: () => Promise<Blob>): HTMLElement {
  let last: {file?: File; grey: GreyImage; image?: FilteredImage} | undefined;
  async function filtered(file: File | undefined, sigma: number): Promise<FilteredImage> {
    if (!last || last.file !== file) last = {file, grey: await readGrey(file ?? (await photograph()))};
    if (last.image?.sigma !== sigma) last.image = filterImage(last.grey, sigma);
    return last.image;
  }
  const file = fileChoice("Use your own image", "image/*");
  const element = figure({
    id: "filter",
    status: "stand-in",
    title: "The Weight-Shape filter.",
    caption:
      "Weight keeps the light and shade, and Shape keeps the edges. You can drop an image here; it stays in your " +
      `browser, and is shrunk to ${LONGEST_SIDE} pixels a side. The photograph is by Lav Varshney (CC0).`,
    alt: "A photograph as its blur, its Weight, its Shape and a line drawing.",
    height: 720,
    controls: {
      sigma: slider({
        label: "σ (pixels)",
        min: 0.8,
        max: 4,
        step: 0.1,
        value: imageSigma,
        format: (sigma) => sigma.toFixed(1)
      }),
      threshold: slider({label: "Threshold", min: 0.3, max: 0.367, step: 0.001, value: 0.36}),
      file
    },
    async render({width, values: {file, sigma, threshold}}) {
      const image = await filtered(file, sigma);
      const side = panelWidth(width, 2, 160);
      return panels(
        ...LAYERS.map(([layer, title]) => {
          const canvas = picture(image, layer, threshold);
          Object.assign(canvas, {role: "img", ariaLabel: title});
          Object.assign(canvas.style, {
            display: "block",
            margin: "auto",
            width: `${Math.min(side, (480 * image.width) / image.height)}px`
          });
          return panel(title, html`<div style="width: ${side}px">${canvas}</div>`);
        })
      );
    },
    async data({file, sigma, threshold}) {
      const {width, height, psi, W, S} = await filtered(file, sigma);
      const rounded = (values: Float32Array) => Array.from(values, (value) => Math.round(1e4 * value) / 1e4);
      return {width, height, sigma, threshold, psi: rounded(psi), W: rounded(W), S: rounded(S)};
    }
  });
  file.dropOn(element);
  return element;
}
