import { useState } from "react";
import { causesOf, type Cause } from "../model/causes.js";
import type { Report } from "./report.js";

export interface SelectedCause {
  cause?: Cause;
  /** The same for as long as the same cause is on screen. */
  name: string;
  /** Moves on to another cause, if there is one. */
  skip?(): void;
}

/** The cause to show: the first, unless the student has skipped it. A new first one ends the skipping. */
export function useSelectedCause({
  assignment,
  report,
}: {
  assignment: { id: string };
  report?: Report;
}): SelectedCause {
  const [skipped, setSkipped] = useState<{ from: string; to: string }>();
  const causes = report ? causesOf(report.result) : [];
  const names = causes.map((cause) => `${assignment.id} ${nameOf(cause)}`);
  const index = skipped && skipped.from === names[0] ? Math.max(0, names.indexOf(skipped.to)) : 0;
  return {
    cause: causes[index],
    name: names[index] ?? assignment.id,
    skip: causes.length > 1 ? () => setSkipped({ from: names[0], to: names[(index + 1) % names.length] }) : undefined,
  };
}

function nameOf({ diagnosis, failures: [first] }: Cause): string {
  if (!diagnosis) return `${first.criterion.id} ${first.check.name}`;
  return [diagnosis.file, diagnosis.line, diagnosis.column, diagnosis.message].join(" ");
}
