// What only staff see of a student: flags, files that were passed over, what changed, and how to run the program.
import type { ReactNode } from "react";
import { Bullets } from "../../../../../ui/bullets.js";
import { Listing } from "../../../../../ui/listing.js";
import type { StudentWork } from "../report-data.js";
import { AttemptChanges } from "./attempt-changes.js";
import { Command } from "./command.js";
import { ScoreHistory } from "./score-history.js";

export function StaffNotes({ work }: { work: StudentWork }): ReactNode {
  const { result, files, ungraded, attemptFiles, history, pagePath, isRedacted, commands } = work;
  return (
    <section className="card staff">
      <h2>For staff only</h2>
      <Bullets items={result.flags} />
      {ungraded.map((file) => (
        <details key={file.path} className="ungraded" open={files.length === 0 || result.flags.length > 0}>
          <summary>
            Handed in, but not graded: <bdi>{file.path}</bdi>
          </summary>
          <Listing file={file} />
        </details>
      ))}
      {attemptFiles.length > 1 && (
        <details>
          <summary>What changed between attempts</summary>
          <AttemptChanges attempts={result.attempts!} files={attemptFiles} />
        </details>
      )}
      {history.length > 1 && (
        <details>
          <summary>Why the score moved</summary>
          <ScoreHistory history={history} />
        </details>
      )}
      <p>
        The student's own page is <a href={pagePath.split("/").map(encodeURIComponent).join("/")}>{pagePath}</a>.
        {isRedacted && " It shows less of the hidden checks."}
        {commands && " Run commands in the folder where you graded. This one plays the program:"}
      </p>
      {commands && <Command text={commands.run} />}
    </section>
  );
}
