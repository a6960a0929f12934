// What surrounds a page's body. Everything is inline, and the content security policy lets nothing else load or run.
import type { ReactNode } from "react";
import type { PageAssets } from "./page-assets.js";

export function Document({
  title,
  assets,
  children,
}: {
  title: string;
  assets: PageAssets;
  children: ReactNode;
}): ReactNode {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={assets.securityPolicy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: assets.style }} />
      </head>
      <body>{children}</body>
    </html>
  );
}
