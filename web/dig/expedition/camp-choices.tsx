import { type CampView, siteKindWords, type Tool } from "@core/expedition";
import { signal } from "@preact/signals";
import { ArrowLeft, Footprints } from "lucide-preact";
import type { JSX } from "preact";
import { t, textOf } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { toolName } from "../round/names";
import type { PromptText } from "../round/prompt-box";
import { bossName } from "./bosses";
import { Cards } from "./cards";
import { BossCard, SiteCard } from "./site-card";
import type { ExpeditionState, ExpeditionStore } from "./store";
import { OfferCard, SwapCard } from "./tool-card";

/** One decision in camp. */
interface CampChoice {
  prompt: PromptText;
  cards: JSX.Element;
  /** The way to go on without choosing a card. */
  wayOut?: JSX.Element;
}

/**
 * The tool that the player has picked, while they choose which tool on the full belt to give up.
 */
const picked = signal<Tool | undefined>(undefined);

/** Returns the decision that is due: first a tool, and then the next site. */
export function choiceIn(store: ExpeditionStore, camp: CampView): CampChoice {
  if (store.now.value.stage === "fork") return siteChoice(store, camp);
  const offer = camp.offers.find(({ tool }) => tool === picked.value);
  return offer?.needsRoom ? swapChoice(store, camp, offer.tool) : toolChoice(store, camp);
}

function take(store: ExpeditionStore, tool: Tool, insteadOf?: Tool): void {
  picked.value = undefined;
  store.send("takeTool", { tool, insteadOf });
}

/** Says what is most useful to know while choosing a tool. */
function noteOnTools({ bosses, siteIndex, isFirstRun, round, soFar }: ExpeditionState): string {
  const boss = bosses[siteIndex + 1];
  if (boss) return t("dig.camp.bossAhead", { boss });
  if (isFirstRun && round.layers.length === 1) return t("dig.camp.choose.layers");
  return t("dig.run.total", { score: soFar.score });
}

function toolChoice(store: ExpeditionStore, { offers }: CampView): CampChoice {
  const advice = store.coach.campAdvice.value;
  const advised = advice?.choice?.tool;
  const headline = advised
    ? t("dig.camp.take", { tool: toolName(advised) })
    : t(advice ? "dig.camp.skip.advice" : "dig.camp.choose");
  return {
    prompt: [headline, advice ? textOf(advice.reason) : noteOnTools(store.now.value)],
    cards: (
      <Cards key="offers" kind="tools" label={t("dig.camp.offers")}>
        {offers.map((offer, place) => (
          <OfferCard
            key={offer.tool}
            {...{ offer, place }}
            isStarred={offer.tool === advised}
            onChoose={() => {
              if (offer.needsRoom) picked.value = offer.tool;
              else take(store, offer.tool);
            }}
          />
        ))}
      </Cards>
    ),
    wayOut: (
      <IconButton
        key="skip"
        icon={Footprints}
        label={t("dig.camp.skip")}
        tip={t("dig.camp.skip.tip")}
        hotkey="0"
        onClick={() => store.send("takeNoTool", {})}
      />
    ),
  };
}

function swapChoice(store: ExpeditionStore, { belt }: CampView, wanted: Tool): CampChoice {
  const advised = store.coach.campAdvice.value?.choice;
  const cancel = (): void => {
    picked.value = undefined;
  };
  return {
    prompt: [t("dig.camp.full"), t("dig.camp.full.detail", { tool: toolName(wanted) })],
    cards: (
      <Cards key="belt" kind="tools" label={t("dig.camp.swaps")}>
        {belt.map((tool, place) => (
          <SwapCard
            key={tool.tool}
            {...{ tool, wanted, place }}
            isStarred={advised?.tool === wanted && tool.tool === advised.insteadOf}
            onChoose={() => take(store, wanted, tool.tool)}
          />
        ))}
      </Cards>
    ),
    wayOut: (
      <IconButton
        key="back"
        icon={ArrowLeft}
        label={t("dig.camp.back")}
        keys={["escape"]}
        onClick={cancel}
      />
    ),
  };
}

function siteChoice(store: ExpeditionStore, { fork, spared }: CampView): CampChoice {
  const advice = store.coach.campAdvice.value;
  const cards = (
    <Cards key="fork" kind="fork" label={t("dig.camp.sites")}>
      {siteKindWords.map((kind, place) => {
        const site = fork[place];
        if (!site) return null;
        const onChoose = (): void => void store.send("chooseSite", { kind });
        const card = { site, spared, place, onChoose, isStarred: kind === advice?.site };
        return site.boss ? (
          <BossCard key={kind} {...card} boss={site.boss} />
        ) : (
          <SiteCard key={kind} {...card} kind={kind} />
        );
      })}
    </Cards>
  );
  const boss = fork[0]?.boss;
  if (boss) return { cards, prompt: [bossName(boss), t("dig.camp.boss.detail")] };
  if (advice?.site)
    return { cards, prompt: [t(`dig.camp.go.${advice.site}`), textOf(advice.reason)] };
  return { cards, prompt: [t("dig.camp.fork"), t("dig.camp.fork.detail")] };
}
