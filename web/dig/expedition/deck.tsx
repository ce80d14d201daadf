import { ArrowBigDown, Compass, DoorOpen, SearchCheck, Share2, Tent } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { IconButton } from "../../shell/ui/button";
import { DialogButton, useDialog } from "../../shell/ui/dialog";
import { countOf } from "../../shell/words";
import { HintButton } from "../coach/hint";
import { ReviewButton, StopPracticeButton } from "../coach/review";
import { MainButton, OnwardButton } from "../panels/deck-buttons";
import { ToolButton } from "../panels/tool-button";
import { NewRunDialog } from "./new-run";
import { ResultShare } from "./share";
import type { Store } from "./store";

/** The buttons under the thumb, at a site. */
export function SiteDeck({ store }: { store: Store }): JSX.Element {
  const { site, isPractice } = store.now.value;
  if (!site.isOver) return <Digging store={store} />;
  if (!isPractice) return <Afterwards store={store} />;
  return (
    <OnwardButton
      icon={SearchCheck}
      label="Back to the review"
      onClick={() => store.coach.stopPractice()}
    />
  );
}

function Digging({ store }: { store: Store }): JSX.Element {
  const { site, isPractice } = store.now.value;
  const { belt, layer, layers, canDrop, canLeave, spared } = site;
  useHotkeys({ escape: () => store.peek(layer) });
  const leave = (): void => void store.send("move", { act: "leave", tile: 0 });
  return (
    <>
      <HintButton coach={store.coach} />
      {belt.map((slot, place) => (
        <ToolButton
          key={slot.tool}
          {...{ slot, place }}
          armed={store.armed.value}
          onExplain={() => store.explain({ slot: place })}
          onClimb={() => store.send("move", { act: "climb", tile: 0 })}
          onToggle={(act) => store.toggle(act)}
        />
      ))}
      {layers.length > 1 && (
        <IconButton
          icon={ArrowBigDown}
          label="Drop"
          tip="Go down a layer, for good"
          hotkey="D"
          pressed={store.armed.value === "drop"}
          disabled={!canDrop}
          onClick={() => canDrop && store.toggle("drop")}
        />
      )}
      {isPractice && !canLeave ? (
        <StopPracticeButton coach={store.coach} />
      ) : (
        <MainButton
          once
          icon={DoorOpen}
          keys={["l"]}
          disabled={!canLeave}
          note={spared > 0 ? `+${countOf(spared, "dig")}` : undefined}
          onClick={leave}
        >
          Leave
        </MainButton>
      )}
    </>
  );
}

function Afterwards({ store }: { store: Store }): JSX.Element {
  const { stage } = store.now.value;
  const [chooseRun, dialog] = useDialog(<NewRunDialog store={store} />);
  return (
    <>
      <ReviewButton coach={store.coach} />
      {stage === "tally" ? (
        <OnwardButton icon={Tent} label="On to camp" onClick={() => store.send("makeCamp", {})} />
      ) : (
        <>
          <DialogButton icon={Share2} label="Share">
            <ResultShare store={store} />
          </DialogButton>
          <OnwardButton icon={Compass} label="New run" onClick={chooseRun} />
          {dialog}
        </>
      )}
    </>
  );
}
