import { type CampView, type Offer, shapeWords, type Tool } from "@core/expedition";
import { signal } from "@preact/signals";
import { ArrowLeft, Footprints } from "lucide-preact";
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { HintButton } from "../coach/hint";
import type { Frame } from "../frame";
import { MainButton } from "../panels/deck-buttons";
import { PromptBox } from "../panels/prompt-box";
import { PlotCard, ToolCard } from "./cards";
import { titleOf } from "./names";
import type { Store } from "./store";

type Parts = Pick<ComponentProps<typeof Frame>, "board" | "prompt" | "deck">;

/** The tool that the player has picked, which waits for room on the belt. */
const picked = signal<Offer | undefined>(undefined);

/** The choices between two sites. */
export function campParts(store: Store, camp: CampView): Parts {
  if (store.now.value.stage === "fork") return forkParts(store, camp);
  const offer = camp.offers.find(({ tool }) => tool === picked.value?.tool);
  return offer && camp.belt.length >= camp.beltSize
    ? swapParts(store, camp, offer)
    : offerParts(store, camp);
}

interface CardsProps {
  kind: "tools" | "fork";
  label: string;
  children: ComponentChildren;
}

/** The button that led here is gone, so the cards take the focus. */
function Cards({ kind, label, children }: CardsProps): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) group.current?.focus();
  }, []);
  return (
    <fieldset ref={group} class={`cards ${kind}`} aria-label={label} tabIndex={-1}>
      {children}
    </fieldset>
  );
}

function take(store: Store, tool: Tool, insteadOf?: Tool): void {
  picked.value = undefined;
  store.send("take", { tool, insteadOf });
}

function offerParts(store: Store, { offers, belt, beltSize }: CampView): Parts {
  const counsel = store.coach.counsel.value;
  const advised = counsel?.purchase?.tool;
  const choose = (offer: Offer): void => {
    if (belt.length >= beltSize) picked.value = offer;
    else take(store, offer.tool);
  };
  return {
    board: (
      <Cards key="offers" kind="tools" label="Tools on offer">
        {offers.map((slot, place) => (
          <ToolCard
            key={slot.tool}
            {...{ slot, place }}
            isStarred={slot.tool === advised}
            onChoose={() => choose(slot)}
          />
        ))}
      </Cards>
    ),
    prompt: counsel ? (
      <PromptBox headline={advised ? `Take the ${advised}` : "Take none"} detail={counsel.reason} />
    ) : (
      <PromptBox
        headline={
          offers.some(({ isAffordable }) => isAffordable) ? "Choose a tool" : "Too dear, for now"
        }
        detail={
          offers.some(({ price }) => price > 0)
            ? `Your purse pays. It is also your score, and covers a quota that you miss by up to ${store.now.value.mostMadeUp}.`
            : `You keep it from site to site. Your belt holds ${beltSize}.`
        }
      />
    ),
    deck: (
      <>
        <HintButton coach={store.coach} />
        <MainButton
          once
          icon={Footprints}
          keys={["0"]}
          onClick={() => store.send("takeNothing", {})}
        >
          Take none
        </MainButton>
      </>
    ),
  };
}

function swapParts(store: Store, { belt }: CampView, { tool }: Offer): Parts {
  const purchase = store.coach.counsel.value?.purchase;
  const cancel = (): void => {
    picked.value = undefined;
  };
  return {
    board: (
      <Cards key="belt" kind="tools" label="Your tools">
        {belt.map((slot, place) => (
          <ToolCard
            key={slot.tool}
            {...{ slot, place }}
            isStarred={slot.tool === purchase?.insteadOf}
            onChoose={() => take(store, tool, slot.tool)}
          />
        ))}
      </Cards>
    ),
    prompt: (
      <PromptBox
        headline="Your belt is full"
        detail={`Choose the tool to give up for the ${titleOf(tool)}.`}
      />
    ),
    deck: (
      <MainButton once icon={ArrowLeft} keys={["escape"]} onClick={cancel}>
        Back
      </MainButton>
    ),
  };
}

function forkParts(store: Store, camp: CampView): Parts {
  const counsel = store.coach.counsel.value;
  return {
    board: (
      <Cards key="fork" kind="fork" label="The next site">
        {shapeWords.map(
          (shape, place) =>
            camp.fork[place] && (
              <PlotCard
                key={shape}
                {...{ shape, place }}
                plot={camp.fork[place]}
                spared={camp.spared}
                isStarred={shape === counsel?.shape}
                onChoose={() => store.send("go", { shape })}
              />
            ),
        )}
      </Cards>
    ),
    prompt: counsel ? (
      <PromptBox headline={`Go ${counsel.shape}`} detail={counsel.reason} />
    ) : (
      <PromptBox
        headline="Wide or deep?"
        detail={`Many small finds, or a few large ones.${camp.spared > 0 ? ` The digs include the ${camp.spared} that you saved.` : ""}`}
      />
    ),
    deck: <HintButton coach={store.coach} />,
  };
}
