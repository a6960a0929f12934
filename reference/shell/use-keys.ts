import { useInput, type Key } from "ink";

const NAMED_KEYS: [keyof Key, string][] = [
  ["escape", "Esc"],
  ["return", "Space"],
  ["leftArrow", "←"],
  ["rightArrow", "→"],
  ["upArrow", "↑"],
  ["downArrow", "↓"],
];

/** Calls back for each key, with the name that the key bar shows for it. Enter counts as Space. */
export function useKeys(onKey: (key: string) => void): void {
  useInput((input, key) => {
    const named = NAMED_KEYS.find(([flag]) => key[flag]);
    if (named) onKey(named[1]);
    else if (input.length === 1 && !key.ctrl && !key.meta) onKey(input === " " ? "Space" : input.toUpperCase());
  });
}
