import type { Prospector } from "@core/dig";
import {
  ArrowBigDown,
  ArrowLeft,
  CalendarCheck,
  CalendarDays,
  Radar,
  SearchCheck,
  Share2,
  Shovel,
  Store as Stall,
} from "lucide-preact";
import type { JSX } from "preact";
import { today } from "../../shell/calendar";
import { IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { countOf } from "../../shell/words";
import { HintButton } from "../coach/hint";
import { ReviewButton, StopPracticeButton } from "../coach/review";
import type { Store } from "../store";
import { DailyShare } from "./daily";
import { Badged, MainButton, OnwardButton } from "./deck-buttons";
import { Shop } from "./shop";

/** The buttons under the thumb. */
export function Deck({ store, onNext }: { store: Store; onNext: () => void }): JSX.Element {
  const { round, career, hasCoach, isPractice } = store.now.value;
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
        career.type === "prospector" && <ProspectorTools store={store} career={career} />
      )}
      {round.scans > 0 && !round.ending && <Scan store={store} />}
      {!round.ending ? (
        <Drop store={store} />
      ) : store.isDailyOutdated ? (
        <OnwardButton icon={Shovel} label="New daily" onClick={() => openDaily(store)} />
      ) : (
        <OnwardButton icon={Shovel} label="Next stack" onClick={onNext} />
      )}
    </>
  );
}

function openDaily(store: Store): void {
  store.send("openDaily", { today: today() });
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
      hotkey="S"
      pressed={store.scanning.value}
      disabled={scansLeft === 0}
      onClick={toggle}
    />
  );
}

function ProspectorTools({ store, career }: { store: Store; career: Prospector }): JSX.Element {
  const { round } = store.now.value;
  const { playing, isDone, hasNewer } = career.daily;
  const toggleDaily = (): void =>
    playing === null ? openDaily(store) : void store.send("leaveDaily", {});

  return (
    <>
      <Badged on={hasNewer && playing === null}>
        <IconButton
          icon={playing !== null ? ArrowLeft : isDone ? CalendarCheck : CalendarDays}
          label={playing === null ? "Daily" : "Back"}
          tip={playing === null ? "Today’s stack, the same for everyone" : "Back to your own stack"}
          hotkey="T"
          once
          onClick={toggleDaily}
        />
      </Badged>
      <Badged on={career.wares.some(({ affordable }) => affordable)}>
        <DialogButton icon={Stall} label="Shop" tip="Buy upgrades" hotkey="U">
          <Shop store={store} career={career} />
        </DialogButton>
      </Badged>
      {playing !== null && round.ending && (
        <DialogButton icon={Share2} label="Share">
          <DailyShare day={playing} round={round} />
        </DialogButton>
      )}
    </>
  );
}
