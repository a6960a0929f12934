// A student's feedback as staff see it, scrolled to the mistake that they were listed for.
import { useEffect, useRef, type ReactNode } from "react";
import { pointingAtCauses } from "../../../../../model/causes.js";
import { checkKey } from "../../../../../model/checks/check-id.js";
import type { SubmissionResult } from "../../../../../model/result.js";
import { failuresOf } from "../../../../../ui/findings.js";
import { mistakesOf } from "../../../mistakes.js";
import { Feedback } from "../../feedback/feedback.js";
import { Command } from "./command.js";
import { StaffNotes } from "./staff-notes.js";
import { useWork } from "./use-work.js";

interface Props {
  title: string;
  student: number;
  mistake?: string;
}

export function StaffFeedback({ title, student, mistake }: Props): ReactNode {
  const work = useWork(student);
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    const anchor = anchorOf(work.result, mistake);
    const sought = anchor === undefined ? null : document.getElementById(anchor);
    sought?.classList.add("sought");
    (sought ?? article.current!).scrollIntoView();
    // Someone who is stepping through the list with a button stays on that button.
    if (document.activeElement?.closest(".steps")) return;
    Object.assign(sought ?? article.current!, { tabIndex: -1 }).focus({ preventScroll: true });
  }, [work, mistake]);

  return (
    <article ref={article}>
      <Feedback
        title={title}
        result={work.result}
        files={work.files}
        preface={<StaffNotes work={work} />}
        extrasOf={(criterion, { name }) => {
          const command = work.commands?.replay[checkKey({ criterion, name })];
          return command !== undefined && <Command text={command} />;
        }}
      />
    </article>
  );
}

function anchorOf(result: SubmissionResult, mistake: string | undefined): string | undefined {
  const failure = mistakesOf(result).find(({ text }) => text === mistake)?.failures[0];
  const criterion = failure && pointingAtCauses(result).criteria.find(({ id }) => id === failure.criterion.id);
  return (
    criterion &&
    failuresOf(criterion).find(({ checks }) => checks.some(({ name }) => name === failure.check.name))?.anchor
  );
}
