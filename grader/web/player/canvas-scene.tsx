// The kit's canvas, and the clicks, touches and keys that land on it.
import { useEffect, useId, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import { CANVAS_HEIGHT, CANVAS_WIDTH } from "../../../starter/kit/canvas/surface.js";
import { keyName } from "./key-name.js";
import { paintCells, wordsOf } from "./paint-cells.js";
import type { Cell, Input } from "./protocol.js";
import { takeFocus } from "./take-focus.js";

interface Props {
  rows: Cell[][];
  isLive: boolean;
  onInput(input: Input): void;
}

export function CanvasScene({ rows, isLive, onInput }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const lastKey = useRef<string>(undefined);
  const id = useId();
  useEffect(() => {
    // An observer also reports once when it starts.
    const observer = new ResizeObserver(() => canvas.current && paintCells(canvas.current, rows));
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, [rows]);
  useEffect(() => takeFocus(canvas.current), []);

  const onPointerDown = ({ clientX, clientY, button, currentTarget }: PointerEvent): void => {
    if (button !== 0) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const x = Math.floor(((clientX - left) / width) * CANVAS_WIDTH);
    onInput({ kind: "click", x, y: Math.floor(((clientY - top) / height) * CANVAS_HEIGHT) });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = keyName(event);
    if (key === undefined || !isLive) return;
    const isLeaving = key === "tab" && lastKey.current === "escape";
    lastKey.current = key;
    if (isLeaving) return;
    event.preventDefault();
    onInput({ kind: "key", key, withShift: event.shiftKey });
  };
  return (
    <div className="canvas-scene">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="The game"
        aria-describedby={id}
        onPointerDown={onPointerDown}
        onKeyDown={onKeyDown}
      />
      <pre className="unseen">{wordsOf(rows)}</pre>
      <p id={id} className="how-to-play" hidden={!isLive}>
        Click or tap. Or point with Tab and the arrow keys, and press Enter. Esc, then Tab, leaves the game.
      </p>
    </div>
  );
}
