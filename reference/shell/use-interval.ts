import { useEffect, useEffectEvent } from "react";
import { useShell } from "./use-shell.js";

/** The arcade's only timer. It exists only while `isRunning` and in view, so a waiting game costs no CPU. */
export function useInterval(onTick: () => void, milliseconds: number, isRunning: boolean): void {
  const { isHidden } = useShell();
  const tick = useEffectEvent(onTick);
  useEffect(() => {
    if (!isRunning || isHidden) return;
    const timer = setInterval(tick, milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds, isRunning, isHidden]);
}
