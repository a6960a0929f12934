// Short labels after a heading or in a cell. Those that are false or undefined are left out.
import { Fragment, type ReactNode } from "react";

interface Props {
  labels: (string | false | undefined)[];
  tone?: "good" | "bad" | "warning";
}

export function Tags({ labels, tone }: Props): ReactNode {
  return labels.map(
    (label, index) =>
      label && (
        <Fragment key={index}>
          {" "}
          <span className={tone ? `tag ${tone}` : "tag"}>{label}</span>
        </Fragment>
      ),
  );
}
