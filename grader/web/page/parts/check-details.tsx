// What a failed check tried, expected and got, and what to do about it.
import type { ReactNode } from "react";
import type { CheckResult } from "../../../model/result.js";
import { CheckMessage } from "../../../ui/check-message.js";
import { Hint } from "../../../ui/hint.js";
import { PlaceButton } from "./place-button.js";

const MOST_FINDINGS = 10;

export function CheckDetails({
  check: { message, findings, hint },
}: {
  check: Pick<CheckResult, "message" | "findings" | "hint">;
}): ReactNode {
  return (
    <>
      {findings?.slice(0, MOST_FINDINGS).map((finding, index) => (
        <p key={index} className="finding">
          <PlaceButton place={finding} /> {finding.message}
        </p>
      )) ??
        (message && <CheckMessage message={message} />)}
      {findings && findings.length > MOST_FINDINGS && <p>… and {findings.length - MOST_FINDINGS} more.</p>}
      <Hint text={hint} />
    </>
  );
}
