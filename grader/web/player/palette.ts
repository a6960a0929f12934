import type { Colour } from "../../../starter/kit/canvas/colours.js";

/** Programs choose their colours for a dark terminal, so the player's screen is dark in either theme. */
export const SCREEN = { background: "#15181e", text: "#e7e9ee" };

/** A terminal's sixteen colours, under chalk's names. */
const NAMED: Record<string, string> = {
  black: "#000000",
  red: "#f2635f",
  green: "#3fb968",
  yellow: "#e5c043",
  blue: "#4f8cf0",
  magenta: "#cf74e0",
  cyan: "#3cc1d3",
  white: "#d9dce3",
  blackBright: "#8b92a1",
  gray: "#8b92a1",
  grey: "#8b92a1",
  redBright: "#ff9a90",
  greenBright: "#7be3a2",
  yellowBright: "#ffe873",
  blueBright: "#8fb0ff",
  magentaBright: "#eda6ff",
  cyanBright: "#86e8f5",
  whiteBright: "#ffffff",
};

export function cssColour(colour: Colour | undefined): string | undefined {
  return typeof colour === "string" ? NAMED[colour] : colour && `rgb(${colour.join(" ")})`;
}
