// What this browser remembers about one results folder. All its tabs share it.

export const PREFIX = `rollcall ${document.body.dataset.folder} `;

export function recall<Value>(name: string): Value | undefined {
  return (JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") as Value | null) ?? undefined;
}

/** Undefined forgets it. */
export function remember(name: string, value: unknown): void {
  if (value === undefined) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, JSON.stringify(value));
}

/** The values of all names that begin with `start`, in the order of their names. */
export function recallAll<Value>(start: string): [name: string, value: Value][] {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + start));
  return names.sort().flatMap((name) => {
    const value = recall<Value>(name.slice(PREFIX.length));
    return value === undefined ? [] : [[name.slice(PREFIX.length), value]];
  });
}
