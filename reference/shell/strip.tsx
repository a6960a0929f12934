import { Box } from "ink";
import type { ReactNode } from "react";
import { Panel, type PanelProps } from "./panel.js";
import { useShell } from "./use-shell.js";

/** One line of words on a colour. In a large window, it has an empty row above and below. */
export function Strip({ children, ...panel }: PanelProps): ReactNode {
  const { zoom } = useShell().stretch;
  return (
    <Panel alignItems="center" {...panel}>
      <Box paddingY={zoom >= 2 ? 1 : 0}>{children}</Box>
    </Panel>
  );
}
