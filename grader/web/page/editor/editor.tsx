// CodeMirror, on one file at a time. Each file keeps its own cursor and its own history.
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { isCodeName } from "../../../model/file-kinds.js";
import { useDesk, type CodePlace } from "../desk.js";
import type { Files } from "../work/files.js";
import { editing } from "./editing.js";
import { cursorIn, typeHelp } from "./type-help.js";
import { underlinesIn } from "./underlines.js";

interface Props {
  files: Files;
  path: string;
  isReadOnly: boolean;
  /** Whenever this is a new object, the cursor goes there. */
  place?: CodePlace;
}

/** Marks a change that was not typed here, and so is saved already. */
const fromOutside = Annotation.define<true>();

export function Editor({ files, path, isReadOnly, place }: Props): ReactNode {
  const { engine, work, report, isChecking } = useDesk();
  const [view] = useState(() => new EditorView());
  const [states] = useState(() => new Map<string, EditorState>());
  const parent = useRef<HTMLDivElement>(null);
  const latestFiles = useRef(files);
  const text = files[path] ?? "";

  useLayoutEffect(() => {
    parent.current!.append(view.dom);
    return () => view.destroy();
  }, [view]);

  useLayoutEffect(() => {
    const saving = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
        work.write(path, state.doc.toString());
    });
    const help = isCodeName(path) ? typeHelp(engine, path, () => latestFiles.current) : [];
    const extensions = [editing(path), help, saving, EditorState.readOnly.of(isReadOnly)];
    view.setState(states.get(path) ?? EditorState.create({ doc: text, extensions }));
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main, { y: "center" }) });
    return () => void states.set(path, view.state);
  }, [view, path]);

  useLayoutEffect(() => {
    latestFiles.current = files;
    // `files` may lack a key that was typed since this render began.
    const stored = isReadOnly ? text : (work.getState().files[path] ?? "");
    const shown = view.state.doc.toString();
    if (stored === shown) return;
    let from = 0;
    while (stored[from] === shown[from]) from++;
    view.dispatch({
      changes: { from, to: shown.length, insert: stored.slice(from) },
      annotations: fromOutside.of(true),
    });
  }, [view, path, files]);

  useEffect(() => {
    if (report && !isChecking)
      view.dispatch(setDiagnostics(view.state, underlinesIn(view.state.doc, path, report.result)));
  }, [view, path, report, isChecking]);

  useEffect(() => {
    if (place === undefined) return;
    if (place.line !== undefined) {
      const { from, to, text: code } = view.state.doc.line(Math.min(place.line, view.state.doc.lines));
      const anchor = Math.min(to, from + (place.column === undefined ? code.search(/\S|$/) : place.column - 1));
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    }
    view.focus();
  }, [view, place]);

  // The language service takes a second to start, so it starts right after the first check, before it is needed.
  const isReady = report !== undefined;
  useEffect(() => {
    if (isReady) engine.run("describe", cursorIn(files, path, 0)).catch(() => {});
  }, [engine, isReady]);

  return <div ref={parent} />;
}
