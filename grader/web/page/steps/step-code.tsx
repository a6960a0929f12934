// The program, with the current line lit. A click on a line goes to the next time that it is reached.
import { useLayoutEffect, useMemo, useRef, type ReactNode } from "react";
import type { Moment } from "../../../model/steps/moment.js";
import { CodeLine } from "../../../ui/code-line.js";
import { highlightedLines } from "../../../ui/highlight.js";

export function StepCode({ moment, onPick }: { moment: Moment; onPick(line: number): void }): ReactNode {
  const { source, line, waitingLines, isFailure } = moment;
  const lines = useMemo(() => highlightedLines(source), [source.text]);
  const list = useRef<HTMLOListElement>(null);
  // Only the listing scrolls, and only when it must, so that the buttons and the eye can stay where they are.
  useLayoutEffect(() => {
    const box = list.current!;
    const lit = box.querySelector<HTMLElement>("[aria-current]");
    if (!lit) return;
    const isInView =
      lit.offsetTop >= box.scrollTop && lit.offsetTop + 2 * lit.offsetHeight <= box.scrollTop + box.clientHeight;
    if (!isInView) box.scrollTop = lit.offsetTop - box.clientHeight / 3;
  }, [source.path, line]);
  const lookOf = (number: number): string | undefined =>
    number === line ? (isFailure ? "marked fails" : "marked") : waitingLines.includes(number) ? "commented" : undefined;
  return (
    <figure className="listing">
      <figcaption>{source.path}</figcaption>
      <ol ref={list} tabIndex={0} aria-label={source.path}>
        {lines.map((tokens, index) => (
          <li
            key={index}
            className={lookOf(index + 1)}
            aria-current={index + 1 === line ? "step" : undefined}
            onClick={() => onPick(index + 1)}
          >
            <CodeLine tokens={tokens} />
          </li>
        ))}
      </ol>
    </figure>
  );
}
