// Checks that failed in one way: the first in full, and the rest folded. A check's name says what should be true, so
// its heading must say that it is not.
import { Fragment, type ReactNode } from "react";
import type { SourceFile } from "../model/file-types.js";
import type { CheckResult } from "../model/result.js";
import { counted } from "../util/text/counted.js";
import { CheckMessage } from "./check-message.js";
import { Hint } from "./hint.js";
import { PlaceLink } from "./place-link.js";
import { Tags } from "./tags.js";

interface Props {
  checks: CheckResult[];
  anchor: string;
  files: SourceFile[];
  /** Goes after each check, such as a command or a button for staff. */
  extrasOf?(check: CheckResult): ReactNode;
}

export function FailedChecks({ checks: [first, ...others], anchor, files, extrasOf }: Props): ReactNode {
  const { name, message, hint, visibility, credit } = first;
  return (
    <div className="failure" id={anchor}>
      <header>
        <h4>
          <span className="verdict">Failed:</span> {name}
          <Tags
            labels={[
              visibility === "hidden" && "hidden",
              credit !== undefined && `${Math.floor(credit * 100)}% earned`,
            ]}
          />
        </h4>
        <PlaceLink place={first} files={files} />
      </header>
      {message !== undefined && <CheckMessage message={message} />}
      <Hint text={hint} />
      {extrasOf?.(first)}
      {others.length > 0 && (
        <details>
          <summary>{counted(others.length, "more check")} failed in the same way</summary>
          {others.map((check) => (
            <Fragment key={check.name}>
              <h5>
                <span className="verdict">Failed:</span> {check.name}
              </h5>
              {check.message !== undefined && check.message !== message && <CheckMessage message={check.message} />}
              {extrasOf?.(check)}
            </Fragment>
          ))}
        </details>
      )}
    </div>
  );
}
