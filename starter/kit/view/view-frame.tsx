import { Box, Text, useFocusManager, useInput } from "ink";
import type { ReactNode } from "react";

/** What surrounds a student's view: the arrow keys move the focus, and a line says how to play. */
export function ViewFrame({ children }: { children: ReactNode }): ReactNode {
  const { focusNext, focusPrevious } = useFocusManager();
  useInput((_typed, key) => {
    if (key.rightArrow || key.downArrow) focusNext();
    if (key.leftArrow || key.upArrow) focusPrevious();
  });
  return (
    <Box flexDirection="column">
      {children}
      <Text dimColor>Click, or use the arrow keys and Enter. Ctrl-C quits.</Text>
    </Box>
  );
}
