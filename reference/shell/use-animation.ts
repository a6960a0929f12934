import { useState } from "react";
import { useInterval } from "./use-interval.js";

const FRAME_MS = 70;

/**
 * Counts frames down to 0. A move takes effect at once and its animation only delays showing the result,
 * so a player who does not wait for it loses no key.
 */
export function useAnimation(): [framesLeft: number, start: (frames: number) => void] {
  const [framesLeft, start] = useState(0);
  useInterval(() => start((left) => Math.max(0, left - 1)), FRAME_MS, framesLeft > 0);
  return [framesLeft, start];
}
