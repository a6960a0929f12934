// Completion, and types on hover. The engine's compiler answers both.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { Prec, type EditorState, type Extension } from "@codemirror/state";
import { activateHover, EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Cursor, Description } from "../../../engine/compiler/language-service.js";
import type { Engine } from "../../../engine/runner/engine.js";
import { isCodeName } from "../../../model/file-kinds.js";
import type { Files } from "../work/files.js";

export function cursorIn(files: Files, path: string, offset: number): Cursor {
  const code = Object.entries(files).filter(([name]) => isCodeName(name));
  const own = code.map(([name, text]) => ({ path: name, text }));
  return { files: own, path: isCodeName(path) ? path : (own[0]?.path ?? path), offset };
}

export function typeHelp(engine: Engine, path: string, files: () => Files): Extension {
  const cursor = ({ doc }: EditorState, offset: number): Cursor =>
    cursorIn({ ...files(), [path]: doc.toString() }, path, offset);
  // If the compiler fails here, the student only goes without a tooltip or a completion.
  const describe = (state: EditorState, offset: number): Promise<Description | undefined> =>
    engine.run("describe", cursor(state, offset)).catch(() => undefined);

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { from, text } = context.matchBefore(/[\w$]*/)!;
    const isMember = context.matchBefore(/[^\d.]\.[\w$]*/) !== null;
    if (!context.explicit && !isMember && !/^\D./.test(text)) return null;
    const found = await engine.run("complete", cursor(context.state, context.pos)).catch(() => []);
    const options = found.map(({ name, isNear }) => ({ label: name, boost: isNear ? 1 : 0 }));
    return { from, options, validFor: /^[\w$]*$/ };
  }

  const hover = hoverTooltip(async (view, offset) => {
    const found = await describe(view.state, offset);
    if (!found) return null;
    return {
      pos: found.start,
      end: found.start + found.length,
      above: true,
      create: () => ({ dom: tooltipOf(found) }),
    };
  });

  const describeAtCursor = (view: EditorView): boolean => {
    const { head } = view.state.selection.main;
    activateHover(view, head, 1, { until: (change) => change.docChanged || change.selection !== undefined });
    void describe(view.state, head).then((found) => {
      if (found) view.dispatch({ effects: EditorView.announce.of(`${found.signature}. ${found.comment}`) });
    });
    return true;
  };

  return [
    autocompletion({ override: [complete], icons: false, filterStrict: true, maxRenderedOptions: 30 }),
    hover,
    Prec.high(
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "Mod-i", run: describeAtCursor },
      ]),
    ),
  ];
}

function tooltipOf({ signature, comment }: Description): HTMLElement {
  const dom = Object.assign(document.createElement("div"), { className: "type-help" });
  dom.append(Object.assign(document.createElement("code"), { textContent: signature }));
  if (comment) dom.append(Object.assign(document.createElement("p"), { textContent: comment }));
  return dom;
}
