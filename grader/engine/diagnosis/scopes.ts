import ts = require("typescript");

/** The block, function, loop or file in which a declaration's name can be used. */
export function scopeOf(declaration: ts.Node): ts.Node {
  const holdsNames = (node: ts.Node): boolean =>
    ts.isBlock(node) || ts.isCaseBlock(node) || ts.isFunctionLike(node) || ts.isIterationStatement(node, false);
  return ts.findAncestor(declaration.parent, holdsNames) ?? declaration.getSourceFile();
}

export function isInside(node: ts.Node, outer: ts.Node): boolean {
  return outer.pos <= node.pos && node.end <= outer.end;
}
