import type { Hint } from "@core/expedition";
import { Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import { t, textOf } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { placeOf } from "../board/tile";
import { PromptBox } from "../round/prompt-box";
import type { Coach } from "./coach";

export function HintButton({ coach }: { coach: Coach }): JSX.Element {
  return (
    <IconButton
      icon={Lightbulb}
      label={t("dig.button.hint")}
      tip={t("dig.button.hint.tip")}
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
  return <span class="visually-hidden">{t("dig.hint.place", placeOf(move.tile, width))}</span>;
}

interface HintPromptProps {
  hint: Hint;
  width: number;
  /** What keeps a tap on the star from making the move. */
  obstacle?: "flag" | "flagMode";
}

export function HintPrompt({ hint, width, obstacle }: HintPromptProps): JSX.Element {
  const headline = (
    <>
      {t(obstacle ? `dig.hint.blockedBy.${obstacle}` : `dig.hint.${hint.move.act}`)}{" "}
      <MoveLocation move={hint.move} width={width} />
    </>
  );
  return <PromptBox headline={headline} detail={textOf(hint.reason)} />;
}
