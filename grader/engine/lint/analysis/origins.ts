// Follows a value back through aliases to where it comes from, so that `const { log: say } = console` hides nothing.
import { exportedVariable, valueOf } from "./find-function.js";
import { importedBy, isRelative } from "./imports.js";
import {
  isFunction,
  keyName,
  methodName,
  unwrap,
  variableNamed,
  type Node,
  type SourceCode,
  type Variable,
} from "./syntax.js";

type ImportedCode = (specifier: string) => SourceCode | undefined;

interface Trail {
  code: SourceCode;
  importedCode?: ImportedCode;
  /** What has been followed already. Aliases can form a ring. */
  seen: Map<Variable, Set<string>>;
}

const UNKNOWN_KEY = "?";
const LONGEST_PATH = 6;

/** ESLint settings that let `originsOf` follow an import into another file of the program. */
export function linkImports(importedCode: ImportedCode): Record<string, unknown> {
  return { rollcallImportedCode: importedCode };
}

export function importedCodeIn(settings: Record<string, unknown>): ImportedCode | undefined {
  return settings.rollcallImportedCode as ImportedCode | undefined;
}

/**
 * The globals and packages that an expression can stand for, as dotted paths such as `console.log`,
 * `rollcall/kit.readLine` or `crypto.randomInt`. The program's own values have none.
 */
export function originsOf(
  node: Node,
  context: { sourceCode: SourceCode; settings: Record<string, unknown> },
): string[] {
  const importedCode = importedCodeIn(context.settings);
  return follow(node, [], { code: context.sourceCode, importedCode, seen: new Map() }).map((origin) =>
    origin.replace(/^(node:|(globalThis|global|window)\.)+/, ""),
  );
}

/** The origins of `node.keys[0].keys[1]…`. */
function follow(wrapped: Node, keys: string[], trail: Trail): string[] {
  if (keys.length > LONGEST_PATH) return [];
  const node = unwrap(wrapped);
  const specifier = importedBy(node);
  if (specifier !== undefined) return followModule(specifier, keys, trail);
  switch (node.type) {
    case "Identifier":
    case "JSXIdentifier": {
      const variable = variableNamed(node.name, node, trail.code);
      return variable ? followVariable(variable, keys, trail) : [[node.name, ...keys].join(".")];
    }
    case "MemberExpression":
      return follow(node.object, [keyOf(node.property, node.computed, trail.code), ...keys], trail);
    case "AwaitExpression":
      return follow(node.argument, keys, trail);
    case "CallExpression":
      if (methodName(node) === "bind") return follow(node.callee, keys, trail);
      return keys.length === 0
        ? []
        : resultsOf(node.callee, trail.code).flatMap((result) => follow(result, keys, trail));
    case "SequenceExpression":
      return follow(node.expressions[node.expressions.length - 1], keys, trail);
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap((branch) => follow(branch, keys, trail));
    case "LogicalExpression":
      return [node.left, node.right].flatMap((side) => follow(side, keys, trail));
    case "ObjectExpression":
      return node.properties.flatMap((property) => {
        if (property.type === "SpreadElement") return follow(property.argument, keys, trail);
        const isWanted = keys.length > 0 && keyOf(property.key, property.computed, trail.code) === keys[0];
        return isWanted ? follow(property.value, keys.slice(1), trail) : [];
      });
    case "ArrayExpression": {
      const element = node.elements[Number(keys[0])];
      return element ? follow(element, keys.slice(1), trail) : [];
    }
    default:
      return [];
  }
}

/** What one of the file's own functions returns by name, as in `return console`. */
function resultsOf(callee: Node, code: SourceCode): Node[] {
  const called = callee.type === "Identifier" ? valueOf(variableNamed(callee.name, callee, code), code) : undefined;
  if (!isFunction(called)) return [];
  const { body } = called;
  const returns = body.type === "BlockStatement" ? body.body.filter((node) => node.type === "ReturnStatement") : [];
  const results = body.type === "BlockStatement" ? returns.flatMap(({ argument }) => argument ?? []) : [body];
  return results.filter((result) => unwrap(result).type === "Identifier");
}

function followVariable(variable: Variable, keys: string[], trail: Trail): string[] {
  const followed = trail.seen.get(variable) ?? new Set();
  if (followed.has(keys.join("."))) return [];
  trail.seen.set(variable, followed.add(keys.join(".")));

  const [definition] = variable.defs;
  if (definition.type === "ImportBinding") {
    const imported =
      definition.node.type === "ImportSpecifier" ? [keyOf(definition.node.imported, false, trail.code)] : [];
    return followModule(importedBy(definition.parent) ?? "", [...imported, ...keys], trail);
  }
  if (definition.type === "ClassName") {
    return definition.node.body.body.flatMap((member) => {
      const isWanted =
        member.type === "PropertyDefinition" && member.static && keyName(member.key, member.computed) === keys[0];
      return isWanted && member.value ? follow(member.value, keys.slice(1), trail) : [];
    });
  }
  return variable.references.flatMap(({ identifier, writeExpr }) =>
    writeExpr ? follow(writeExpr, [...patternKeys(identifier, writeExpr, trail.code), ...keys], trail) : [],
  );
}

function followModule(specifier: string, keys: string[], trail: Trail): string[] {
  if (!isRelative(specifier)) return [[specifier, ...keys.filter((key) => key !== "default")].join(".")];
  const code = trail.importedCode?.(specifier);
  if (!code || keys.length === 0) return [];
  const [name, ...rest] = keys;
  const inside = { code, seen: trail.seen };
  const variable = exportedVariable(code, name);
  if (variable) return followVariable(variable, rest, inside);
  return code.ast.body.flatMap((statement) => {
    if (statement.type !== "ExportNamedDeclaration" || !statement.source) return [];
    const passedOn = statement.specifiers.find(({ exported }) => keyName(exported, false) === name);
    return passedOn ? followModule(statement.source.value, [keyOf(passedOn.local, false, code), ...rest], inside) : [];
  });
}

/** The way from a destructured value down to one name: `stdout`, `write` in `const { stdout: { write } } = process`. */
function patternKeys(target: Node, value: Node, code: SourceCode): string[] {
  const { parent } = target;
  switch (parent?.type) {
    case "AssignmentPattern":
      return parent.right === value ? [] : patternKeys(parent, value, code);
    case "Property":
      return [...patternKeys(parent.parent, value, code), keyOf(parent.key, parent.computed, code)];
    case "ArrayPattern":
      return [...patternKeys(parent, value, code), String(parent.elements.findIndex((element) => element === target))];
    default:
      return [];
  }
}

function keyOf(key: Node, computed: boolean, code: SourceCode): string {
  if (key.type === "BinaryExpression" && key.operator === "+")
    return keyOf(key.left, true, code) + keyOf(key.right, true, code);
  const constant = computed && key.type === "Identifier" ? valueOf(variableNamed(key.name, key, code), code) : key;
  return (constant && keyName(constant, computed)) ?? UNKNOWN_KEY;
}
