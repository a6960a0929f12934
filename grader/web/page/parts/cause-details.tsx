// One cause of failed checks: the mistake and its line, if the grader found them, and one check that it fails.
import type { ReactNode } from "react";
import type { Cause } from "../../../model/causes.js";
import { isNotWritten } from "../../../model/checks/wording.js";
import { excerptOf } from "../../../model/diagnosis.js";
import { exampleOf } from "../../../student/failures.js";
import { Hint } from "../../../ui/hint.js";
import { CheckDetails } from "./check-details.js";
import { PlaceButton } from "./place-button.js";

export function CauseDetails({ cause }: { cause: Cause }): ReactNode {
  const { diagnosis } = cause;
  const check = exampleOf(cause)?.check;
  // A check's own line and hint are guesses, which give way to a line that was found.
  const isFound = diagnosis?.code !== undefined;
  const isOnlyToDo = check !== undefined && isNotWritten(check);
  return (
    <>
      {diagnosis && (
        <>
          <p className="lead">
            {diagnosis.message} <PlaceButton place={diagnosis} />
          </p>
          {isFound && <pre className="excerpt">{excerptOf(diagnosis)}</pre>}
          <Hint text={diagnosis.hint} />
          {diagnosis.detail && <p className="quiet">The compiler says: {diagnosis.detail}</p>}
        </>
      )}
      {check && (
        <>
          <p className={diagnosis ? undefined : "lead"}>
            {isOnlyToDo ? (
              check.message
            ) : (
              <>
                <span className="verdict">Failed:</span> {check.name}
              </>
            )}{" "}
            {!isFound && !check.findings && <PlaceButton place={check} />}
          </p>
          <CheckDetails
            check={{ ...check, ...(isFound && { hint: undefined }), ...(isOnlyToDo && { message: undefined }) }}
          />
        </>
      )}
    </>
  );
}
