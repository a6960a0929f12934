// Which rubric item is under which digit. An item keeps its digit, whatever other markers add or remove meanwhile.
import { useMemo } from "react";
import type { RubricItem } from "../../policy/marks/log/actions.js";
import { recall, remember } from "./storage.js";

export const ITEM_KEYS = [..."1234567890"];

export function useKeyedItems(items: Map<string, RubricItem>): (string | null)[] {
  return useMemo(() => {
    const before = recall<(string | null)[]>("keys") ?? [];
    const waiting = [...items.keys()].filter((id) => !before.includes(id));
    const keyed = ITEM_KEYS.map((_, index) =>
      items.has(before[index] ?? "") ? before[index] : (waiting.shift() ?? null),
    );
    remember("keys", keyed);
    return keyed;
  }, [items]);
}
