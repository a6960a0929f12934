// The page's manual, and the kit's.
import type { ReactNode } from "react";
import { useDesk } from "../desk.js";
import { Markdown } from "../parts/markdown.js";
import { HELP_TEXT } from "./help-text.js";

export function HelpPanel(): ReactNode {
  const { data, panel } = useDesk();
  if (panel !== "help") return null;
  return (
    <>
      <Markdown text={`${HELP_TEXT}\n${data.kitManual}`} />
      <details className="licences">
        <summary>Licences of the software in this page</summary>
        <pre>{data.licences}</pre>
      </details>
    </>
  );
}
