import type { DOMElement } from "ink";
import { useContext, useEffectEvent, useLayoutEffect, useRef, type RefObject } from "react";
import type { Point } from "./input-parser.js";
import { MouseContext } from "./mouse-context.js";

/** Makes a Box clickable: give it the ref. `onClick` gets the cell, counted from the Box's own top left. */
export function useClick(onClick: (click: Point) => void): RefObject<DOMElement | null> {
  const ref = useRef<DOMElement>(null);
  const listeners = useContext(MouseContext);
  const onAnyClick = useEffectEvent(({ x, y }: Point) => {
    const layout = ref.current?.yogaNode;
    if (!layout) return;
    for (let node = ref.current ?? undefined; node; node = node.parentNode) {
      x -= node.yogaNode?.getComputedLeft() ?? 0;
      y -= node.yogaNode?.getComputedTop() ?? 0;
    }
    if (x >= 0 && y >= 0 && x < layout.getComputedWidth() && y < layout.getComputedHeight()) onClick({ x, y });
  });
  useLayoutEffect(() => {
    const listener = (click: Point): void => onAnyClick(click);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners]);
  return ref;
}
