// A bar that is filled to a share, from 0 to 1. It is a drawing because the pages allow no style attribute.
import type { ReactNode } from "react";

export function Bar({ share }: { share: number }): ReactNode {
  const percent = Math.floor(100 * Math.min(1, Math.max(0, share || 0)));
  return (
    <svg className="bar" aria-hidden="true">
      <rect width={`${percent}%`} height="100%" />
    </svg>
  );
}
