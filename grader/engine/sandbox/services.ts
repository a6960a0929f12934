// What a program would get from Node, and so asks the host for: the console, standard input, files and formatting.
import { dirname } from "pathe";
import type { CompiledProgram } from "../compiler/compile-program.js";
import { callIntl, localDate } from "./intl.js";
import { lookUp } from "./node/provided-files.js";
import type { StandardInput } from "./standard-input.js";
import { callWeb } from "./web.js";

export interface Service {
  serve(values: never[]): unknown;
  /** The console or Intl may refuse what a program asks of it. That is the program's error, and it may catch it. */
  mayRefuse?: boolean;
}

/** What the services need of one running program. */
export interface ServiceContext {
  program: CompiledProgram;
  input: StandardInput;
  isPiped?: boolean;
  /** What node:fs holds beside the provided files, or in their place. */
  files?: Record<string, string>;
  format(method: string, args: unknown[]): string;
  print(text: string, isError: boolean): void;
  prompt(text: string): void;
}

const ERROR_METHODS = new Set(["warn", "error", "trace", "assert"]);

/** Undefined if the question is for no service. */
export function serviceFor(question: string, context: ServiceContext): Service | undefined {
  const { input, format, print } = context;
  switch (question) {
    case "console":
      return { mayRefuse: true, serve: ([method, ...args]) => print(format(method, args), ERROR_METHODS.has(method)) };
    case "format":
      return { mayRefuse: true, serve: ([args]) => format("log", args) };
    case "write":
      return { serve: ([text, isError]) => print(text, isError) };
    case "prompt":
      return { serve: ([text]) => context.prompt(text) };
    case "inputLine":
      return { serve: () => input.nextLine() };
    case "restOfInput":
      return { serve: () => input.rest() };
    case "isPiped":
      return { serve: () => context.isPiped };
    case "file":
      return { serve: ([path]) => lookUpFile(path, context) };
    case "intl":
      return {
        mayRefuse: true,
        serve: ([kind, locales, options, method, args]) => callIntl(kind, locales, options, method, args),
      };
    case "localDate":
      return {
        mayRefuse: true,
        serve: ([method, time, locales, options]) => localDate(method, time, locales, options),
      };
    case "web":
      return { mayRefuse: true, serve: ([name, value, base]) => callWeb(name, value, base) };
    default:
      return undefined;
  }
}

/** A program's files may lie in a folder of the submission, and the provided ones then lie there too. */
function lookUpFile(path: string, { program, files }: ServiceContext): unknown {
  const homes = program.modules.filter(({ isProvided }) => !isProvided).map((module) => dirname(`/${module.path}`));
  return lookUp({ ...program.files, ...files }, [...homes, "/"], path);
}
