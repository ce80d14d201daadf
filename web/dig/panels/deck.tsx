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
import { Button, IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { countOf } from "../../shell/words";
import type { Store } from "../store";
import { DailyShare } from "./daily";
import "./deck.css";
import { Shop } from "./shop";

/** Long enough to see the result, and for a run of taps or key presses to stop. */
const PAUSE_MS = 700;

/** The buttons under the thumb. */
export function Deck({ store, onNext }: { store: Store; onNext: () => void }): JSX.Element {
  const { round, career } = store.now.value;
  return (
    <div class="dig-deck">
      {career.type === "prospector" && <ProspectorTools store={store} career={career} />}
      {round.ending ? <Next onNext={onNext} /> : <Drop store={store} />}
    </div>
  );
}

function Drop({ store }: { store: Store }): JSX.Element {
  const { layer, layers, canDrop, terms } = store.now.value.round;
  const tile = layers[layer]?.tiles?.findIndex(({ digs }) => digs === 0) ?? 0;
  const drop = (): void => void store.send("move", { act: "drop", tile: Math.max(0, tile) });
  const cost = terms.dropCost > 0 ? ` · ${countOf(terms.dropCost, "dig")}` : "";
  return (
    <Button once icon={ArrowBigDown} disabled={!canDrop} keys={["d"]} onClick={drop}>
      {layer + 1 < terms.depth ? `Drop${cost}` : "Bottom"}
    </Button>
  );
}

function Next({ onNext }: { onNext: () => void }): JSX.Element {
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
    <div ref={holder} class="next">
      <Button primary icon={Shovel} keys={["n"]} disabled={!ready} onClick={onNext}>
        Next stack
      </Button>
    </div>
  );
}

function ProspectorTools({ store, career }: { store: Store; career: Prospector }): JSX.Element {
  const { round } = store.now.value;
  const { playing, isDone } = career.daily;
  const canScan = round.scansLeft > 0 && !round.ending;
  const toggleScan = (): void => {
    store.scanning.value = canScan && !store.scanning.value;
  };
  const toggleDaily = (): void =>
    void (playing === null
      ? store.send("openDaily", { today: today() })
      : store.send("leaveDaily", {}));

  return (
    <>
      <IconButton
        icon={playing !== null ? ArrowLeft : isDone ? CalendarCheck : CalendarDays}
        label={playing === null ? "Daily" : "Back"}
        tip={playing === null ? "Today’s stack, the same for everyone" : "Back to your own stack"}
        hotkey="T"
        once
        onClick={toggleDaily}
      />
      <span class={career.wares.some(({ affordable }) => affordable) ? "badged" : undefined}>
        <DialogButton icon={Stall} label="Shop" tip="Buy upgrades" hotkey="U">
          <Shop store={store} career={career} />
        </DialogButton>
      </span>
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
