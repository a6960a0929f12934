import { colorNames, type ChalkInstance, type ForegroundColorName } from "chalk";

export type Rgb = readonly [red: number, green: number, blue: number];

/** One of the terminal's own sixteen colours, or any other. */
export type Colour = ForegroundColorName | Rgb;

const TERMINAL_NAMES = new Map(
  colorNames.filter((name) => !name.startsWith("bg")).map((name) => [name.toLowerCase(), name as ForegroundColorName]),
);

/** Names that people expect, though terminals lack them. */
const OTHER_NAMES = new Map(
  Object.entries({
    orange: "#ff8700",
    brown: "#875f00",
    pink: "#ffafd7",
    purple: "#af5fd7",
    gold: "#ffd700",
    silver: "#c0c0c0",
    lime: "#00ff00",
    navy: "#000087",
    teal: "#008787",
    darkgreen: "#005f00",
  }),
);

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** Reads a name, "#f80", "#ff8800" or "rgb(255, 136, 0)". Like Ink, it takes anything else as no colour. */
export function parseColour(given: string | undefined): Colour | undefined {
  const name = (given ?? "").toLowerCase().replace(/\s/g, "");
  const code = OTHER_NAMES.get(name) ?? name.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  const channels =
    /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/
      .exec(code)
      ?.slice(1)
      .map((pair) => parseInt(pair, 16)) ??
    /^rgb\((\d+),(\d+),(\d+)\)$/
      .exec(code)
      ?.slice(1)
      .map((digits) => Math.min(255, Number(digits)));
  return channels ? [channels[0], channels[1], channels[2]] : TERMINAL_NAMES.get(name);
}

export function withColour(style: ChalkInstance, colour: Colour | undefined): ChalkInstance {
  if (colour === undefined) return style;
  if (typeof colour === "string") return style[colour];
  return style.level === 2 ? style.ansi256(nearestOf256(colour)) : style.rgb(...colour);
}

export function withBackground(style: ChalkInstance, colour: Colour | undefined): ChalkInstance {
  if (colour === undefined) return style;
  if (typeof colour === "string") return style[`bg${colour[0].toUpperCase()}${colour.slice(1)}` as "bgRed"];
  return style.level === 2 ? style.bgAnsi256(nearestOf256(colour)) : style.bgRgb(...colour);
}

/** Chalk takes the palette's steps to be even, which washes out every dark colour. */
function nearestOf256(rgb: Rgb): number {
  const [darkest, lightest] = [Math.min(...rgb), Math.max(...rgb)];
  if (lightest - darkest < 12 && darkest >= 8 && lightest <= 238) return 232 + Math.round((darkest - 8) / 10);
  const [red, green, blue] = rgb.map((channel) => {
    const distances = CUBE_LEVELS.map((level) => Math.abs(level - channel));
    return distances.indexOf(Math.min(...distances));
  });
  return 16 + 36 * red + 6 * green + blue;
}
