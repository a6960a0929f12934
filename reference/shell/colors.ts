import { colourLevel } from "../../starter/kit/terminal/colour-level.js";
import { PALETTE, type Color } from "../art/palette.js";

export const inColor: boolean = colourLevel() > 0;

/** A colour as Ink names it, or none where colour is off. */
export function inkColor(color: Color | undefined): string | undefined {
  return inColor && color ? `ansi256(${PALETTE[color]})` : undefined;
}
