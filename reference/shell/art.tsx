import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { bitmapText } from "../art/bitmap-text.js";
import type { Bitmap } from "../art/bitmap.js";
import { inColor } from "./colors.js";
import { ROUNDING } from "./size.js";
import { useShell } from "./use-shell.js";

/** Shows a bitmap, over the background of the panel that it is in. It grows with the window, unless given a `zoom`. */
export function Art({ bitmap, zoom }: { bitmap: Bitmap; zoom?: number }): ReactNode {
  const { stretch } = useShell();
  const [columns, rows] = [bitmap.width, bitmap.rows].map((cells) =>
    Math.floor(cells * (zoom ?? stretch.zoom) + ROUNDING),
  );
  return (
    <Box width={columns} height={rows} flexShrink={0}>
      <Text>{bitmapText(bitmap, columns, rows, inColor)}</Text>
    </Box>
  );
}
