import type { Event, MatchView } from "@core/lab";
import type { JSX } from "preact";
import { sentence, shortened } from "../../shell/words";
import { titleOf } from "../expedition/names";
import { exact } from "../numbers";
import { PromptBox } from "../panels/prompt-box";
import type { Store } from "./store";

const mishaps: Partial<Record<Event["kind"], string>> = {
  gas: "Gas!",
  water: "Water!",
  caveIn: "A cave-in!",
};

/** The mode's title and rules, and then what each move did. */
export function MatchPrompt({ store, match }: { store: Store; match: MatchView }): JSX.Element {
  const { fault, refusal } = store.played.value ?? {};
  const tool = match.belt.find(({ act }) => act !== null && act === store.armed.value);
  if (fault) return <PromptBox headline="The script failed on that move" detail={fault.message} />;
  if (refusal) return <PromptBox headline={sentence(refusal)} />;
  if (tool) return <PromptBox headline={`${titleOf(tool.tool)}: pick a tile`} detail={tool.rule} />;
  if (match.finish) {
    const headline = `${match.isWon ? "You win" : "You lose"}, with ${exact(match.score)}`;
    return <PromptBox isResult headline={headline} detail={match.message || whyOver(match)} />;
  }
  const isFresh = store.mode?.replay.moves.length === 0;
  const rules = match.rules || `Tap a tile to dig. Score ${exact(match.goal)} or more to win.`;
  const advice = match.canLeave ? "The goal is met. Dig on for more, or leave." : rules;
  const mishap = match.events.some(({ kind }) => mishaps[kind]) && match.warning;
  return (
    <PromptBox
      headline={shortened(isFresh ? match.name : lastMove(match), 28)}
      detail={isFresh ? rules : match.message || mishap || advice}
    />
  );
}

function lastMove({ events, layer, name }: MatchView): string {
  const found = events.reduce((sum, { pebble }) => sum + pebble, 0);
  const mishap = events.map(({ kind }) => mishaps[kind]).find(Boolean);
  if (mishap) return mishap;
  if (found > 0) return `${exact(found)} pebble!`;
  return events.some(({ kind }) => kind === "drop" || kind === "climb")
    ? `Layer ${layer + 1}`
    : name;
}

function whyOver({ finish, goal, isWon }: MatchView): string {
  const why = {
    spent: "The digs ran out.",
    cleared: "Nothing is left within reach.",
    left: "You left in time.",
    decided: "",
  };
  return `${finish ? why[finish] : ""} ${isWon || finish === "decided" ? "" : `The goal was ${exact(goal)}.`}`;
}
