import { useStdout } from "ink";
import { useCallback, useSyncExternalStore } from "react";
import { COLUMNS, ROWS } from "./size.js";

/** The size of the terminal, kept up to date. */
export function useTerminalSize(): { columns: number; rows: number } {
  const { stdout } = useStdout();
  const subscribe = useCallback(
    (onResize: () => void) => {
      stdout.on("resize", onResize);
      return () => stdout.off("resize", onResize);
    },
    [stdout],
  );
  return {
    columns: useSyncExternalStore(subscribe, () => stdout.columns || COLUMNS),
    rows: useSyncExternalStore(subscribe, () => stdout.rows || ROWS),
  };
}
