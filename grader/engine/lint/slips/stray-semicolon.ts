import { slipRule, type SlipRule } from "./slip-rule.js";

export const straySemicolon: SlipRule = slipRule(
  ["This semicolon ends the if or the loop, so the code after it is not inside.", "Remove the semicolon."],
  (report, code) => ({
    EmptyStatement(node): void {
      const { parent } = node;
      if (!/^(If|While|For|ForIn|ForOf)Statement$/.test(parent.type)) return;
      // A loop that only waits has no body on purpose. One that was meant to have a body is followed by it.
      const next = code.getTokenAfter(node);
      const looksInside = next !== null && (next.value === "{" || next.loc.start.column > parent.loc.start.column);
      if (parent.type === "IfStatement" || looksInside) report(node);
    },
  }),
);
