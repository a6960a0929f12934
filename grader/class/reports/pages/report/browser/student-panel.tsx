// The student whom the address names, over the report.
import { use, type KeyboardEvent, type ReactNode } from "react";
import { NavigationContext } from "../../staff/address.js";
import { StudentName } from "../../staff/student-name.js";
import type { ReportData, ReportStudent } from "../report-data.js";
import { Modal } from "./modal.js";
import { StaffFeedback } from "./staff-feedback.js";
import { listAt } from "./student-list.js";
import { useReturnFocus } from "./use-return-focus.js";

export function StudentPanel({ report }: { report: ReportData }): ReactNode {
  const { address, change } = use(NavigationContext);
  useReturnFocus(address);
  if (address.student === undefined) return null;

  const index = report.students.findIndex(({ id }) => id === address.student);
  const student: ReportStudent | undefined = report.students[index];
  const list = listAt(address, report);
  const place = list.students.indexOf(student);
  const [previous, next] = place < 0 ? [] : [list.students[place - 1], list.students[place + 1]];
  const open = (other?: ReportStudent): void => other && change({ student: other.id });
  const close = (): void => change({ student: undefined, from: undefined }, "push");
  const step = ({ key, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void => {
    if (!(altKey || ctrlKey || metaKey || shiftKey)) open({ ArrowLeft: previous, ArrowRight: next }[key]);
  };

  // The buttons are never disabled, because a disabled button loses the focus.
  return (
    <Modal label="A student's feedback" onClose={close} onKeyDown={step}>
      <div className="toolbar">
        <div className="where" role="status">
          <b>{student ? <StudentName student={student} /> : "Not found"}</b>
          <span className="quiet">{place >= 0 && `${place + 1} of ${list.students.length} · ${list.title}`}</span>
        </div>
        <div className="steps">
          <button className="button" title="Left arrow" aria-disabled={!previous} onClick={() => open(previous)}>
            Previous
          </button>
          <button className="button" title="Right arrow" aria-disabled={!next} onClick={() => open(next)}>
            Next
          </button>
        </div>
        <button className="button" onClick={close}>
          Close
        </button>
      </div>
      {student ? (
        <StaffFeedback key={index} title={report.title} student={index} mistake={list.mistake} />
      ) : (
        <article>This report has no student with the id “{address.student}”.</article>
      )}
    </Modal>
  );
}
