import type { Prospector } from "@core/dig";
import {
  ArrowBigDown,
  ArrowLeft,
  CalendarCheck,
  CalendarDays,
  Radar,
  Share2,
  Shovel,
  Store as Stall,
} from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { today } from "../../shell/calendar";
import { IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { countOf } from "../../shell/words";
import type { Store } from "../store";
import { DailyShare } from "./daily";
import { Badged, MainButton } from "./deck-buttons";
import { Shop } from "./shop";

/** Long enough to see the result, and for a run of taps or key presses to stop. */
const PAUSE_MS = 700;

/** The buttons under the thumb. */
export function Deck({ store, onNext }: { store: Store; onNext: () => void }): JSX.Element {
  const { round, career } = store.now.value;
  return (
    <>
      {career.type === "prospector" && <ProspectorTools store={store} career={career} />}
      {!round.ending ? (
        <Drop store={store} />
      ) : store.isDailyOutdated ? (
        <Next label="New daily" onNext={() => openDaily(store)} />
      ) : (
        <Next label="Next stack" onNext={onNext} />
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

function Next({ label, onNext }: { label: string; onNext: () => void }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
  // Focus the button, so that Enter presses it, unless the player has moved to another control.
  useEffect(() => {
    const isFree = document.activeElement?.matches("body, .tile:focus-visible");
    if (ready && isFree) holder.current?.querySelector("button")?.focus();
  }, [ready]);
  return (
    <MainButton
      holder={holder}
      primary
      icon={Shovel}
      keys={["n"]}
      disabled={!ready}
      onClick={onNext}
    >
      {label}
    </MainButton>
  );
}

function ProspectorTools({ store, career }: { store: Store; career: Prospector }): JSX.Element {
  const { round } = store.now.value;
  const { playing, isDone, hasNewer } = career.daily;
  const canScan = round.scansLeft > 0 && !round.ending;
  const toggleScan = (): void => {
    store.scanning.value = canScan && !store.scanning.value;
  };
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
      {round.scans > 0 && !round.ending && (
        <IconButton
          icon={Radar}
          label={`Scan ×${round.scansLeft}`}
          hotkey="S"
          pressed={store.scanning.value}
          disabled={!canScan}
          onClick={toggleScan}
        />
      )}
      {playing !== null && round.ending && (
        <DialogButton icon={Share2} label="Share">
          <DailyShare day={playing} round={round} />
        </DialogButton>
      )}
    </>
  );
}
