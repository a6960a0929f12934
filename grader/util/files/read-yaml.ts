import { isMap, isNode, isPair, isScalar, LineCounter, parseDocument, visit, type Document } from "yaml";
import type { z } from "zod";
import { didYouMean } from "../text/nearest.js";
import { messageOf, UserError } from "../user-error.js";
import { decodeLines } from "../text/decode.js";
import { readUserFile } from "./user-files.js";

type KeyPath = readonly PropertyKey[];

export interface YamlFile<Data> {
  data: Data;
  /** An error that names the line of the value at this path, for rules that a schema cannot state. */
  errorAt(keyPath: KeyPath, message: string): UserError;
}

/** Reads a YAML file that must fit a schema. Every error names the file and the line. Values under `textKeys` stay text. */
export function readYaml<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
  { textKeys = [] }: { textKeys?: string[] } = {},
): YamlFile<z.output<Schema>> {
  // Text that is pasted from a page or a word processor brings no-break spaces, which YAML takes for letters.
  const text = decodeLines(readUserFile(file)).replaceAll("\u00a0", " ");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${file}, line ${lineCounter.linePos(offset).line}`;
  const describe = (keyPath: KeyPath, message: string): string => `${at(offsetOf(document, keyPath))}: ${message}`;

  const [syntaxError] = document.errors;
  if (syntaxError) throw new UserError(`${at(syntaxError.pos[0])}: ${syntaxError.message}. Mend that line's YAML.`);

  visit(document, {
    Scalar(_key, scalar, above) {
      const isText = above.some((node) => isPair(node) && node.key !== scalar && textKeys.includes(String(node.key)));
      if (isText) scalar.value = scalar.source;
    },
  });
  const parsed = schema.safeParse(toData(document, file), { error: plainMessage });
  if (!parsed.success) {
    const problems = parsed.error.issues.flatMap((issue) => {
      if (issue.code === "unrecognized_keys") {
        return issue.keys.map((key) => describe([...issue.path, key], unknownKey(key, schema)));
      }
      const name = issue.path.map(String).join(".") || "the file";
      const isMissing = issue.path.length > 0 && !document.hasIn(issue.path);
      return describe(issue.path, isMissing ? `${name} is missing. Add it.` : `${name}: ${issue.message}`);
    });
    throw new UserError(problems.join("\n"));
  }
  return { data: parsed.data, errorAt: (keyPath, message) => new UserError(describe(keyPath, message)) };
}

function toData(document: Document, file: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch (error) {
    throw new UserError(`${file}: ${messageOf(error)}. Put quotes around a value that starts with * or &.`);
  }
}

const KINDS: Record<string, string> = {
  string: "text. Put quotes around it",
  number: "a number, such as 2.5",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: "settings, each as key: value on an indented line",
  record: "settings, each as key: value on an indented line",
};

/** Undefined keeps zod's own words. */
function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.expected in KINDS) return `this must be ${KINDS[issue.expected]}.`;
  if (issue.code !== "invalid_value") return undefined;
  const isNewer = issue.path?.at(-1) === "formatVersion" && Number(issue.input) > Number(issue.values.at(-1));
  return isNewer
    ? "a newer rollcall wrote this file. Update rollcall to read it."
    : `this must be ${issue.values.join(" or ")}.`;
}

function unknownKey(key: string, schema: z.ZodType): string {
  const outline = JSON.stringify(schema.toJSONSchema({ io: "input", unrepresentable: "any" }));
  const knownKeys = [...outline.matchAll(/"(\w+)":\{/g)].map((match) => match[1]).filter((known) => known !== key);
  return `"${key}" is not a setting here.${didYouMean(key, knownKeys) || " Remove it, or check its indentation."}`;
}

/** Where the key at this path starts, or else the nearest thing above it that exists. */
function offsetOf(document: Document, keyPath: KeyPath): number {
  if (keyPath.length === 0) return 0;
  const parentPath = keyPath.slice(0, -1);
  const parent = parentPath.length === 0 ? document.contents : document.getIn(parentPath, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(keyPath.at(-1)))?.key
    : document.getIn(keyPath, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, parentPath);
}
