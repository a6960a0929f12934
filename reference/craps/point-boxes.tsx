import type { ReactNode } from "react";
import { Headline } from "../shell/headline.js";
import { Panel } from "../shell/panel.js";
import { useShell } from "../shell/use-shell.js";
import { Words } from "../shell/words.js";
import { POINTS } from "./table.js";

/** The numbers along the top of the table, with a marker on the point. */
export function PointBoxes({ point }: { point?: number }): ReactNode {
  const { zoom } = useShell().stretch;
  return (
    <Panel flexDirection="row" gap={1}>
      {POINTS.map((number) => {
        const isPoint = number === point;
        const label = String(number).padStart(2);
        const color = isPoint ? "black" : "white";
        return zoom < 2 ? (
          <Panel key={number} color={isPoint ? "gold" : undefined}>
            <Words color={color} bold={isPoint}>
              {isPoint ? `╔POINT╗\n║ ${label}  ║\n╚═════╝` : `╭─────╮\n│ ${label}  │\n╰─────╯`}
            </Words>
          </Panel>
        ) : (
          <Panel key={number} color={isPoint ? "wine" : "night"} width={7} alignItems="center">
            <Words color="gold" bold>
              {isPoint ? "POINT" : " "}
            </Words>
            <Headline text={`${number}`} colors={[isPoint ? "gold" : "white"]} zoom={zoom - 1} />
            <Words> </Words>
          </Panel>
        );
      })}
    </Panel>
  );
}
