// What only staff see of a student: the flags, any files that were passed over, and how to run the program.
import type { ReactNode } from "react";
import { Bullets } from "../../../../../ui/bullets.js";
import { Listing } from "../../../../../ui/listing.js";
import type { StudentWork } from "../report-data.js";
import { Command } from "./command.js";

export function StaffNotes({ work }: { work: StudentWork }): ReactNode {
  const { result, files, ungraded, pagePath, isRedacted, commands } = work;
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
      <p>
        The student's own page is <a href={pagePath.split("/").map(encodeURIComponent).join("/")}>{pagePath}</a>.
        {isRedacted && " It shows less of the hidden checks."}
        {commands && " Run commands in the folder where you graded. This one plays the program:"}
      </p>
      {commands && <Command text={commands.run} />}
    </section>
  );
}
