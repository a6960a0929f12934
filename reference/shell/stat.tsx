import { Box } from "ink";
import type { ReactNode } from "react";
import type { Color } from "../art/palette.js";
import { Words } from "./words.js";

/** A name on the left and its value on the right. */
export function Stat({ name, value, color }: { name: string; value: string | number; color?: Color }): ReactNode {
  return (
    <Box justifyContent="space-between">
      <Words color="silver">{name}</Words>
      <Words color={color} bold>
        {value}
      </Words>
    </Box>
  );
}
