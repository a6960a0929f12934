import { variableNamed, type Node } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const placeholderMisspelt: SlipRule = slipRule(
  [
    "This is shown as it stands, not replaced with its value: a dollar sign or the curly braces are missing.",
    "Between backticks, write ${value}. Between JSX tags, write {value}.",
  ],
  (report, code) => {
    const check = (node: Node, text: string, pattern: RegExp): void => {
      const names = [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean)!);
      if (names.some((name) => name === "this" || variableNamed(name, node, code))) report(node);
    };
    return {
      TemplateElement: (node) => check(node, node.value.raw, /\{(\w+)[^{}\n]*\}|\$\(?(\w+)/g),
      Literal: (node) => check(node, typeof node.value === "string" ? node.value : "", /(?<!\$)\{(\w+)[\w.]*\}/g),
      JSXText: (node) => check(node, node.value, /\b(\w+)\.[a-z]\w*\(\)/g),
    };
  },
);
