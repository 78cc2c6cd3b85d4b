import {readFile} from "node:fs/promises";
import {type Command, Option} from "commander";
import {convertIndexedToRgb, decode, encode, hasPngSignature} from "fast-png";
import {InputError, isExplained} from "../lib/errors.js";
import {
  type GreyImage,
  type ImageLayer,
  checkImageSize,
  filterImage,
  imageLayer,
  imageLayers,
  imageSigma,
  toGrey
} from "../lib/parzen/image.js";
import {writeAtomically} from "./support/destination.js";
import {positiveNumber} from "./support/parsers.js";

interface Options {
  out: string;
  layer: ImageLayer;
  sigma: number;
  threshold?: number;
}

const HELP = `
Layers:
  lines   black where Shape is below the threshold: the dark side of each edge
  shape   S = exp(−V): mid grey where the image is flat, whatever its brightness
  weight  W = ψ/S
  psi     the Gaussian blur ψ

Example:
  basinscope filter data/_images/camera.png --out lines.png`;

export function register(command: Command): void {
  command
    .description("The Weight-Shape filter for an image: its line drawing, Shape, Weight or blur")
    .argument("<input>", "a PNG image; colour is turned to grey")
    .requiredOption("--out <file>", "the PNG file to write")
    .addOption(new Option("--layer <name>", "what to draw").choices(imageLayers).default("lines"))
    .option("--sigma <pixels>", "kernel width", positiveNumber, imageSigma)
    .option("--threshold <S>", "Shape below this is a line; flat regions have 0.368 (default: 0.36)", positiveNumber)
    .addHelpText("after", HELP)
    .action(async (input: string, {out, layer, sigma, threshold}: Options) => {
      if (/\.(?!png$)\w+$/i.test(out)) throw new InputError(`${out} would hold a PNG image. End its name with .png.`);
      const image = filterImage(await readPng(input), sigma);
      const data = imageLayer(image, layer, threshold);
      await writeAtomically(out, encode({width: image.width, height: image.height, channels: 1, data}));
    });
}

async function readPng(path: string): Promise<GreyImage> {
  const bytes = await readFile(path);
  if (!hasPngSignature(bytes)) throw new InputError(`${path} is not a PNG image. Save it as one, and try again.`);
  try {
    // The header comes first, so a huge image is refused before it is unpacked.
    checkImageSize(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
    const png = decode(bytes);
    const {width, height, depth} = png;
    // Grey of under 8 bits is packed like a palette's indices.
    const levels = (count: number) => Array.from({length: count}, (_, k) => Array(3).fill((255 * k) / (count - 1)));
    const palette = png.channels === 1 ? (png.palette ?? (depth < 8 ? levels(2 ** depth) : undefined)) : undefined;
    const data = palette ? convertIndexedToRgb({...png, palette}) : png.data;
    return {width, height, values: toGrey(data, data.length / (width * height), depth === 16 ? 65535 : 255)};
  } catch (error) {
    if (isExplained(error)) throw new InputError(`${path}: ${error.message}`);
    throw new InputError(`${path} cannot be read as a PNG image (${(error as Error).message}). Save it again.`);
  }
}
