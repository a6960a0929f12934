import { Box, Text, useInput, type Key } from "ink";
import type { ReactNode } from "react";
import type { Point } from "../terminal/input-parser.js";
import { useClick } from "../terminal/use-click.js";
import { CANVAS_WIDTH } from "./surface.js";

/** What students' `onKey` calls the keys that type nothing. Ink reports most Backspace keys as Delete. */
const KEY_NAMES: [keyof Key, string][] = [
  ["upArrow", "up"],
  ["downArrow", "down"],
  ["leftArrow", "left"],
  ["rightArrow", "right"],
  ["return", "enter"],
  ["escape", "escape"],
  ["tab", "tab"],
  ["backspace", "backspace"],
  ["delete", "backspace"],
];

interface Props {
  rows: string[];
  onClick(click: Point): void;
  onKey(name: string, withShift: boolean): void;
}

/** The canvas, and the clicks and keys that land on it. */
export function CanvasScreen({ rows, onClick, onKey }: Props): ReactNode {
  useInput((typed, key) => {
    const name = KEY_NAMES.find(([flag]) => key[flag])?.[1] ?? (key.ctrl ? "" : typed.replace("\n", "enter"));
    if (name !== "") onKey(name, key.shift);
  });
  return (
    <Box ref={useClick(onClick)} flexDirection="column" flexShrink={0} width={CANVAS_WIDTH} height={rows.length}>
      {rows.map((row, y) => (
        <Text key={y} wrap="truncate">
          {row}
        </Text>
      ))}
    </Box>
  );
}
