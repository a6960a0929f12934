// Every key.
import { Fragment, type ReactNode } from "react";
import { Dialog } from "./dialog.js";

const KEYS: Record<string, [keys: string, meaning: string][]> = {
  "In the code": [
    ["↓ ↑ j k", "Next or previous line"],
    ["J K", "Ten lines on or back"],
    ["] [", "Next or previous function"],
    ["f F", "Next or previous line with a failed check or a mark"],
    ["g G", "The whole submission, or the last line"],
  ],
  Marking: [
    ["1 … 0", "Put an item on the line, or take it off"],
    ["/", "Find any item"],
    ["c", "Comment on the line"],
    ["x", "Remove the line's last mark"],
    ["i", "Make an item, and put it on the line"],
    ["e", "Edit or reprice an item"],
    ["o", "Override failed checks"],
    ["r", "Run the program, or close it"],
  ],
  "In the class": [
    ["Enter", "Finish, and go to the next unmarked"],
    ["n", "Next unmarked, without finishing"],
    ["→ ←", "Next or previous submission"],
    ["m s p", "Mark, Students or Progress"],
    ["z Z", "Undo or redo"],
  ],
};

export function Help({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      {Object.entries(KEYS).map(([heading, keys]) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          <dl className="keys">
            {keys.map(([names, meaning]) => (
              <Fragment key={names}>
                <dt>{names.split(" ").map((name) => (name === "…" ? name : <kbd key={name}>{name}</kbd>))}</dt>
                <dd>{meaning}</dd>
              </Fragment>
            ))}
          </dl>
        </Fragment>
      ))}
    </Dialog>
  );
}
