import { Box, type BoxProps } from "ink";
import type { ReactNode } from "react";
import { useClick } from "../../starter/kit/terminal/use-click.js";
import type { Color } from "../art/palette.js";
import { inkColor } from "./colors.js";
import { useShell } from "./use-shell.js";

/** Its measures are those for the smallest window. */
export interface PanelProps extends Pick<BoxProps, "flexDirection" | "flexGrow" | "alignItems" | "justifyContent"> {
  width?: number;
  height?: number;
  gap?: number;
  paddingX?: number;
  paddingY?: number;
  paddingTop?: number;
  color?: Color;
  onClick?: () => void;
  children?: ReactNode;
}

/** A column that stretches with the window. It may have a background, and may answer a click. */
export function Panel({ color, onClick, width, height, gap = 0, ...layout }: PanelProps): ReactNode {
  const { paddingX = 0, paddingY = 0, paddingTop = paddingY, ...others } = layout;
  const { across, down } = useShell().stretch;
  const ref = useClick(() => onClick?.());
  return (
    <Box
      ref={ref}
      flexDirection="column"
      flexShrink={0}
      backgroundColor={inkColor(color)}
      width={width && across(width)}
      height={height && down(height)}
      columnGap={across(gap)}
      rowGap={down(gap)}
      paddingX={across(paddingX)}
      paddingTop={down(paddingTop)}
      paddingBottom={down(paddingY)}
      {...others}
    />
  );
}
