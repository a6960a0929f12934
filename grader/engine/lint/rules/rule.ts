import baseRules from "@typescript-eslint/eslint-plugin/use-at-your-own-risk/rules";
import type { JSONSchema, TSESLint } from "@typescript-eslint/utils";
import { quote, type Node } from "../analysis/syntax.js";

export type Rule<MessageId extends string, Options extends unknown[] = []> = TSESLint.RuleModule<MessageId, Options>;

/** The options of a rule that takes one list of names. */
export function listOption(name: string): JSONSchema.JSONSchema4[] {
  const list = { type: "array", items: { type: "string" } } as const;
  return [{ type: "object", properties: { [name]: list }, additionalProperties: false }];
}

/** Reports each node, with its code as the message's `name`. */
export function reportQuoting<MessageId extends string>(
  context: Pick<TSESLint.RuleContext<MessageId, []>, "report" | "sourceCode">,
  messageId: NoInfer<MessageId>,
  nodes: Node[],
): void {
  for (const node of nodes) context.report({ node, messageId, data: { name: quote(node, context.sourceCode) } });
}

/**
 * Runs one of typescript-eslint's rules, loading no other, and hands over each node that it reports with one of these
 * message ids, to be sifted and reworded. Neither the rules nor the ids are a public API, so it throws if one is gone.
 */
export function borrowRule(
  { name, options, messageIds }: { name: string; options: unknown[]; messageIds: string[] },
  context: object,
  onReport: (node: Node) => void,
): TSESLint.RuleListener {
  const rule = baseRules[name];
  const absent = messageIds.find((id) => rule?.meta.messages[id] === undefined);
  if (absent !== undefined) {
    throw new Error(`This version of typescript-eslint has no rule ${name} with the message ${absent}.`);
  }
  const report = ({ node, messageId }: { node: Node; messageId: string }): void => {
    if (messageIds.includes(messageId)) onReport(node);
  };
  return rule.create(Object.create(context, { options: { value: options }, report: { value: report } }));
}
