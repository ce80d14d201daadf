import type { FinishFeasibility, HintView, IntroView, PlaybackView } from "@core/spill";
import { Check, Ellipsis, X } from "lucide-preact";
import type { JSX } from "preact";
import { lazy } from "../../shell/lazy";
import { t } from "../../shell/messages";
import { colorName } from "../board/transitions";
import type { GameSnapshot } from "../store";
import "./coach.css";
import { TwoLineMessage } from "./message";
import { ResultSummary } from "./result";

const ReviewText = lazy(async () => (await import("../review/text")).ReviewText);

interface Props {
  snapshot: GameSnapshot;
}

/** The two lines of text near the board, which show the goal, a hint, the result or the review. */
export function Coach({ snapshot }: Props): JSX.Element {
  return (
    <div class="coach" role="status">
      <CoachText snapshot={snapshot} />
    </div>
  );
}

function CoachText({ snapshot }: Props): JSX.Element {
  const { game, taught, tiles, live, intro } = snapshot;
  if (game.review) return <ReviewText review={game.review} snapshot={snapshot} />;
  if (game.solution) return <SolutionText solution={game.solution} snapshot={snapshot} />;
  if (intro && game.status === "won") {
    return (
      <TwoLineMessage first={t("spill.intro.won", { last: intro.index + 1 === intro.boards })} />
    );
  }
  if (game.status !== "playing") return <ResultSummary snapshot={snapshot} />;
  if (game.hint) return <HintText hint={game.hint} snapshot={snapshot} />;
  if (game.wantsHint) return <TwoLineMessage first={t("spill.hint.waiting")} />;
  if (snapshot.events.includes("tookNothing") && !live) {
    return (
      <TwoLineMessage
        first={t("spill.playing.tookNothing", { color: colorName(snapshot, game.color) })}
      />
    );
  }
  if (intro)
    return <TwoLineMessage first={t("spill.goal")}>{introStep(intro, snapshot)}</TwoLineMessage>;
  if (game.moves === 0 || (!taught && !live)) {
    return <TwoLineMessage first={t("spill.goal")}>{goalDetail(snapshot)}</TwoLineMessage>;
  }
  return (
    <TwoLineMessage first={t("spill.playing.left", { squares: tiles.size - game.owned })}>
      {game.movesOver !== null && t("spill.playing.overLimit")}
      {game.movesOver === null && live && (
        <>
          <OutlookTag goal="best" outlook={live.par} />{" "}
          {live.win && <OutlookTag goal="win" outlook={live.win} />}
        </>
      )}
    </TwoLineMessage>
  );
}

function introStep({ pointedColor }: IntroView, snapshot: GameSnapshot): string {
  const { limit } = snapshot.game;
  if (pointedColor !== null)
    return t("spill.intro.tap", { color: colorName(snapshot, pointedColor) });
  return limit === null ? t("spill.intro.choose") : t("spill.intro.limit", { moves: limit });
}

function goalDetail({ game: { limit, limitAsked }, mode, taught }: GameSnapshot): string {
  if (limitAsked !== null) return t("spill.goal.raised", { moves: limit ?? 0, asked: limitAsked });
  return t(mode === "ladder" && taught ? "spill.goal.puzzle" : "spill.goal.how");
}

const outlookIcons = { inReach: Check, outOfReach: X, unproved: Ellipsis, pending: Ellipsis };

function OutlookTag({
  goal,
  outlook,
}: {
  goal: "best" | "win";
  outlook: FinishFeasibility;
}): JSX.Element {
  const Icon = outlookIcons[outlook];
  return (
    <span class={`tag ${outlook}`}>
      <Icon size="1.1em" strokeWidth={3} aria-hidden />
      {t(`spill.coach.${goal}`, { outlook })}
    </span>
  );
}

function SolutionText({
  solution: { step, moves },
  snapshot,
}: Props & { solution: PlaybackView }): JSX.Element {
  const color = colorName(snapshot, moves[step - 1]);
  return (
    <TwoLineMessage
      first={t("spill.solution.title", { proven: snapshot.game.par?.proven ?? false })}
    >
      {step === 0
        ? t("spill.solution.length", { moves: moves.length })
        : t("spill.solution.step", { step, moves: moves.length, color })}
    </TwoLineMessage>
  );
}

function HintText({ hint, snapshot }: Props & { hint: HintView }): JSX.Element {
  const color = colorName(snapshot, hint.color);
  return (
    <TwoLineMessage first={t("spill.hint.move", { proven: hint.toGo.proven, color })}>
      {hintReason(hint, snapshot)}
    </TwoLineMessage>
  );
}

function hintReason(
  { reason, color, setUp, toGo, tooLate }: HintView,
  snapshot: GameSnapshot,
): string {
  if (tooLate) return t("spill.hint.tooLate", { moves: toGo.moves });
  if (reason === "none") return t("spill.hint.none", { moves: toGo.moves });
  if (reason === "finishes") return t("spill.hint.finishes", { color: colorName(snapshot, color) });
  if (reason === "setsUp") return t("spill.hint.setsUp", { color: colorName(snapshot, setUp) });
  return t(`spill.hint.${reason}`);
}
