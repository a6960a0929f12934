import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { bitmapText } from "../art/bitmap-text.js";
import type { Bitmap } from "../art/bitmap.js";
import { inColor } from "./colors.js";

/** Shows a bitmap, over the background of the panel that it is in. */
export function Art({ bitmap }: { bitmap: Bitmap }): ReactNode {
  return (
    <Box width={bitmap.width} height={bitmap.rows} flexShrink={0}>
      <Text>{bitmapText(bitmap, inColor)}</Text>
    </Box>
  );
}
