// What changed between any two of a student's attempts. It starts with the last two.
import { useState, type ReactNode } from "react";
import type { SourceFile } from "../../../../../model/file-types.js";
import { Bullets } from "../../../../../ui/bullets.js";
import { counted } from "../../../../../util/text/counted.js";
import type { AttemptResult } from "../../../../policy/student-result.js";
import { FileChanges } from "./file-changes.js";

export function AttemptChanges({ attempts, files }: { attempts: AttemptResult[]; files: SourceFile[][] }): ReactNode {
  const [chosen, setChosen] = useState([attempts.length - 2, attempts.length - 1]);
  const [from, to] = chosen;
  // A result lists the checks that changed only against the attempt just before.
  const { fixed = [], broken = [] } = to === from + 1 ? attempts[to] : {};
  return (
    <>
      <p className="filters">
        {["From", "To"].map((label, side) => (
          <label key={label}>
            {label}{" "}
            <select
              className="field"
              value={chosen[side]}
              onChange={({ target }) => setChosen(chosen.with(side, Number(target.value)))}
            >
              {attempts.map(({ number, score }, index) => (
                <option key={number} value={index}>{`attempt ${number} (${score ?? "no score"})`}</option>
              ))}
            </select>
          </label>
        ))}
      </p>
      {Object.entries({ fixed, "newly failed": broken }).map(
        ([outcome, names]) =>
          names.length > 0 && (
            <details key={outcome}>
              <summary>{`${counted(names.length, "check")} ${outcome}`}</summary>
              <Bullets items={names} />
            </details>
          ),
      )}
      {versionsOf(files[from], files[to]).map((versions, index) => (
        <FileChanges key={index} {...versions} />
      ))}
    </>
  );
}

/** Files of one name go together, and then the rest in turn, since a platform renames a file that is sent again. */
function versionsOf(earlier: SourceFile[], later: SourceFile[]): { before?: SourceFile; after?: SourceFile }[] {
  const unmatched = earlier.filter(({ path }) => !later.some((file) => file.path === path));
  const kept = later.map((after) => ({
    after,
    before: earlier.find(({ path }) => path === after.path) ?? unmatched.shift(),
  }));
  return [...kept, ...unmatched.map((before) => ({ before }))];
}
