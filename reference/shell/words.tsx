import { Text } from "ink";
import type { ReactNode } from "react";
import type { Color } from "../art/palette.js";
import { inkColor } from "./colors.js";

/** Text in a colour of the palette. The terminal's own text colour might not show on our backgrounds. */
export function Words(props: { color?: Color; bold?: boolean; children: ReactNode }): ReactNode {
  return (
    <Text color={inkColor(props.color ?? "white")} bold={props.bold}>
      {props.children}
    </Text>
  );
}
