import type { ReactNode } from "react";
import { lettering, letteringWidth } from "../../starter/kit/canvas/lettering.js";
import { Bitmap } from "../art/bitmap.js";
import type { Color } from "../art/palette.js";
import { Art } from "./art.js";
import { useShell } from "./use-shell.js";

interface HeadlineProps {
  text: string;
  /** The letters take them in turn. */
  colors: readonly Color[];
  zoom?: number;
}

/** Large text, three rows high in the smallest window. It grows by whole steps, which keep its strokes even. */
export function Headline({ text, colors, zoom }: HeadlineProps): ReactNode {
  const { stretch } = useShell();
  const bitmap = new Bitmap(Math.max(1, letteringWidth(text)), 3).stamp(lettering(text, colors), 0, 1);
  return <Art bitmap={bitmap} zoom={Math.floor(zoom ?? stretch.zoom)} />;
}
