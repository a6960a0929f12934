import type ts = require("typescript");
import { basicEditsOf } from "./basic-edits.js";
import { conditionEditsOf } from "./condition-edits.js";
import type { Edit } from "./edit.js";
import type { Ingredients } from "./ingredients.js";
import { insertionsInto } from "./insertions.js";
import { operatorEditsOf } from "./operator-edits.js";
import { statementEditsOf } from "./statement-edits.js";
import { valueEditsOf } from "./value-edits.js";

const SOURCES = [basicEditsOf, operatorEditsOf, conditionEditsOf, valueEditsOf, statementEditsOf, insertionsInto];

/** Every edit that would undo a usual slip at this node of compiled code. */
export function mendingEditsOf(node: ts.Node, ingredients: Ingredients): Edit[] {
  return SOURCES.flatMap((editsOf) => editsOf(node, ingredients)).filter(({ likelihood }) => likelihood > 0);
}
