// What to teach again. A function that is not written yet shows no misconception, so those are kept apart.
import type { ReactNode } from "react";
import { counted } from "../../../../util/text/counted.js";
import { Disclosure } from "../staff/disclosure.js";
import { MistakeRows } from "./mistake-rows.js";
import type { ReportData } from "./report-data.js";

const IN_SIGHT = 8;

export function MistakesSection({ report }: { report: ReportData }): ReactNode {
  const mistakes = report.mistakes.filter(({ isUnwritten }) => !isUnwritten);
  const unwritten = report.mistakes.filter(({ isUnwritten }) => isUnwritten);
  const rarer = mistakes.slice(IN_SIGHT);
  const unfinished = new Set(unwritten.flatMap(({ students }) => students)).size;
  return (
    <section id="mistakes">
      <h2>What to teach again</h2>
      <p className="quiet">
        {mistakes.length > 0
          ? "The commonest mistakes, by how many students made them. Open one for an example and the names."
          : "No mistake was found in the code that was written."}
      </p>
      {mistakes.length > 0 && <MistakeRows report={report} mistakes={mistakes.slice(0, IN_SIGHT)} />}
      {rarer.length > 0 && (
        <Disclosure id="rarer" className="more" summary={counted(rarer.length, "rarer mistake")} lazy>
          <MistakeRows report={report} mistakes={rarer} />
        </Disclosure>
      )}
      {unwritten.length > 0 && (
        <Disclosure
          id="unwritten"
          className="more"
          summary={`${counted(unfinished, "student has", "students have")} functions that are not written yet`}
        >
          <MistakeRows report={report} mistakes={unwritten} />
        </Disclosure>
      )}
    </section>
  );
}
