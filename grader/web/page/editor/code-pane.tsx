// The student's files, one to a tab, and the editor.
import { useState, type ReactNode } from "react";
import { providedFiles } from "../../../model/assignment/program-kind.js";
import { useDesk, type CodePlace } from "../desk.js";
import { tabPanelProps, Tabs } from "../parts/tabs.js";
import { Editor } from "./editor.js";
import { NewFileDialog } from "./new-file-dialog.js";

/** `place` is where the student last asked to be taken. */
export function CodePane({ place }: { place?: CodePlace }): ReactNode {
  const { assignment, work, state, showCode } = useDesk();
  const [chosen, setChosen] = useState<{ path: string; after?: CodePlace }>();
  const [isAdding, setAdding] = useState(false);
  const provided = providedFiles(assignment);
  const files = { ...state.files, ...provided };
  const required = assignment.files.map(({ name }) => name);
  const paths = [...new Set([...required, ...Object.keys(files)])];
  const wanted = chosen?.after === place ? chosen?.path : place?.file;
  const path = paths.find((each) => each === wanted) ?? paths[0];

  const remove = (): void =>
    work.replace(
      ({ [path]: _gone, ...others }) => others,
      `Before you deleted ${path}`,
      `Deleted ${path}. It is still under Versions.`,
    );
  const add = (name: string): void => {
    work.write(name, "");
    setAdding(false);
    showCode({ file: name });
  };
  return (
    <>
      <div className="file-bar">
        <Tabs
          name="file"
          label="Files"
          tabs={paths.map((id) => ({ id, label: id }))}
          current={path}
          onChoose={(id) => setChosen({ path: id, after: place })}
        />
        {path in provided ? (
          <span className="tag">provided: read only</span>
        ) : (
          !(path in work.starter) && (
            <button className="link" onClick={remove}>
              Delete this file
            </button>
          )
        )}
        <button className="link" onClick={() => setAdding(true)}>
          New file
        </button>
      </div>
      <div className="editor" {...tabPanelProps("file", path)}>
        <Editor files={files} path={path} isReadOnly={path in provided} place={place} />
      </div>
      {isAdding && <NewFileDialog taken={paths} onAdd={add} onClose={() => setAdding(false)} />}
    </>
  );
}
