import type { RoundView } from "@core/dig";
import type { ComponentChildren, JSX } from "preact";
import { rich, t, textOf } from "../../shell/messages";
import { HelpButton } from "../../shell/ui/help";
import { type HelpCard, HelpDialog, type KeyHelp } from "../../shell/ui/help-dialog";
import { clueCard, digCard, dropCard } from "./help-cards";
import type { AnyRoundStore } from "./store";
import { describeTool, nameWithLevel } from "./tool-badge";

interface Props {
  store: AnyRoundStore;
  credit?: string;
  /** The cards that only this mode has. */
  cards?: HelpCard[];
  /** The keys that only this mode has. */
  keys?: KeyHelp[];
  /** The mode's own details, which come before those of the round. */
  children: ComponentChildren;
}

/** The Help button of any mode. It explains the clues, hazard and tools of the current round. */
export function Help(props: Props): JSX.Element {
  return (
    <HelpButton>
      <RoundHelp {...props} />
    </HelpButton>
  );
}

function RoundHelp({ store, credit, cards = [], keys = [], children }: Props): JSX.Element {
  const { round, hasCoach = false } = store.state;
  const { clue, clueStyle, hazard, tools, terms, scoring } = round;
  // A boss that changes the numbers has its own card.
  const isUsual = clueStyle === "around";
  const items = tools.map((tool) => ({
    name: nameWithLevel(tool),
    rule: describeTool(tool, scoring !== null),
  }));
  if (hazard)
    items.unshift({ name: t(`dig.hazard.${hazard.kind}.name`), rule: textOf(hazard.rule) });
  return (
    <HelpDialog
      cards={[
        digCard(),
        ...cards,
        ...(isUsual ? [clueCard(round)] : []),
        ...(terms.depth > 1 ? [dropCard()] : []),
      ]}
      keys={[...keysOf(round, hasCoach), ...keys]}
      credit={credit ?? t("dig.help.credit")}
    >
      {children}
      {scoring && <p>{t("dig.help.detail.multiplier", { finds: scoring.streakLength })}</p>}
      {isUsual && (clue === "neighbours" || clue === "distance") && (
        <p>{t(`dig.help.detail.${clue}`)}</p>
      )}
      {clue === "neighbours" && <p>{t("dig.help.detail.below")}</p>}
      {clue !== "none" && <p>{t("dig.help.detail.flag")}</p>}
      {items.map((item) => (
        <p key={item.name}>{rich("dig.help.detail.item", item)}</p>
      ))}
    </HelpDialog>
  );
}

function keysOf({ clue, goal, tools, terms }: RoundView, hasCoach: boolean): KeyHelp[] {
  const keys: (KeyHelp | false)[] = [
    [t("dig.help.key.arrows"), t("dig.help.action.choose")],
    [t("dig.help.key.enter"), t("dig.help.action.dig")],
    clue !== "none" && ["F", t("dig.help.action.flag")],
    clue !== "none" && ["X", t("dig.button.flag.tip")],
    terms.depth > 1 && [t("dig.help.key.drop"), t("dig.button.drop.tip")],
    tools.length > 0 && [t("dig.help.key.range", { first: 1, last: 4 }), t("dig.help.action.tool")],
    goal === "quota" && ["L", t("dig.button.leave")],
    hasCoach && ["H", t("dig.button.hint")],
    hasCoach && ["V", t("dig.button.review")],
    ["N", t("dig.help.action.continue")],
  ];
  return keys.filter((key) => key !== false);
}
