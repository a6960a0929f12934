import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { usePress } from "./use-press.js";
import type { ButtonProps } from "./widgets.js";

const DASHED = {
  topLeft: "╭",
  top: "╌",
  topRight: "╮",
  left: "╎",
  right: "╎",
  bottomLeft: "╰",
  bottom: "╌",
  bottomRight: "╯",
};

/** A button. Focus and being disabled each show in the shape of its border, and not in colour alone. */
export function Button({ label, onPress, disabled = false }: ButtonProps): ReactNode {
  const { ref, isFocused } = usePress(disabled ? undefined : onPress);
  const border = isFocused ? "double" : disabled ? DASHED : "round";
  const color = disabled ? undefined : isFocused ? "cyan" : "green";
  return (
    <Box
      ref={ref}
      alignSelf="flex-start"
      flexShrink={0}
      paddingX={1}
      borderStyle={border}
      borderColor={color}
      borderDimColor={disabled}
    >
      <Text bold={!disabled} dimColor={disabled}>
        {String(label)}
      </Text>
    </Box>
  );
}
