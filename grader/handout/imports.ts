import ts = require("typescript");

/** What a built file imports or requires by a literal name, at once or later. */
export function importsOfJavaScript(text: string): string[] {
  return ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName);
}

/** The same for a source file. Imports of types alone are left out, unless they name a sandbox module. */
export function importsOfTypeScript(fileName: string, text: string): string[] {
  const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext };
  const sandboxModules = importsOfJavaScript(text).filter((name) => /\.sandbox(\.[jt]s)?$/.test(name));
  return [
    ...importsOfJavaScript(ts.transpileModule(text, { fileName, compilerOptions }).outputText),
    ...sandboxModules,
  ];
}
