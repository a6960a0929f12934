import { keyName, type Node, type SourceCode } from "./syntax.js";

/** What a file imports or re-exports with a top-level statement. */
export function importsOf(code: SourceCode): { specifier: string; node: Node }[] {
  return code.ast.body.flatMap((node) => {
    const specifier = importedBy(node);
    return specifier === undefined ? [] : [{ specifier, node }];
  });
}

/** The module that a node brings in, by any form of import or by `require`. */
export function importedBy(node: Node): string | undefined {
  switch (node.type) {
    case "ImportDeclaration":
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
    case "ImportExpression":
      return node.source ? keyName(node.source, true) : undefined;
    case "TSImportEqualsDeclaration":
      return node.moduleReference.type === "TSExternalModuleReference"
        ? keyName(node.moduleReference.expression, true)
        : undefined;
    case "CallExpression": {
      const isRequire = node.callee.type === "Identifier" && node.callee.name === "require";
      return isRequire && node.arguments.length > 0 ? keyName(node.arguments[0], true) : undefined;
    }
    default:
      return undefined;
  }
}

export function isRelative(specifier: string): boolean {
  return specifier.startsWith(".");
}

export function withoutExtension(file: string): string {
  return file.replace(/\.[cm]?[jt]sx?$/i, "");
}
