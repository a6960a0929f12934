// Says how many checks pass, asks who did the work, and downloads the zip. Failing checks do not stop it.
import { useState, type ReactNode } from "react";
import { passesAll } from "../../../student/failures.js";
import { NOTHING_SENT, packedText, submissionFileOf } from "../../../student/submission-zip.js";
import { NOT_THE_GRADE, progressText, remarks } from "../../../student/wording.js";
import { useDesk } from "../desk.js";
import { downloadZip } from "../work/download.js";
import { asSubmitted } from "../work/files.js";
import { Dialog } from "./dialog.js";

export function HandInDialog({ onClose }: { onClose(): void }): ReactNode {
  const { assignment, work, state, report, isChecking } = useDesk();
  const [own, setOwn] = useState(state.authors[0] ?? "");
  const [partner, setPartner] = useState(state.authors.slice(1).join(", "));
  const [isPacked, setPacked] = useState(false);
  const hasPartner = partner.trim() !== "";

  const pack = (): void => {
    const partners = partner === state.authors.slice(1).join(", ") ? state.authors.slice(1) : [partner];
    work.noteHandIn(hasPartner ? [own, ...partners].map((name) => name.trim()) : []);
    downloadZip(work);
    setPacked(true);
  };
  return (
    <Dialog title={`Hand in ${assignment.title}`} onClose={onClose}>
      <p>
        <b className="sentence">{report && !isChecking ? progressText(report) : "still checking"}.</b> {NOT_THE_GRADE}
      </p>
      {report && remarks(report).map((remark) => <p key={remark}>{remark}</p>)}
      {report && !isChecking && !passesAll(report) && <p>You can hand it in as it is.</p>}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          pack();
        }}
      >
        <label>
          <span>
            Your partner's full name <span className="quiet">(leave it empty if you worked alone)</span>
          </span>
          <input
            className="field"
            value={partner}
            maxLength={100}
            onChange={({ target }) => setPartner(target.value)}
          />
        </label>
        {hasPartner && (
          <label>
            Your own full name
            <input
              className="field"
              value={own}
              maxLength={100}
              required
              pattern=".*\S.*"
              onChange={({ target }) => setOwn(target.value)}
            />
          </label>
        )}
        <button className="button primary">Download the zip</button>
      </form>
      <div role="status">
        {isPacked && (
          <div className="packed">
            <p>
              <b>{NOTHING_SENT}</b> <code>{submissionFileOf(assignment.id)}</code>, in your downloads.
            </p>
            <p>
              {packedText(asSubmitted(state.files), state.authors)} If you change your code, download and upload again.
            </p>
          </div>
        )}
      </div>
    </Dialog>
  );
}
