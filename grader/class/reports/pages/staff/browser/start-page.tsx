// Draws a staff page in the browser, in place of the static copy that its file holds.
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { NavigationContext } from "../address.js";
import { PrintingContext } from "../student-table.js";
import { useBrowserNavigation } from "./use-browser-navigation.js";
import { usePrinting } from "./use-printing.js";

/** A text that was written into the page for its script. */
export function embeddedText(id: string): string {
  return document.getElementById(id)!.textContent;
}

export function startPage(page: ReactNode): void {
  // At once, so that the page has its full height when the browser puts the scroll position back.
  flushSync(() => createRoot(document.getElementById("root")!).render(<InBrowser>{page}</InBrowser>));
}

function InBrowser({ children }: { children: ReactNode }): ReactNode {
  return (
    <NavigationContext value={useBrowserNavigation()}>
      <PrintingContext value={usePrinting()}>{children}</PrintingContext>
    </NavigationContext>
  );
}
