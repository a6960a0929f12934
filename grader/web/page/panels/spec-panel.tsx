// The spec, under the course's deadlines and rules.
import type { ReactNode } from "react";
import { mustPassNotices } from "../../../model/scoring/rubric.js";
import { SPEC_FILE } from "../../../student/given-files.js";
import { useDesk } from "../desk.js";
import { Markdown } from "../parts/markdown.js";

export function SpecPanel(): ReactNode {
  const { assignment, pictures, notices, rubric } = useDesk();
  const spec = assignment.texts[SPEC_FILE];
  const lines = [...notices, ...mustPassNotices(rubric)];
  if (/\brollcall (run|check|submit)\b|\bnpm test\b/.test(spec))
    lines.push(
      "This page needs no commands. Where the spec gives one, use Run or Hand in. The checks run by themselves.",
    );
  return (
    <>
      {lines.length > 0 && <p className="aside lines">{lines.join("\n")}</p>}
      <Markdown text={spec} pictures={pictures} />
    </>
  );
}
