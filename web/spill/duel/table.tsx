import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { useDialog } from "../../shell/ui/dialog";
import { TwoLineMessage } from "../panels/message";
import { DuelBoard } from "./board";
import { DuelPots } from "./pots";
import { NextStep, ResultTools } from "./result";
import { Score } from "./score";
import { SendButton, SendDialog } from "./send";
import { ShareResultDialog } from "./share-result";
import { detailOf, headlineOf, isLearning } from "./status";
import { type MatchProps, pickColor } from "./store";
import { PlayTools } from "./tools";

/** A game as one player sees it. Two players on one device also get this when their game is over. */
export function Table(props: MatchProps): JSX.Element {
  const { store, match, players, paints, symbols } = props;
  const { position, outcome, hint } = match;
  const look = { position, players, paints, symbols };
  const onPick = match.canPick ? (color: number) => pickColor(store, color) : undefined;
  const isSending = match.hasUnsentMove || (match.opponent === "byLink" && match.turn === "far");
  const [openSend, sendDialog] = useDialog(
    outcome ? <ShareResultDialog {...props} /> : <SendDialog {...props} />,
  );
  const deck = (): JSX.Element => {
    if (isSending) return <SendButton {...props} onOpen={openSend} />;
    return outcome ? <NextStep {...props} /> : <DuelPots {...look} {...{ hint, onPick }} />;
  };
  return (
    <main class="spill-table">
      <Score {...look} />
      <div class="coach" role="status">
        <TwoLineMessage first={headlineOf(match, players)}>
          {detailOf(match, players, paints)}
        </TwoLineMessage>
      </div>
      <DuelBoard {...look} ringedColors={ringedColorsOf(props)} onPick={onPick}>
        {outcome && <h2 class="banner">{bannerOf(props)}</h2>}
      </DuelBoard>
      <div class="deck">{deck()}</div>
      {outcome ? <ResultTools {...props} /> : <PlayTools {...props} />}
      {sendDialog}
    </main>
  );
}

export function ringedColorsOf({ match }: MatchProps): number[] {
  if (match.hint !== null) return [match.hint];
  if (!isLearning(match)) return [];
  return match.position.gains.flatMap((gain, color) => (gain ? [color] : []));
}

function bannerOf({ match: { opponent, outcome }, players }: MatchProps): string {
  if (opponent !== "sameDevice" || outcome === "drew") return t(`duel.banner.${outcome ?? "drew"}`);
  return t("duel.banner.winner", { name: players[outcome === "won" ? "near" : "far"].name });
}
