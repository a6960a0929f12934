// A command for staff to paste, with a button that copies it.
import { useRef, useState, type ReactNode } from "react";

export function Command({ text }: { text: string }): ReactNode {
  const code = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState("");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // A browser keeps the clipboard from a page that came over plain HTTP.
      getSelection()?.selectAllChildren(code.current!);
      setOutcome("Selected");
    }
  }
  return (
    <div className="command">
      <code ref={code}>{text}</code>
      <span className="quiet" role="status">
        {outcome}
      </span>
      <button className="button" aria-label={`Copy ${text}`} onClick={copy} onBlur={() => setOutcome("")}>
        Copy
      </button>
    </div>
  );
}
