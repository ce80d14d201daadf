import type { MatchView } from "@core/lab";
import { ArrowBigDown, DoorOpen, Shovel } from "lucide-preact";
import type { JSX } from "preact";
import { randomSeed } from "../../shell/core";
import { useHotkeys } from "../../shell/hotkeys";
import { notify } from "../../shell/notices";
import { IconButton } from "../../shell/ui/button";
import { countOf } from "../../shell/words";
import { titleOf } from "../expedition/names";
import { MainButton, OnwardButton } from "../panels/deck-buttons";
import { ToolButton } from "../panels/tool-button";
import type { Store } from "./store";

export function redeal(store: Store): void {
  store.send("redeal", { seed: randomSeed() });
}

/** The buttons under the thumb. Each appears when it is first of use. */
export function MatchDeck({ store, match }: { store: Store; match: MatchView }): JSX.Element {
  const { belt, layer, layers, terms, canDrop, canLeave } = match;
  useHotkeys({
    escape: () => {
      store.armed.value = store.peeking.value = undefined;
    },
  });
  if (match.finish)
    return <OnwardButton icon={Shovel} label="Play again" onClick={() => redeal(store)} />;

  const drop = (): void => {
    const holes = layers[layer]?.flatMap(({ digs }, tile) => (digs === 0 ? [tile] : [])) ?? [];
    const last = store.mode?.replay.moves.findLast(({ tile }) => holes.includes(tile));
    store.move({ act: "drop", tile: last?.tile ?? holes[0] ?? 0 });
  };
  return (
    <>
      {belt.map((slot, place) => (
        <ToolButton
          key={place}
          {...{ slot, place }}
          armed={store.armed.value}
          onExplain={() => notify(`${titleOf(slot.tool)}: ${slot.rule}`)}
          onClimb={() => store.move({ act: "climb", tile: 0 })}
          onToggle={(act) => {
            store.armed.value = store.armed.value === act ? undefined : act;
          }}
        />
      ))}
      {layer + 1 < terms.depth && (
        <IconButton
          once
          icon={ArrowBigDown}
          label={terms.dropCost > 0 ? `Drop −${terms.dropCost}` : "Drop"}
          tip={`Go down a layer, for ${countOf(terms.dropCost, "dig")}`}
          hotkey="D"
          disabled={!canDrop}
          onClick={drop}
        />
      )}
      {canLeave && (
        <MainButton
          once
          icon={DoorOpen}
          keys={["l"]}
          onClick={() => store.move({ act: "leave", tile: 0 })}
        >
          Leave
        </MainButton>
      )}
    </>
  );
}
