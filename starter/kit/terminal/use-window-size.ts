import { useStdout } from "ink";
import { useCallback, useSyncExternalStore } from "react";
import type { Size } from "./fit-frame.js";

/** The terminal's size. The component is rendered again when it changes. */
export function useWindowSize(): Size {
  const { stdout } = useStdout();
  const subscribe = useCallback(
    (onResize: () => void) => {
      stdout.on("resize", onResize);
      return () => stdout.off("resize", onResize);
    },
    [stdout],
  );
  return {
    columns: useSyncExternalStore(subscribe, () => stdout.columns),
    rows: useSyncExternalStore(subscribe, () => stdout.rows),
  };
}
