// QuickJS has no Intl, and its toLocaleString ignores options. These ask Node, so the student and the grader agree.
import { INTL_METHODS } from "../intl-methods.js";
import { ask } from "./host.js";
import { defineProperty } from "./primordials.js";

function formatter(kind: string, methods: string[]): unknown {
  // Not a class, since Intl's constructors also work without `new`.
  return function (locales?: unknown, options?: unknown): object {
    const call = (method: string, args: unknown[]): unknown => ask("intl", kind, locales, options, method, args);
    return Object.fromEntries(methods.map((method) => [method, (...args: unknown[]) => call(method, args)]));
  };
}

export const guestIntl: object = Object.fromEntries(
  Object.entries(INTL_METHODS).map(([kind, methods]) => [kind, formatter(kind, methods)]),
);

export function installLocaleMethods(): void {
  const install = (prototype: object, name: string, value: unknown): void => {
    defineProperty(prototype, name, { value, writable: true, configurable: true });
  };
  for (const { prototype } of [Number, BigInt]) {
    install(prototype, "toLocaleString", function (this: number, locales?: unknown, options?: unknown): unknown {
      return ask("intl", "NumberFormat", locales, options, "format", [this.valueOf()]);
    });
  }
  for (const method of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"]) {
    install(Date.prototype, method, function (this: Date, locales?: unknown, options?: unknown): unknown {
      return ask("localDate", method, this.getTime(), locales, options);
    });
  }
  install(
    String.prototype,
    "localeCompare",
    function (this: string, other: unknown, locales?: unknown, options?: unknown) {
      return ask("intl", "Collator", locales, options, "compare", [String(this), String(other)]);
    },
  );
}
