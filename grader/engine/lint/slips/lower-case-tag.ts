import { slipRule, type SlipRule } from "./slip-rule.js";

export const lowerCaseTag: SlipRule = slipRule(
  [
    "A tag in lower case is HTML, which a terminal does not have. A component's name starts with a capital.",
    "Use Box, Text or another component.",
  ],
  (report) => ({
    JSXOpeningElement({ name }): void {
      if (name.type === "JSXIdentifier" && /^[a-z]\w*$/.test(name.name)) report(name);
    },
  }),
);
