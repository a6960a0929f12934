// A criterion's checks that need no attention, behind their count.
import type { ReactNode } from "react";
import type { CheckResult } from "../../../../model/result.js";
import { counted } from "../../../../util/text/counted.js";
import { Bullets } from "../../../../ui/bullets.js";

export function FoldedChecks({ checks, status }: { checks: CheckResult[]; status: "passed" | "voided" }): ReactNode {
  const lines = checks
    .filter((check) => check.status === status)
    .map(({ name, message }) => (status === "voided" && message ? `${name}: ${message}` : name));
  return (
    lines.length > 0 && (
      <details>
        <summary>{`${counted(lines.length, "check")} ${status === "passed" ? "passed" : "not counted"}`}</summary>
        <Bullets items={lines} />
      </details>
    )
  );
}
