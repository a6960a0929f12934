// Each image is a square PNG. Shrunk to a few pixels it would be a smudge, so, like an icon, it also comes drawn
// for each small size: images/small/ has those side by side in one strip, from the smallest up.
import type { Rgb } from "./colours.js";
import { readImage, type Pixels } from "./read-image.js";

const SMALLEST = 6;
const LARGEST_IN_STRIP = 16;
/** In two tones, a pixel that differs this much in brightness from the figure's main colour is left as a gap. */
const CONTRAST = 64;

export interface Image {
  /** The colour of a pixel, or nothing where the image is transparent. */
  colourAt(x: number, y: number): Rgb | undefined;
  /** Whether the pixel is set when the image is drawn with no colours. */
  isInkAt(x: number, y: number): boolean;
}

const files = new Map<string, { png: Pixels; mainBrightness: number }>();

/** The image as `size` by `size` pixels. */
export function imageAt(name: string, size: number): Image {
  const isSmall = size <= LARGEST_IN_STRIP;
  const { png, mainBrightness } = load(isSmall ? `small/${name}` : name);
  const side = isSmall ? Math.max(size, SMALLEST) : png.width;
  const left = isSmall ? ((side - SMALLEST) * (side + SMALLEST - 1)) / 2 : 0;
  const scaled = (position: number): number => Math.floor(((position + 0.5) * side) / size);
  const colourAt = (x: number, y: number): Rgb | undefined =>
    x < size && y < size ? pixelOf(png, scaled(y) * png.width + left + scaled(x)) : undefined;
  return {
    colourAt,
    isInkAt: (x, y) => {
      const colour = colourAt(x, y);
      return colour !== undefined && Math.abs(brightnessOf(colour) - mainBrightness) < CONTRAST;
    },
  };
}

function load(file: string): { png: Pixels; mainBrightness: number } {
  let loaded = files.get(file);
  if (!loaded) {
    const png = readImage(file);
    const pixels = Array.from({ length: png.width * png.height }, (_, index) => pixelOf(png, index));
    const brightnesses = pixels.filter((pixel) => pixel !== undefined).map(brightnessOf);
    loaded = { png, mainBrightness: brightnesses.sort((a, b) => a - b)[brightnesses.length >> 1] };
    files.set(file, loaded);
  }
  return loaded;
}

function pixelOf({ data }: Pixels, index: number): Rgb | undefined {
  const [red, green, blue, alpha] = data.subarray(index * 4, index * 4 + 4);
  return alpha >= 128 ? [red, green, blue] : undefined;
}

function brightnessOf([red, green, blue]: Rgb): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}
