import { Box, Text, useInput } from "ink";
import { useState, type ReactNode } from "react";
import { rowsOf, type PageSize } from "../text-rows.js";

/** Text in a fixed number of rows. If there is more, the last row says so and the arrow keys scroll. */
export function Pager({ text, columns, rows }: PageSize & { text: string }): ReactNode {
  const [wantedTop, setTop] = useState(0);
  const lines = rowsOf(text, columns);
  const shown = lines.length > rows ? rows - 1 : rows;
  const lastTop = Math.max(0, lines.length - shown);
  const top = Math.min(wantedTop, lastTop);
  useInput((input, key) => {
    const pages = Number(key.pageDown || input === " ") - Number(key.pageUp);
    const step = pages * shown + Number(key.downArrow) - Number(key.upArrow);
    if (step !== 0) setTop((before) => Math.max(0, Math.min(lastTop, Math.min(before, lastTop) + step)));
  });
  const more = [top > 0 && `↑ ${top} more above`, top < lastTop && `↓ ${lastTop - top} more below (Space for a page)`];
  return (
    <Box flexDirection="column" height={rows} flexShrink={0}>
      <Text wrap="truncate">{lines.slice(top, top + shown).join("\n")}</Text>
      {lastTop > 0 && <Text color="cyan">{more.filter(Boolean).join("   ")}</Text>}
    </Box>
  );
}
