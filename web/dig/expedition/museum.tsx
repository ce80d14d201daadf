import type { TreasureView } from "@core/expedition";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listOf, t, textOf } from "../../shell/messages";
import { Dialog } from "../../shell/ui/dialog";
import { Picture } from "../../shell/ui/picture";
import type { ExpeditionState } from "./store";
import { describeUnlock, treasureName, treasurePictures } from "./treasures";
import "./museum.css";

export function museumTitle(museum: TreasureView[]): string {
  const found = museum.filter(({ isFound }) => isFound).length;
  return t("dig.museum.title", { found, all: museum.length });
}

/** Shows a place for each treasure. It opens at the newest one, or else at an empty place. */
export function MuseumDialog({ state }: { state: ExpeditionState }): JSX.Element {
  const { museum, newTreasures } = state;
  const [chosen, choose] = useState(
    newTreasures[0] ?? (museum.find(({ isFound }) => !isFound) ?? museum[0])?.treasure,
  );
  const exhibit = museum.find(({ treasure }) => treasure === chosen);
  return (
    <Dialog title={museumTitle(museum)} footer={exhibit && <Plaque {...exhibit} />}>
      <ul class="museum">
        {museum.map(({ treasure, isFound }) => (
          <li key={treasure}>
            <button
              type="button"
              class={isFound ? "exhibit" : "exhibit missing"}
              aria-label={t("dig.museum.place", { treasure: treasureName(treasure), isFound })}
              aria-pressed={treasure === chosen}
              onClick={() => choose(treasure)}
            >
              <Picture art={treasurePictures[treasure]} />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function Plaque({ treasure, isFound, wayToFind, unlocks }: TreasureView): JSX.Element {
  return (
    <div class="plaque" role="status">
      <span class={isFound ? "exhibit" : "exhibit missing"}>
        <Picture art={treasurePictures[treasure]} />
      </span>
      <p>
        <strong>{t("dig.museum.place", { treasure: treasureName(treasure), isFound })}</strong>{" "}
        <span>{textOf(wayToFind)}</span> <b>{describeUnlock(unlocks)}</b>
      </p>
    </div>
  );
}

/** Names the treasures that the last site has added to the museum, if there are any. */
export function describeNewTreasures({ newTreasures }: ExpeditionState): string {
  const count = newTreasures.length;
  return count > 0
    ? t("dig.museum.new", { count, names: listOf(newTreasures.map(treasureName)) })
    : "";
}

/** Shows the treasures that the last site has added to the museum. */
export function NewTreasures({ state }: { state: ExpeditionState }): JSX.Element | null {
  const found = state.museum.filter(({ treasure }) => state.newTreasures.includes(treasure));
  if (found.length === 0) return null;
  return (
    <div class="new-treasures">
      <span class="treasure-row">
        {found.map(({ treasure }) => (
          <Picture key={treasure} art={treasurePictures[treasure]} />
        ))}
      </span>
      <p>
        <strong>{describeNewTreasures(state)}</strong>{" "}
        {found.flatMap(({ unlocks }) => describeUnlock(unlocks) ?? []).join(" ")}
      </p>
    </div>
  );
}
