// A panel over the page. Escape, or a click beside it, asks to close it.
import { useLayoutEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from "react";

interface Props {
  label: string;
  onClose(): void;
  onKeyDown(event: KeyboardEvent): void;
  children: ReactNode;
}

export function Modal({ label, onClose, onKeyDown, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const lastPress = useRef<EventTarget>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.focus();
    return () => element.close();
  }, []);

  /** The panel opens on the first click of a double click, and the second must not act on what is now under it. */
  function ignoreRestOfDoubleClick(event: MouseEvent): void {
    if (event.detail === 1 && event.type === "mousedown") lastPress.current = event.target;
    if (event.detail < 2 || lastPress.current !== null) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <dialog
      ref={dialog}
      aria-label={label}
      onMouseDownCapture={ignoreRestOfDoubleClick}
      onClickCapture={ignoreRestOfDoubleClick}
      // Selecting text may start inside the panel and end beside it.
      onClick={({ target }) => target === dialog.current && target === lastPress.current && onClose()}
      onCancel={onClose}
      onKeyDown={onKeyDown}
    >
      <div className="panel">{children}</div>
    </dialog>
  );
}
