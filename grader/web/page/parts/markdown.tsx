// Markdown, with its code in colour. HTML in it stays text, and a picture shows only if it is in the page.
import { Fragment, memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { CodeLine } from "../../../ui/code-line.js";
import { highlightedLines } from "../../../ui/highlight.js";

interface Props {
  text: string;
  /** As `data:` addresses, by their paths. */
  pictures?: Record<string, string>;
}

const components: Components = {
  // The top bar holds the page's only h1, so each heading goes down a level.
  h1: ({ children }) => <h2 className="title">{children}</h2>,
  h2: "h3",
  h3: "h4",
  h4: "h5",
  a: ({ href = "", children }) =>
    /^(https?|mailto):/.test(href) ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  // A diagram must keep its shape, so a block scrolls, and the keyboard must be able to scroll it.
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  th: ({ children, style }) => (children ? <th style={style}>{children}</th> : <td />),
  code({ className = "", children }) {
    const ending = /^language-([jt]sx?)$/.exec(className.replace(/(ava|ype)script/, "s"))?.[1];
    if (ending === undefined) return <code>{children}</code>;
    return (
      <code>
        {highlightedLines({ path: `code.${ending}`, text: String(children) }).map((tokens, index) => (
          <Fragment key={index}>
            <CodeLine tokens={tokens} />
            {"\n"}
          </Fragment>
        ))}
      </code>
    );
  },
};

export const Markdown = memo(function Markdown({ text, pictures = {} }: Props): ReactNode {
  const img: Components["img"] = ({ src = "", alt = "" }) => {
    const path = Object.keys(pictures).find((each) => encodeURI(each) === String(src).replace(/^\.\//, ""));
    return path ? (
      <img src={pictures[path]} alt={alt} />
    ) : (
      <i>[A picture that is not in this page: {alt || String(src)}]</i>
    );
  };
  return (
    <div className="prose">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={{ ...components, img }}>
        {text}
      </ReactMarkdown>
    </div>
  );
});
