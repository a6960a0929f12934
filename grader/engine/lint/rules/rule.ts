import baseRules from "@typescript-eslint/eslint-plugin/use-at-your-own-risk/rules";
import type { JSONSchema, TSESLint } from "@typescript-eslint/utils";
import type { Node } from "../analysis/syntax.js";

export type Rule<MessageId extends string, Options extends unknown[] = []> = TSESLint.RuleModule<MessageId, Options>;

/** The options of a rule that takes one list of names. */
export function listOption(name: string): JSONSchema.JSONSchema4[] {
  const list = { type: "array", items: { type: "string" } } as const;
  return [{ type: "object", properties: { [name]: list }, additionalProperties: false }];
}

/** Runs one of typescript-eslint's rules, loading no other, and hands its findings over to be sifted and reworded. */
export function borrowRule(
  name: string,
  options: unknown[],
  context: object,
  onFinding: (finding: { node: Node; messageId: string }) => void,
): TSESLint.RuleListener {
  return baseRules[name].create(Object.create(context, { options: { value: options }, report: { value: onFinding } }));
}
