// A view, with the browser's own buttons for the kit's dice and buttons.
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import { DieFace } from "./die-face.js";
import { keyName } from "./key-name.js";
import type { Input, Widget } from "./protocol.js";
import { takeFocus } from "./take-focus.js";

interface Props {
  root: Widget;
  onInput(input: Input): void;
}

export function ViewScene({ root, onInput }: Props): ReactNode {
  const scene = useRef<HTMLDivElement>(null);
  useEffect(() => takeFocus(scene.current), []);

  const draw = (widget: Widget, key: number): ReactNode => {
    if (typeof widget === "string") return widget;
    if ("children" in widget) {
      const Tag = widget.kind === "box" ? "div" : "span";
      return (
        <Tag key={key} className={`ink-${widget.kind}`} style={widget.style}>
          {widget.children.map(draw)}
        </Tag>
      );
    }
    // A button that is truly disabled would drop the keyboard's focus.
    const { kind, index } = widget;
    return kind === "button" ? (
      <button
        key={key}
        className="kit-button"
        aria-disabled={widget.isDisabled}
        onClick={() => widget.isDisabled || onInput({ kind: "press", widget: kind, index, label: widget.label })}
      >
        {widget.label}
      </button>
    ) : (
      <button
        key={key}
        className="kit-die"
        aria-label={`Die ${index + 1} shows ${widget.value}`}
        aria-pressed={widget.isSelected}
        aria-disabled={!widget.canPress}
        onClick={() => onInput({ kind: "press", widget: kind, index })}
      >
        <DieFace value={widget.value} />
      </button>
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = keyName(event);
    if (key !== undefined) onInput({ kind: "key", key, withShift: event.shiftKey });
  };
  return (
    <div
      ref={scene}
      className="view-scene"
      role="group"
      aria-label="The view"
      aria-live="polite"
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {draw(root, 0)}
    </div>
  );
}
