import type { DOMElement } from "ink";
import { useRef, type RefObject } from "react";
import type { Point } from "./input-parser.js";
import { useMouse } from "./use-mouse.js";

/** Makes a Box clickable: give it the ref. `onClick` gets the cell, counted from the Box's own top left. */
export function useClick(onClick: (click: Point) => void): RefObject<DOMElement | null> {
  const ref = useRef<DOMElement>(null);
  useMouse(({ x, y }) => {
    const layout = ref.current?.yogaNode;
    if (!layout) return;
    for (let node = ref.current ?? undefined; node; node = node.parentNode) {
      x -= node.yogaNode?.getComputedLeft() ?? 0;
      y -= node.yogaNode?.getComputedTop() ?? 0;
    }
    if (x >= 0 && y >= 0 && x < layout.getComputedWidth() && y < layout.getComputedHeight()) onClick({ x, y });
  });
  return ref;
}
