import type { Hint, MoveKind } from "@core/expedition";
import { Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../../shell/ui/button";
import { PromptBox } from "../round/prompt-box";
import type { Coach } from "./coach";

const instructions: Record<MoveKind, string> = {
  dig: "Dig the starred tile",
  drop: "Drop through the starred hole",
  scan: "Scan the starred tile",
  core: "Core the starred tile",
  charge: "Blast the starred row",
  dowse: "Use the rod on the starred tile",
  climb: "Climb the ladder",
  leave: "Leave the site",
};

export function HintButton({ coach }: { coach: Coach }): JSX.Element {
  return (
    <IconButton
      icon={Lightbulb}
      label="Hint"
      tip="Show the best move, and why"
      hotkey="H"
      onClick={coach.ask}
    />
  );
}

/** Gives a move's row and column to screen readers, which cannot see the star on the board. */
export function MoveLocation({
  move,
  width,
}: Pick<Hint, "move"> & { width: number }): JSX.Element | null {
  if (move.act === "climb" || move.act === "leave") return null;
  return (
    <span class="visually-hidden">
      , at row {Math.floor(move.tile / width) + 1}, column {(move.tile % width) + 1}.
    </span>
  );
}

export function HintPrompt({ hint, width }: { hint: Hint; width: number }): JSX.Element {
  const headline = (
    <>
      {instructions[hint.move.act]}
      <MoveLocation move={hint.move} width={width} />
    </>
  );
  return <PromptBox headline={headline} detail={hint.reason} />;
}
