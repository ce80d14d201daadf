import { type CampView, siteKindWords, type Tool, type ToolOfferView } from "@core/expedition";
import { signal } from "@preact/signals";
import { ArrowLeft, Footprints } from "lucide-preact";
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, textOf } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { HintButton } from "../coach/hint";
import type { Frame } from "../round/frame";
import { MainButton } from "../round/main-button";
import { toolName } from "../round/names";
import { PromptBox } from "../round/prompt-box";
import { SiteCard, ToolCard } from "./cards";
import type { ExpeditionState, ExpeditionStore } from "./store";

type FrameParts = Pick<ComponentProps<typeof Frame>, "board" | "prompt" | "toolbar">;

/**
 * The tool that the player has picked, while they choose which tool on the full belt to give up.
 */
const picked = signal<ToolOfferView | undefined>(undefined);

/**
 * Returns the parts of the screen for the choices in camp: first a tool, and then the next site.
 */
export function campParts(store: ExpeditionStore, camp: CampView): FrameParts {
  if (store.now.value.stage === "fork") return forkParts(store, camp);
  const offer = camp.offers.find(({ tool }) => tool === picked.value?.tool);
  return offer && camp.belt.length >= camp.beltSize
    ? swapParts(store, camp, offer)
    : offerParts(store, camp);
}

/** Whether the tools on offer speak of layers to a player who has seen only one. */
export function introducesLayers({ isFirstRun, stage, round }: ExpeditionState): boolean {
  return isFirstRun && stage === "tools" && round.layers.length === 1;
}

interface CardsProps {
  kind: "tools" | "fork";
  label: string;
  children: ComponentChildren;
}

/**
 * A group of cards. It takes the keyboard focus, because the button that led here has been removed.
 */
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

function take(store: ExpeditionStore, tool: Tool, insteadOf?: Tool): void {
  picked.value = undefined;
  store.send("takeTool", { tool, insteadOf });
}

function offerParts(store: ExpeditionStore, { offers, beltSize }: CampView): FrameParts {
  const advice = store.coach.campAdvice.value;
  const advised = advice?.choice?.tool;
  const label = t("dig.camp.skip");
  const skip = { icon: Footprints, onClick: () => store.send("takeNoTool", {}) };
  const terms = t("dig.camp.choose.free", { count: beltSize });
  const choose = (offer: ToolOfferView): void => {
    if (offer.needsRoom) picked.value = offer;
    else take(store, offer.tool);
  };
  return {
    board: (
      <Cards key="offers" kind="tools" label={t("dig.camp.offers")}>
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
    prompt: advice ? (
      <PromptBox
        headline={
          advised ? t("dig.camp.take", { tool: toolName(advised) }) : t("dig.camp.skip.advice")
        }
        detail={textOf(advice.reason)}
      />
    ) : (
      <PromptBox
        headline={t("dig.camp.choose")}
        detail={introducesLayers(store.now.value) ? t("dig.camp.choose.layers") : terms}
      />
    ),
    toolbar: (
      <>
        <HintButton coach={store.coach} />
        <IconButton {...skip} label={label} tip={t("dig.camp.skip.tip")} hotkey="0" />
      </>
    ),
  };
}

function swapParts(
  store: ExpeditionStore,
  { belt }: CampView,
  { tool }: ToolOfferView,
): FrameParts {
  const purchase = store.coach.campAdvice.value?.choice;
  const cancel = (): void => {
    picked.value = undefined;
  };
  return {
    board: (
      <Cards key="belt" kind="tools" label={t("dig.camp.yourTools")}>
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
        headline={t("dig.camp.full")}
        detail={t("dig.camp.full.detail", { tool: toolName(tool) })}
      />
    ),
    toolbar: (
      <MainButton icon={ArrowLeft} keys={["escape"]} onClick={cancel}>
        {t("dig.camp.back")}
      </MainButton>
    ),
  };
}

function forkParts(store: ExpeditionStore, camp: CampView): FrameParts {
  const advice = store.coach.campAdvice.value;
  return {
    board: (
      <Cards key="fork" kind="fork" label={t("dig.camp.sites")}>
        {siteKindWords.map(
          (shape, place) =>
            camp.fork[place] && (
              <SiteCard
                key={shape}
                {...{ shape, place }}
                site={camp.fork[place]}
                spared={camp.spared}
                isStarred={shape === advice?.site}
                onChoose={() => store.send("chooseSite", { kind: shape })}
              />
            ),
        )}
      </Cards>
    ),
    prompt: advice?.site ? (
      <PromptBox headline={t(`dig.camp.go.${advice.site}`)} detail={textOf(advice.reason)} />
    ) : (
      <PromptBox headline={t("dig.camp.fork")} detail={t("dig.camp.fork.detail")} />
    ),
    toolbar: <HintButton coach={store.coach} />,
  };
}
