import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { counted } from "../../util/text/counted.js";
import { oneLine } from "../../util/text/terminal-text.js";
import type { PageSize } from "../text-rows.js";

/** Rows of text under a ruled title. `rows` counts the title too, and what does not fit is left out. */
export function Pane({ title, lines, columns, rows }: PageSize & { title: string; lines: string[] }): ReactNode {
  const hidden = lines.length - (rows - 1);
  const heading = `${oneLine(title)}${hidden > 0 ? ` (${counted(hidden, "more row")})` : ""} `;
  return (
    <Box flexDirection="column" width={columns} height={rows} flexShrink={0}>
      <Text wrap="truncate">
        <Text bold color="cyan">
          {heading}
        </Text>
        <Text dimColor>{"─".repeat(Math.max(0, columns - heading.length))}</Text>
      </Text>
      {lines.slice(0, rows - 1).map((line, index) => (
        <Text key={index} wrap="truncate">
          {line || " "}
        </Text>
      ))}
    </Box>
  );
}
