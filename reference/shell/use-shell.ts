import { useContext } from "react";
import { ShellContext, type Shell } from "./shell-context.js";

/** The arcade around this component. */
export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("A screen must be shown inside <Arcade>.");
  return shell;
}
