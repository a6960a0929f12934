// Chooses the assignment on screen. Its id is in the address, so that a reload and Back keep the place.
import { useState, useSyncExternalStore, type ReactNode } from "react";
import { messageOf } from "../../util/user-error.js";
import { AssignmentDesk } from "./assignment-desk.js";
import type { Page } from "./desk.js";
import { openFiles } from "./work/open-files.js";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function App({ page }: { page: Page }): ReactNode {
  const { works, data } = page;
  const [lastWorkedOn] = useState(() => works.toSorted((a, b) => b.getState().changedAt - a.getState().changedAt)[0]);
  const chosenId = useSyncExternalStore(onHashChange, () => location.hash.slice(1));
  const work = works.find(({ assignment }) => assignment.id === chosenId) ?? lastWorkedOn;
  const open = (files: File[]): void =>
    void openFiles(files, page, work).then(
      (opened) => (location.hash = opened.assignment.id),
      (error) => work.tell(`Nothing was opened. ${messageOf(error)}`),
    );
  const assigned = data.assignments[works.indexOf(work)];
  return <AssignmentDesk key={work.assignment.id} page={page} assigned={assigned} work={work} open={open} />;
}
