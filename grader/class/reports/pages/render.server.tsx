// Every kind of page as HTML. The build bundles this file with React's production build, which is several times faster.
// A staff page can be read without its script. The script draws `#root` again, and makes it interactive.
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server.edge";
import { asTerminalText } from "../../../util/text/terminal-text.js";
import { Feedback, type FeedbackProps } from "./feedback/feedback.js";
import type { PageAssets } from "./page-assets.js";
import type { ReportData } from "./report/report-data.js";
import { Report } from "./report/report.js";
import { OwnTerm, type OwnTermProps } from "./term/own-term.js";
import type { TermData } from "./term/term-data.js";
import { TermOverview } from "./term/term-overview.js";

export function feedbackPage(title: string, feedback: FeedbackProps, assets: PageAssets): string {
  return page(
    title,
    assets,
    <main>
      <Feedback {...feedback} />
    </main>,
  );
}

export function ownTermPage(title: string, own: OwnTermProps, assets: PageAssets): string {
  return page(title, assets, <OwnTerm {...own} />);
}

export function reportPage(report: ReportData, assets: PageAssets): string {
  return staffPage(`${report.title}: class report`, assets, <Report report={report} />);
}

export function termPage(term: TermData, assets: PageAssets): string {
  return staffPage(`${term.title}: the term at a glance`, assets, <TermOverview term={term} />);
}

function staffPage(title: string, assets: PageAssets, body: ReactNode): string {
  return page(title, assets, <div id="root">{body}</div>);
}

/** Everything is inline. Escape codes, and marks that reorder text, are spelled out as they are in the terminal. */
function page(title: string, assets: PageAssets, body: ReactNode): string {
  const html = renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={assets.securityPolicy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: assets.style }} />
      </head>
      <body>{body}</body>
    </html>,
  );
  return `<!doctype html>${asTerminalText(html)}\n`;
}
