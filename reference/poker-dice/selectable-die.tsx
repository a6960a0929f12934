import type { ReactNode } from "react";
import { Bitmap } from "../art/bitmap.js";
import { drawDie, tumbling } from "../art/die.js";
import { Art } from "../shell/art.js";
import { Panel } from "../shell/panel.js";
import { Words } from "../shell/words.js";

interface SelectableDieProps {
  index: number;
  face: number;
  /** Undefined while dice cannot be chosen. */
  isSelected?: boolean;
  tumbleLeft: number;
  onToggle: () => void;
}

/** One die. A selected one is picked up off the table, ready to be thrown. */
export function SelectableDie({ index, face, isSelected, tumbleLeft, onToggle }: SelectableDieProps): ReactNode {
  const pose = { face, x: 7, y: isSelected ? 7 : 10, size: 12, color: isSelected ? "gold" : "white" } as const;
  return (
    <Panel alignItems="center" height={9} onClick={onToggle}>
      <Art bitmap={drawDie(new Bitmap(14, 8), tumbling(pose, tumbleLeft, index))} />
      {isSelected !== undefined && (
        <Words color={isSelected ? "gold" : "silver"} bold={isSelected}>
          {isSelected ? "THROW" : "keep"} ({index + 1})
        </Words>
      )}
    </Panel>
  );
}
