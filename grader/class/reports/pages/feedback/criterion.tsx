// A criterion's score, and the checks behind it.
import type { ReactNode } from "react";
import type { SourceFile } from "../../../../model/file-types.js";
import type { CheckResult, CriterionResult } from "../../../../model/result.js";
import { Bar } from "../../../../ui/bar.js";
import { FailedChecks } from "../../../../ui/failed-checks.js";
import { failuresOf } from "../../../../ui/findings.js";
import { FoldedChecks } from "./folded-checks.js";
import { Tags } from "../../../../ui/tags.js";

interface Props {
  criterion: CriterionResult;
  /** The files that the page lists, for links to their lines. */
  files: SourceFile[];
  /** Goes after each failed check. */
  extrasOf?(check: CheckResult): ReactNode;
}

export function Criterion({ criterion, files, extrasOf }: Props): ReactNode {
  const { id, title, score, maxScore, extraCredit, manual, marked, note, checks } = criterion;
  const failures = failuresOf(criterion);
  const outcome = score >= maxScore ? "earned" : failures.length > 0 || marked ? "lost" : "open";
  return (
    <section className={`criterion ${outcome}`} id={`criterion-${id}`}>
      <header>
        <h3>
          {title} <code className="quiet">{id}</code>
          <Tags
            labels={[extraCredit && "extra credit", manual && (marked ? "marked by a person" : "not marked yet")]}
          />
        </h3>
        <Bar share={maxScore > 0 ? score / maxScore : 1} />
        <span className="points">{`${score} / ${maxScore}`}</span>
      </header>
      {note !== undefined && <p>{note}</p>}
      {failures.map((failure) => (
        <FailedChecks key={failure.anchor} {...failure} files={files} extrasOf={extrasOf} />
      ))}
      <FoldedChecks checks={checks} status="passed" />
      <FoldedChecks checks={checks} status="voided" />
    </section>
  );
}
