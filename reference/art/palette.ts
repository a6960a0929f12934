/**
 * The arcade's colours, as numbers of the 256-colour table, which a terminal's theme leaves alone.
 * Every screen paints its own background, so it looks the same on a light terminal and a dark one.
 */
export const PALETTE = {
  white: 231,
  silver: 252,
  gray: 247,
  gold: 220,
  orange: 215,
  pink: 218,
  rose: 204,
  sky: 117,
  violet: 141,
  tan: 223,
  brown: 173,
  soil: 94,
  black: 16,
  night: 234,
  slate: 237,
  felt: 23,
  navy: 17,
  ocean: 24,
  plum: 53,
  wine: 52,
  lawn: 22,
  grass: 28,
} as const;

export type Color = keyof typeof PALETTE;

const DARK: readonly Color[] = ["black", "night", "slate", "felt", "navy", "ocean", "plum", "wine", "lawn", "grass"];

/** Without colour, a picture is its lit pixels: the dark ones are left blank. */
export function isLit(color: Color | undefined): boolean {
  return color !== undefined && !DARK.includes(color);
}
