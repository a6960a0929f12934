// The one thing to fix first, or nothing if no check fails.
import type { ReactNode } from "react";
import { causesOf, stepFor } from "../../../../model/causes.js";
import type { SourceFile } from "../../../../model/file-types.js";
import type { SubmissionResult } from "../../../../model/result.js";
import { CheckMessage } from "../../../../ui/check-message.js";
import { FIRST_STEP_ANCHOR } from "../../../../ui/findings.js";
import { Hint } from "../../../../ui/hint.js";
import { PlaceLink } from "../../../../ui/place-link.js";
import { Excerpt } from "./excerpt.js";

export function FirstStep({ result, files }: { result: SubmissionResult; files: SourceFile[] }): ReactNode {
  const [cause] = causesOf(result);
  if (cause === undefined) return null;
  const { diagnosis } = cause;
  const step = stepFor(cause);
  const [heading, ...rows] = step.message.split("\n");
  return (
    <section className="card first-step" id={FIRST_STEP_ANCHOR}>
      <header>
        <h2>Fix this first</h2>
        <PlaceLink place={step} files={files} />
      </header>
      <p className="lead">{heading}</p>
      {rows.length > 0 && <CheckMessage message={rows.join("\n")} />}
      {diagnosis && <Excerpt diagnosis={diagnosis} />}
      <Hint text={step.hint} />
      {diagnosis?.detail !== undefined && (
        <details>
          <summary>What the compiler said</summary>
          <pre>{diagnosis.detail}</pre>
        </details>
      )}
    </section>
  );
}
