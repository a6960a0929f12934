import type { ReactNode } from "react";
import type { Action } from "./action.js";
import { inColor } from "./colors.js";
import { Panel } from "./panel.js";
import { Words } from "./words.js";

/** An action as a button, with its key. Without colour, brackets show that it can be pressed. */
export function Button({ action, width }: { action: Action; width?: number }): ReactNode {
  const { key, label, run, isDisabled } = action;
  const [open, close] = inColor || isDisabled ? "  " : "[]";
  return (
    <Panel
      color={isDisabled ? "slate" : "gold"}
      width={width}
      alignItems="center"
      onClick={isDisabled ? undefined : run}
    >
      <Words color={isDisabled ? "silver" : "black"} bold={!isDisabled}>
        {`${open}${label} (${key})${close}`}
      </Words>
    </Panel>
  );
}
