import { callTaking, enclosingFunction, methodName } from "../analysis/syntax.js";
import { slipRule, type SlipRule } from "./slip-rule.js";

export const assignmentAsAnswer: SlipRule = slipRule(
  ["A single = is an assignment: this changes the variable instead of comparing it.", "Compare with ===."],
  (report, code) => ({
    AssignmentExpression(node): void {
      const { operator, parent } = node;
      const owner = enclosingFunction(node);
      if (operator !== "=") return;
      const isTest = parent.type === "ConditionalExpression" && parent.test === node;
      const isField = parent.type === "Property" || parent.type === "JSXExpressionContainer";
      const isResult = parent.type === "ReturnStatement" || parent === owner;
      const call = owner && callTaking(owner);
      const wantsTruth =
        (call !== undefined && /^(find\w*|some|every|filter)$/.test(methodName(call) ?? "")) ||
        (owner?.returnType !== undefined && /boolean$/.test(code.getText(owner.returnType)));
      if (isTest || isField || (isResult && wantsTruth)) report(node);
    },
  }),
);
