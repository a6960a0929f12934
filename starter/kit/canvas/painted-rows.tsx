import { Box, Text } from "ink";
import type { ReactNode } from "react";

/** Shows what `paint` made. It keeps its size, however little room its neighbours leave. */
export function PaintedRows({ rows, width }: { rows: string[]; width: number }): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0} width={width} height={rows.length}>
      {rows.map((row, y) => (
        <Text key={y} wrap="truncate">
          {row}
        </Text>
      ))}
    </Box>
  );
}
