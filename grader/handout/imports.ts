import ts = require("typescript");

/** What a built file imports or requires by a literal name, at once or later. */
export function importsOfJavaScript(text: string): string[] {
  return ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName);
}

/** The same for a source file. Imports of types alone are left out, since nothing loads them. */
export function importsOfTypeScript(fileName: string, text: string): string[] {
  const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext };
  return importsOfJavaScript(ts.transpileModule(text, { fileName, compilerOptions }).outputText);
}
