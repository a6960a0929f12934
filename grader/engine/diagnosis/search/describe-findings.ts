// Puts what the search found into words.
import ts = require("typescript");
import { checkKey } from "../../../model/checks/check-id.js";
import type { Diagnosis } from "../../../model/diagnosis.js";
import { SLIP_KINDS } from "../edits/slip-kinds.js";
import type { Candidate } from "./candidates.js";
import type { Findings } from "./search.js";
import { functionIn, lineAt } from "./suspects.js";
import type { Mend } from "./trial.js";

const LONGEST_QUOTE = 40;

type Described = Omit<Diagnosis, "source" | "visibility">;

export function describeFindings(findings: Findings): Described | undefined {
  return findings.mend ? describeMend(findings.mend) : describeGuess(findings);
}

function describeMend({ edit, explained }: Mend): Described {
  const [message, hint] = SLIP_KINDS[edit.kind];
  const line = lineOfEdit(edit);
  const code = edit.file.module.repairedText.split("\n")[line - 1] ?? "";
  const quote = message.includes("%") ? quoteOf(edit.node, code) : undefined;
  // The mark goes under the whole line unless the place is beyond doubt.
  const column = quote !== undefined && code.split(quote).length === 2 ? code.indexOf(quote) + 1 : 0;
  const shown = quote === undefined ? "something" : ts.isTemplateLiteralToken(edit.node) ? `"${quote}"` : quote;
  return {
    kind: edit.kind,
    message: message.replace("%", () => shown),
    hint: `${hint} A small change on this line is enough to make a failing check pass.`,
    file: edit.file.module.path,
    line,
    code,
    ...(column > 0 && { column, length: quote!.length }),
    explains: explained.map(checkKey),
  };
}

/** The student's own code, if it stands on their line as it does in the compiled code. */
function quoteOf(node: ts.Node, theirs: string): string | undefined {
  const isComparison = ts.isBinaryExpression(node.parent) && /^([<>]=?|[=!]==?)$/.test(node.getText());
  const texts = [...(isComparison ? [node.parent] : []), node].map((one) =>
    ts.isTemplateLiteralToken(one) ? one.text.trim() : one.getText().replace(/;$/, ""),
  );
  return texts.find((text) => text !== "" && text.length <= LONGEST_QUOTE && theirs.includes(text));
}

/** With no edit that works, it names the likeliest function and repeats what the check said. */
function describeGuess({ nearMiss, suspects, targets }: Findings): Described | undefined {
  const [check] = targets;
  const places = [
    ...(nearMiss ? [{ file: nearMiss.file, line: lineOfEdit(nearMiss) }] : []),
    ...suspects.map(({ file, node }) => ({ file, line: lineAt(file, node.getStart()) })),
  ];
  const place = places.find(({ file, line }) => {
    const { firstLine = line, lastLine } = functionIn(file.module, line) ?? {};
    return line > firstLine || line === lastLine;
  });
  if (place === undefined) return undefined;
  const { module } = place.file;
  const home = functionIn(module, place.line)!;
  const isBlamed = check.file === module.path && functionIn(module, check.line) === home;
  const isOnItsLine = isBlamed && !nearMiss && check.line !== home.firstLine;
  return {
    kind: "somewhere-in-function",
    message: [
      `The mistake is probably somewhere in this function, ${home.name}. This check fails: ${check.name}.`,
      // A course may show a hidden check's name and hint, and keep back what it tried.
      ...(check.visibility === "public" && check.message !== undefined ? [check.message] : []),
    ].join("\n"),
    hint: check.hint ?? "Follow that case through the function by hand.",
    file: module.path,
    line: isOnItsLine ? check.line! : place.line,
    explains: targets.map(checkKey),
  };
}

function lineOfEdit({ file, node, position = node.getStart() }: Candidate): number {
  return lineAt(file, position);
}
