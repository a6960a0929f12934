import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { usePress } from "./use-press.js";
import type { DieViewProps } from "./widgets.js";

const WIDTH = 11;
const [NONE, LEFT, MIDDLE, RIGHT, BOTH] = ["       ", "●      ", "   ●   ", "      ●", "●     ●"];
const PIPS = new Map([
  [1, [NONE, MIDDLE, NONE]],
  [2, [LEFT, NONE, RIGHT]],
  [3, [LEFT, MIDDLE, RIGHT]],
  [4, [BOTH, NONE, BOTH]],
  [5, [BOTH, MIDDLE, BOTH]],
  [6, [BOTH, BOTH, BOTH]],
]);

/** A die, with a word beneath it when it is selected. A value that no die has is shown as it is, to be noticed. */
export function DieView({ value, selected = false, onToggle }: DieViewProps): ReactNode {
  const { ref, isFocused } = usePress(onToggle);
  const rows = PIPS.get(value) ?? [NONE, String(value).slice(0, WIDTH - 2), NONE];
  const color = selected ? "yellow" : undefined;
  const border = isFocused ? "double" : selected ? "bold" : "round";
  return (
    <Box ref={ref} flexDirection="column" alignItems="center" alignSelf="flex-start" flexShrink={0} width={WIDTH}>
      <Box
        flexDirection="column"
        alignItems="center"
        width={WIDTH}
        borderStyle={border}
        borderColor={isFocused ? "cyan" : color}
      >
        {rows.map((row, index) => (
          <Text key={index} color={color}>
            {row}
          </Text>
        ))}
      </Box>
      <Text color={color}>{selected ? "selected" : " "}</Text>
    </Box>
  );
}
