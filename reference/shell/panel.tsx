import { Box, type BoxProps } from "ink";
import type { ReactNode } from "react";
import { useClick } from "../../starter/kit/terminal/use-click.js";
import type { Color } from "../art/palette.js";
import { inkColor } from "./colors.js";

export interface PanelProps extends BoxProps {
  color?: Color;
  onClick?: () => void;
  children?: ReactNode;
}

/** A column that may have a background, and may answer a click. */
export function Panel({ color, onClick, ...layout }: PanelProps): ReactNode {
  const ref = useClick(() => onClick?.());
  return <Box ref={ref} flexDirection="column" flexShrink={0} backgroundColor={inkColor(color)} {...layout} />;
}
