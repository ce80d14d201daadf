import type { Prospector } from "@core/dig";
import {
  ArrowBigDown,
  CalendarCheck,
  Radar,
  SearchCheck,
  Shovel,
  Store as Stall,
} from "lucide-preact";
import type { JSX } from "preact";
import { seeDay } from "../../shell/today/button";
import { Badged, IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { countOf } from "../../shell/words";
import { HintButton } from "../coach/hint";
import { ReviewButton, StopPracticeButton } from "../coach/review";
import type { Store } from "../store";
import { MainButton, OnwardButton } from "./deck-buttons";
import { Shop } from "./shop";

/** The buttons under the thumb. */
export function Deck({ store, onNext }: { store: Store; onNext: () => void }): JSX.Element {
  const { round, career, hasCoach, isPractice, daily } = store.now.value;
  const { coach } = store;
  if (isPractice && round.ending) {
    return (
      <OnwardButton
        icon={SearchCheck}
        label="Back to the review"
        onClick={() => coach.stopPractice()}
      />
    );
  }
  return (
    <>
      {hasCoach && (round.ending ? <ReviewButton coach={coach} /> : <HintButton coach={coach} />)}
      {isPractice ? (
        <StopPracticeButton coach={coach} />
      ) : (
        career.type === "prospector" && !daily && <ShopButton store={store} career={career} />
      )}
      {round.scans > 0 && !round.ending && <Scan store={store} />}
      {!round.ending ? (
        <Drop store={store} />
      ) : daily ? (
        <>
          <IconButton icon={Shovel} label="Dig on" tip="Back to your own stack" onClick={onNext} />
          <OnwardButton icon={CalendarCheck} label="See my day" onClick={() => seeDay(daily)} />
        </>
      ) : (
        <OnwardButton icon={Shovel} label="Next stack" onClick={onNext} />
      )}
    </>
  );
}

function Drop({ store }: { store: Store }): JSX.Element {
  const { layer, layers, canDrop, terms } = store.now.value.round;
  const tile = layers[layer]?.tiles?.findIndex(({ digs }) => digs === 0) ?? 0;
  const drop = (): void => void store.send("move", { act: "drop", tile: Math.max(0, tile) });
  const isBottom = layer + 1 === terms.depth;
  const note = terms.dropCost > 0 && !isBottom ? `−${countOf(terms.dropCost, "dig")}` : undefined;
  return (
    <MainButton
      once
      note={note}
      icon={ArrowBigDown}
      disabled={!canDrop}
      keys={["d"]}
      onClick={drop}
    >
      {isBottom ? "Bottom" : "Drop"}
    </MainButton>
  );
}

function Scan({ store }: { store: Store }): JSX.Element {
  const { scansLeft } = store.now.value.round;
  const toggle = (): void => {
    store.coach.hint.value = undefined;
    store.scanning.value = scansLeft > 0 && !store.scanning.value;
  };
  return (
    <IconButton
      icon={Radar}
      label={`Scan ×${scansLeft}`}
      hotkey="1"
      pressed={store.scanning.value}
      disabled={scansLeft === 0}
      onClick={toggle}
    />
  );
}

function ShopButton({ store, career }: { store: Store; career: Prospector }): JSX.Element {
  return (
    <Badged on={career.wares.some(({ affordable }) => affordable)}>
      <DialogButton icon={Stall} label="Shop" tip="Buy upgrades" hotkey="U">
        <Shop store={store} career={career} />
      </DialogButton>
    </Badged>
  );
}
