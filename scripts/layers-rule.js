// The ESLint rule that holds the layers of grader/.
import path from "node:path";

/** Every way to name another module: static, dynamic, by `require`, or for a type. */
const SPECIFIERS = [
  ":matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType) > .source",
  "TSExternalModuleReference > Literal",
].join(", ");

/**
 * @param {string} root the absolute path of the folder that has layers
 * @param {(string | string[])[]} layers its folders, from the top down. Those that share a row are side by side.
 * @returns {import("eslint").Rule.RuleModule}
 */
export function layersRule(root, layers) {
  const rows = layers.flatMap((row, depth) => [row].flat().map((name) => ({ name, depth })));

  /** @param {string} file */
  const pathInRoot = (file) => path.relative(root, file).replaceAll(path.sep, "/");

  /**
   * A layer is a folder, and the entry point of the same name beside it.
   * @param {string} file
   */
  const layerOf = (file) => rows.find(({ name }) => [`${name}/`, `${name}.`].some((start) => file.startsWith(start)));

  return {
    meta: {
      type: "problem",
      messages: {
        unplaced: "This file is in no layer. Move it into one, or add its folder to LAYERS in eslint.config.js.",
        notBelow: "{{from}}/ may import only the layers below it, and {{to}}/ is not one of them.",
      },
    },
    create(context) {
      const from = layerOf(pathInRoot(context.filename));
      if (from === undefined) return { Program: (node) => context.report({ node, messageId: "unplaced" }) };
      return {
        /** @param {import("estree").Literal | import("estree").TemplateLiteral} node */
        [SPECIFIERS](node) {
          const specifier =
            node.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.raw).join("*") : node.value;
          if (typeof specifier !== "string" || !specifier.startsWith(".")) return;
          const to = layerOf(pathInRoot(path.resolve(path.dirname(context.filename), specifier)));
          if (to === undefined || to === from || to.depth > from.depth) return;
          context.report({ node, messageId: "notBelow", data: { from: from.name, to: to.name } });
        },
      };
    },
  };
}
