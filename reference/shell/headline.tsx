import type { ReactNode } from "react";
import { Bitmap } from "../art/bitmap.js";
import { drawLettering, letteringWidth } from "../art/lettering.js";
import type { Color } from "../art/palette.js";
import { Art } from "./art.js";

/** Large text, three rows high. Given several colours, the letters take them in turn. */
export function Headline({ text, colors }: { text: string; colors: readonly Color[] }): ReactNode {
  const bitmap = new Bitmap(Math.max(1, letteringWidth(text)), 3);
  return <Art bitmap={drawLettering(bitmap, text, { left: 0, top: 1, colors })} />;
}
