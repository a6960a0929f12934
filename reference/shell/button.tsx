import type { ReactNode } from "react";
import type { Action } from "./action.js";
import { inColor } from "./colors.js";
import { Strip } from "./strip.js";
import { Words } from "./words.js";

/** An action as a button, with its key. Without colour, brackets show that it can be pressed. */
export function Button({ action, width }: { action: Action; width?: number }): ReactNode {
  const { key, label, run, isDisabled } = action;
  const [open, close] = inColor || isDisabled ? "  " : "[]";
  return (
    <Strip color={isDisabled ? "slate" : "gold"} width={width} onClick={isDisabled ? undefined : run}>
      <Words color={isDisabled ? "silver" : "black"} bold={!isDisabled}>
        {`${open}${label} (${key})${close}`}
      </Words>
    </Strip>
  );
}
