// How the editor looks and takes keys. It has what a beginner uses, and no folding and no second cursor.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage, jsxLanguage, tsxLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const LANGUAGES: Record<string, Extension> = {
  ts: typescriptLanguage,
  tsx: tsxLanguage,
  js: javascriptLanguage,
  jsx: jsxLanguage,
};

/** The same classes as in ui/styles/listing.css, so that code has the same colours everywhere. */
const colours = HighlightStyle.define([
  { tag: tags.comment, class: "comment" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: tags.number, class: "number" },
  { tag: [tags.typeName, tags.className], class: "type" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "definition" },
]);

export function editing(path: string): Extension {
  return [
    LANGUAGES[/\.[cm]?([jt]sx?)$/.exec(path)?.[1] ?? ""] ?? [],
    syntaxHighlighting(colours),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({
      "aria-label": path,
      "aria-description": "To leave the editor, press Escape and then Tab.",
      tabindex: "0",
    }),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      ...lintKeymap,
      indentWithTab,
    ]),
  ];
}
