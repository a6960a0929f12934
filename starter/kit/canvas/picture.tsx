import { useMemo, type ReactNode } from "react";
import { paint } from "./paint.js";
import { PaintedRows } from "./painted-rows.js";
import { imageDrawing } from "./surface.js";

/** One of the kit's images, as part of an Ink layout. */
export function Picture({ name, width }: { name: string; width: number }): ReactNode {
  const rows = useMemo(() => {
    const image = imageDrawing(name, 0, 0, width);
    return paint([image], image.width, image.height);
  }, [name, width]);
  return <PaintedRows rows={rows} width={width} />;
}
