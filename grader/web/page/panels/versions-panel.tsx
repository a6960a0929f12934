// Earlier versions to go back to, and the way to move work to another computer.
import { useState, type ReactNode } from "react";
import { Listing } from "../../../ui/listing.js";
import { useDesk } from "../desk.js";
import { OpenButton } from "../parts/open-button.js";
import { downloadZip } from "../work/download.js";
import { areSame, type Files } from "../work/files.js";

export function VersionsPanel(): ReactNode {
  const { work, state } = useDesk();
  return (
    <>
      <h2>Your work is {state.unsaved ? "not saved" : "saved in this browser"}</h2>
      <p className="quiet">
        A private window forgets it, and so do many shared computers. To be safe, or to go on somewhere else, download
        it.
      </p>
      <p className="actions">
        <button className="button" onClick={() => downloadZip(work)}>
          Download my work
        </button>
        <OpenButton className="button">Open a zip or a file</OpenButton>
      </p>
      <h2>Earlier versions</h2>
      <p className="quiet">Going back loses nothing: what you have now becomes a version too.</p>
      <ul className="versions">
        {state.versions.map(({ keptAt, reason, files }) => (
          <VersionRow key={keptAt + reason} title={timeOf(keptAt)} reason={reason} files={files} />
        ))}
        <VersionRow title="The starter" reason="As it was handed out" files={work.starter} />
      </ul>
    </>
  );
}

function VersionRow({ title, reason, files }: { title: string; reason: string; files: Files }): ReactNode {
  const { work, state } = useDesk();
  const [isOpen, setOpen] = useState(false);
  const isCurrent = areSame(files, state.files);
  const goBack = (): void =>
    work.replace(
      () => files,
      "Before you went back",
      `You are back at: ${title}. What you had before is the newest version.`,
    );
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <b>{title}</b> <span className="quiet">{reason}</span> {isCurrent && <span className="tag">same as now</span>}
        </summary>
        {isOpen && (
          <>
            <p>
              <button className="button" aria-disabled={isCurrent} onClick={() => isCurrent || goBack()}>
                Go back to this version
              </button>
            </p>
            {Object.entries(files)
              .filter(([path, text]) => text !== state.files[path])
              .map(([path, text]) => (
                <OldFile key={path} path={path} text={text} now={state.files[path] ?? ""} />
              ))}
          </>
        )}
      </details>
    </li>
  );
}

function OldFile({ path, text, now }: { path: string; text: string; now: string }): ReactNode {
  const [lines, linesNow] = [text.split("\n"), new Set(now.split("\n"))];
  return (
    <Listing
      file={{ path, text }}
      caption={
        <>
          {path} <span className="quiet">Lines that you no longer have are shaded.</span>
        </>
      }
      propsOf={(line) => (linesNow.has(lines[line - 1]) ? undefined : { className: "marked" })}
    />
  );
}

function timeOf(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
