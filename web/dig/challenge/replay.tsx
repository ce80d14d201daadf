import type { RoundFrame } from "@core/dig";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { stratumOf } from "../art/strata";
import "../board/board.css";
import { hazardMarks } from "../board/hazard-art";
import { placeOf, TileArt, tileClass } from "../board/tile";
import { Ring } from "../coach/marks";

/** Draws the layer that the player was in, with a ring round their last move. */
export function ReplayBoard({ frame: { round } }: { frame: RoundFrame }): JSX.Element {
  const { layer, layers, clue, clueStyle, hazard, lastMove } = round;
  const { width, height, depth } = round.terms;
  const stratum = stratumOf(layer, depth);
  const below = layer + 1 < depth ? stratumOf(layer + 1, depth) : "";
  const total = Math.max(1, round.terms.total);
  const context = {
    width,
    stratum,
    clue,
    clueStyle,
    total,
    over: round.ending !== null,
    isDropping: false,
  };
  const label = lastMove
    ? t("challenge.step.digLabel", { layer: layer + 1, ...placeOf(lastMove.tile, width) })
    : t("dig.layer.ofAll", { layer: layer + 1, depth });
  return (
    <div class="board-room" role="img" aria-label={label}>
      <div class={`pit ${below}`} style={{ "--columns": width, "--rows": height }}>
        <div class={`tiles ${stratum}`}>
          {layers[layer]?.tiles?.map((tile, index) => {
            const ring = index === lastMove?.tile ? [{ art: <Ring kind="because" /> }] : [];
            const overlays = [...hazardMarks(tile, hazard?.kind), ...ring];
            return (
              <span key={index} class={tileClass(tile, context)}>
                <TileArt {...{ tile, index, context, overlays }} />
              </span>
            );
          })}
        </div>
      </div>
    </div>
  );
}
