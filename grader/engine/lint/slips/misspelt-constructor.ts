import { distance } from "fastest-levenshtein";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const misspeltConstructor: SlipRule = slipRule(
  [
    "This looks like the constructor, but is spelt otherwise, so new never runs it.",
    "The constructor is called exactly constructor.",
  ],
  (report, code) => ({
    ClassDeclaration({ id, body }): void {
      const methods = body.body.filter((member) => member.type === "MethodDefinition");
      if (methods.some(({ kind }) => kind === "constructor")) return;
      for (const { key } of methods) {
        const name = code.getText(key);
        const isNear = distance(name.toLowerCase(), "constructor") <= 2 || name === id?.name || name === "__init__";
        if (isNear && !code.text.includes(`.${name}(`)) report(key);
      }
    },
  }),
);
