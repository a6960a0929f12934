// The program, with the current line lit. A click on a line goes to the next time that it is reached.
import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from "react";
import type { Moment } from "../../../model/steps/moment.js";
import { Listing } from "../../../ui/listing.js";

export function StepCode({ moment, onPick }: { moment: Moment; onPick(line: number): void }): ReactNode {
  const { source, line: current, waitingLines, isFailure } = moment;
  const box = useRef<HTMLDivElement>(null);
  // `scrollIntoView` would move the panel too, and the buttons with it.
  useLayoutEffect(() => {
    const { scrollTop, clientHeight } = box.current!;
    const lit = box.current!.querySelector<HTMLElement>("[aria-current]");
    if (
      lit &&
      (lit.offsetTop < scrollTop + lit.offsetHeight || lit.offsetTop + 2 * lit.offsetHeight > scrollTop + clientHeight)
    )
      box.current!.scrollTop = lit.offsetTop - clientHeight / 3;
  }, [moment.progress, source, current]);
  const propsOf = (line: number): ComponentProps<"li"> => ({
    onClick: () => onPick(line),
    ...(waitingLines.includes(line) && { className: "commented" }),
    ...(line === current && { className: isFailure ? "marked fails" : "marked", "aria-current": "step" }),
  });
  return (
    <div ref={box} className="step-code" role="group" aria-label={source.path} tabIndex={0}>
      <Listing file={source} propsOf={propsOf} />
    </div>
  );
}
