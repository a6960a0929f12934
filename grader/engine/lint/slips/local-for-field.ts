import { slipRule, type SlipRule } from "./slip-rule.js";

export const localForField: SlipRule = slipRule(
  [
    "This declares a new variable that shadows the object's field of that name, so the field does not change.",
    "To change the field, write this. before its name, with no let or const.",
  ],
  (report, code) => ({
    VariableDeclarator(node): void {
      const ancestors = code.getAncestors(node);
      const [owner, member] = [
        ancestors.findLast(({ type }) => type === "ClassBody"),
        ancestors.findLast(({ type }) => type === "MethodDefinition"),
      ];
      if (owner?.type !== "ClassBody" || member?.type !== "MethodDefinition" || node.id.type !== "Identifier") return;
      const { name } = node.id;
      const isField = owner.body.some(
        (each) => each.type === "PropertyDefinition" && code.getText(each.key).replace("#", "") === name,
      );
      const isRead = code.getDeclaredVariables(node)[0]?.references.some((each) => each.isRead());
      const isStored = [`this.${name} =`, `this.#${name} =`].some((text) => code.getText(member).includes(text));
      if (isField && !isRead && !isStored) report(node.id);
    },
  }),
);
