// What the student must know about their files: that they are not being saved, or that something has changed them.
import type { ReactNode } from "react";
import { useDesk } from "../desk.js";
import { downloadZip } from "../work/download.js";

export function Notices(): ReactNode {
  const { work, state } = useDesk();
  return (
    <div className="notices" role="alert">
      {state.unsaved && (
        <div className="notice bad">
          <p>
            <b>{state.unsaved}</b> Download your work before you close the page, and open that zip next time.
          </p>
          <button className="button" onClick={() => downloadZip(work)}>
            Download my work
          </button>
        </div>
      )}
      {state.notices.length > 0 && (
        <div className="notice">
          <p>{state.notices.join("\n")}</p>
          <button className="button" onClick={() => work.tell()}>
            OK
          </button>
        </div>
      )}
    </div>
  );
}
