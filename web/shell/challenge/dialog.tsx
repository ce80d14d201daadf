import type { JSX } from "preact";
import { Refusal, tryRequest } from "../core";
import { messageOf, t } from "../messages";
import { Dialog } from "../ui/dialog";
import "./challenge.css";
import { Comparison } from "./comparison";
import type { ChallengeGame } from "./game";
import { Invitation } from "./invitation";
import { ChallengeList } from "./list";
import type { OpenedChallenge } from "./opener";
import { SendDialog } from "./send";

interface Props<Frame> {
  game: ChallengeGame<Frame>;
  opened: OpenedChallenge;
}

/** Shows whichever dialog suits a challenge: the invitation, the comparison or the link to send. */
export function ChallengeDialog<Frame>({ game, opened }: Props<Frame>): JSX.Element | null {
  const { core, now } = game.store;
  const { id } = opened;
  // Reading the view makes this follow the store, which may yet prove a score to be the best.
  void now.value;
  if (id === undefined) return <ChallengeList game={game} />;

  const challenge = tryRequest(() => core.call("getChallenge", { id }));
  if (challenge instanceof Refusal) {
    return <Dialog title={t("challenge.list.title")}>{messageOf(challenge)}</Dialog>;
  }
  const { rival, own } = challenge;
  const title = game.titleOf(new URLSearchParams(challenge.puzzle));
  if (rival && own) return <Comparison key={id} {...{ game, challenge, title, rival, own }} />;
  if (rival) return <Invitation key={id} {...{ game, title, rival }} />;
  return own && <SendDialog key={id} {...{ game, opened, title, own }} />;
}
