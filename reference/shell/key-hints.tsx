import { Box } from "ink";
import type { ReactNode } from "react";
import type { Action } from "./action.js";
import { Panel } from "./panel.js";
import { Words } from "./words.js";

/** A row of keys and what they do. Each can be clicked too. */
export function KeyHints({ actions }: { actions: readonly Action[] }): ReactNode {
  return (
    <Box gap={2}>
      {actions.map(({ key, label, run }) => (
        <Panel key={key} onClick={run}>
          <Words color="silver">
            <Words color="gold" bold>
              {key}
            </Words>{" "}
            {label}
          </Words>
        </Panel>
      ))}
    </Box>
  );
}
