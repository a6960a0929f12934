// The assignment's name, how far it has come, and the two things that a student does with it.
import type { ReactNode } from "react";
import { progressOf } from "../../../model/checks/progress.js";
import { passesAll } from "../../../student/failures.js";
import { progressText } from "../../../student/wording.js";
import { Bar } from "../../../ui/bar.js";
import { useDesk } from "../desk.js";

export function TopBar(): ReactNode {
  const { data, assignment, report, isChecking, state, run, handIn } = useDesk();
  const { passed, total } = progressOf(report?.result.criteria ?? []);
  const isDone = report !== undefined && passesAll(report);
  const hasSeveral = data.assignments.length > 1;
  return (
    <header className="top-bar">
      <h1 className={hasSeveral ? "unseen" : undefined}>{assignment.title}</h1>
      {hasSeveral && (
        <select aria-label="Assignment" value={assignment.id} onChange={({ target }) => (location.hash = target.value)}>
          {data.assignments.map(({ assignment: { id, title } }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      )}
      <div className={isDone ? "progress done" : "progress"} data-checking={isChecking}>
        <Bar share={passed / total} />
        <span role="status">{report ? progressText(report) : "checking…"}</span>
      </div>
      <span className="saved">{state.unsaved ? "Not saved" : state.changedAt > 0 && "Saved in this browser"}</span>
      <button
        className={isDone ? "button" : "button primary"}
        aria-keyshortcuts="Control+Enter"
        title="Ctrl+Enter"
        onClick={run}
      >
        <span aria-hidden="true">▶︎ </span>Run
      </button>
      <button className={isDone ? "button primary" : "button"} onClick={handIn}>
        Hand in
      </button>
    </header>
  );
}
