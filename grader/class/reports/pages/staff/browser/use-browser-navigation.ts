// Keeps the page's address in the browser's history, and follows links within the page.
import { useEffect, useMemo, useState } from "react";
import { addressIn, hashOf, type Address, type Navigation } from "../address.js";

export function useBrowserNavigation(): Navigation {
  const [hash, setHash] = useState(location.hash);
  const navigation = useMemo(() => {
    const change = (changes: Address, how?: "push"): void => {
      const next = hashOf({ ...addressIn(location.hash), ...changes });
      setHash(next);
      history[how === "push" && next !== location.hash ? "pushState" : "replaceState"](null, "", next);
    };
    return { address: addressIn(hash), change };
  }, [hash]);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener("popstate", () => setHash(location.hash), listening);
    addEventListener("click", (event) => follow(event, navigation), listening);
    return () => listening.abort();
  }, [navigation]);
  return navigation;
}

/** Left to the browser, a link would replace the whole address, and with it the search and the order. */
function follow(event: MouseEvent, { change }: Navigation): void {
  const hash = (event.target as Element).closest("a[href^='#']")?.getAttribute("href");
  if (!hash || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { student, from } = addressIn(hash);
  if (student !== undefined) return change({ student, from }, "push");
  const place = document.getElementById(hash.slice(1));
  place?.setAttribute("tabindex", "-1");
  place?.focus({ preventScroll: true });
  place?.scrollIntoView();
}
