// Checks the work as it is typed: one check at a time, and then the search for the faulty line, which an edit cancels.
import { useEffect, useRef, useState } from "react";
import type { Engine } from "../../engine/runner/engine.js";
import { checkFiles, type Report, type CourseAssignment } from "../../student/report.js";
import { asSubmitted, type Files } from "./work/files.js";

/** A line that is half typed does not compile. That is worth saying only once the student has stopped. */
const PAUSE_BEFORE_ERRORS_MS = 1000;

export function useReport(
  engine: Engine,
  assigned: CourseAssignment,
  files: Files,
): { report?: Report; isChecking: boolean } {
  const [latest, setLatest] = useState<{ files: Files; report: Report }>();
  const checking = useRef<Promise<Report>>(undefined);

  useEffect(() => {
    const edited = new AbortController();
    const { signal } = edited;
    const stopped = checking.current && new Promise((resolve) => setTimeout(resolve, PAUSE_BEFORE_ERRORS_MS));
    const check = async (): Promise<void> => {
      // The keys that are typed during one check are all taken in by the next.
      await checking.current;
      if (signal.aborted) return;
      const report = await (checking.current = checkFiles(engine, assigned, asSubmitted(files)));
      if (hasCompilerError(report)) await stopped;
      if (signal.aborted) return;
      setLatest({ files, report });
      const located = await report.locate?.(signal);
      if (located && !signal.aborted) setLatest({ files, report: located });
    };
    void check();
    return () => edited.abort();
  }, [engine, assigned, files]);

  return { report: latest?.report, isChecking: latest?.files !== files };
}

function hasCompilerError({ result }: Report): boolean {
  const checks = result.criteria.flatMap((criterion) => criterion.checks);
  return checks.some(({ kind, status, rule }) => kind === "compiler" && status === "failed" && rule !== "warnings");
}
