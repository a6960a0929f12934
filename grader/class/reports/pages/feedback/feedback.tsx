// One student's feedback. The student's own page and the class report show the same, from different results.
import type { ReactNode } from "react";
import { pointingAtCauses } from "../../../../model/causes.js";
import type { SourceFile } from "../../../../model/file-types.js";
import type { CheckResult } from "../../../../model/result.js";
import { plainNotes } from "../../../../model/scoring/adjustments.js";
import { Bullets } from "../../../../ui/bullets.js";
import { findingsOf } from "../../../../ui/findings.js";
import type { StudentResult } from "../../../policy/student-result.js";
import { AnnotatedCode } from "./annotated-code.js";
import { AttemptsTable } from "./attempts-table.js";
import { Criterion } from "./criterion.js";
import { FirstStep } from "./first-step.js";
import { MarkerComments } from "./marker-comments.js";
import { Masthead } from "./masthead.js";
import { ScoreSum } from "./score-sum.js";

export interface FeedbackProps {
  title: string;
  result: StudentResult;
  files: SourceFile[];
  /** Goes under the heading. */
  preface?: ReactNode;
  /** Goes after each failed check. */
  extrasOf?(criterion: string, check: CheckResult): ReactNode;
}

export function Feedback({ title, result, files, preface, extrasOf }: FeedbackProps): ReactNode {
  const { status, score, maxScore } = result;
  const criteria = pointingAtCauses(result).criteria.filter(({ marked }) => status === "graded" || marked);
  const notes = otherNotes(result);
  return (
    <>
      <Masthead title={title} student={result}>
        {inPlaceOfScore(result) ?? (
          <>
            <b>{score}</b> / {maxScore}
          </>
        )}
      </Masthead>
      {preface}
      <FirstStep result={result} files={files} />
      <ScoreSum result={result} />
      <MarkerComments result={result} files={files} />
      <AttemptsTable attempts={result.attempts} />
      {notes.length > 0 && <h2>Notes</h2>}
      <Bullets items={notes} />
      {criteria.length > 0 && <h2>Criteria</h2>}
      {criteria.map((criterion) => (
        <Criterion
          key={criterion.id}
          criterion={criterion}
          files={files}
          extrasOf={(check) => extrasOf?.(criterion.id, check)}
        />
      ))}
      {files.length > 0 && <h2>The code that was graded</h2>}
      <AnnotatedCode files={files} findings={findingsOf({ ...result, criteria })} annotations={result.annotations} />
    </>
  );
}

/** A large 0 would alarm a student who owes no work. */
function inPlaceOfScore({ status, score, excused, notDueUntil }: StudentResult): string | undefined {
  if (score === null) return "Not graded";
  if (status !== "missing" || score !== 0) return undefined;
  return excused ? "Excused" : notDueUntil && "Not due yet";
}

/** Comments and adjustments are among the notes too, but have places of their own on the page. */
function otherNotes(result: StudentResult): string[] {
  const isComment = (note: string): boolean =>
    note.startsWith("From a marker: ") || (result.comments ?? []).some((text) => note.endsWith(`: ${text}`));
  return plainNotes(result).filter((note) => !isComment(note));
}
