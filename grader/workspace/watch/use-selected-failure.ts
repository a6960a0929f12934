import { useState } from "react";
import { failuresOf, type Failure } from "../checking/failures.js";
import type { AssignmentStatus } from "./watch-session.js";

export interface SelectedFailure {
  failure?: Failure;
  /** The same for as long as the same check is on screen. */
  name: string;
  showsHint: boolean;
  setShowsHint(shows: boolean): void;
  /** Moves on to another failure, if there is one. */
  skip?(): void;
}

/** The failure to show: the first, unless the student has skipped it. A new first one ends the skipping. */
export function useSelectedFailure({ assignment, report }: AssignmentStatus): SelectedFailure {
  const [skipped, setSkipped] = useState<{ from: string; to: string }>();
  const [hinted, setHinted] = useState<string>();
  const nameOf = (failure?: Failure): string => `${assignment.id} ${failure?.criterion.id} ${failure?.check.name}`;
  const all = report ? failuresOf(report) : [];
  const failures = all.filter((each) => each === all.find(({ check }) => check.message === each.check.message));
  const from = nameOf(failures[0]);
  const index = Math.max(
    0,
    failures.findIndex((each) => skipped?.from === from && nameOf(each) === skipped.to),
  );
  const name = nameOf(failures[index]);
  return {
    failure: failures[index],
    name,
    showsHint: hinted === name,
    setShowsHint: (shows) => setHinted(shows ? name : undefined),
    skip:
      failures.length > 1 ? () => setSkipped({ from, to: nameOf(failures[(index + 1) % failures.length]) }) : undefined,
  };
}
