import type { LinkOpened, Played } from "@core/duel";
import { List, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { prefersReducedMotion, throwConfetti } from "../../shell/motion";
import { notify } from "../../shell/notices";
import { useLink } from "../../shell/route";
import { DialogButton, useDialog } from "../../shell/ui/dialog";
import { Layout } from "../layout";
import { pathOf } from "../modes/paths";
import { playSound } from "../sounds";
import type { Store } from "../store";
import { type ChangedLink, ChangedLinkDialog } from "./changed-link";
import { FacingTable } from "./facing";
import { GameListDialog, titleOf } from "./game-list";
import { FirstGamePage, NewGameDialog } from "./new-game";
import { playersOf } from "./players";
import { Review } from "./review";
import { type DuelStore, duelPaints, type MatchProps } from "./store";
import { Table } from "./table";

export function DuelScreen({ store, game }: { store: DuelStore; game: Store }): JSX.Element {
  const { match } = store.now.value;
  const { look } = game.now.value;
  const paints = duelPaints(look);
  const [changed, setChanged] = useState<ChangedLink>();
  const [pointOut, changedDialog] = useDialog(
    changed && <ChangedLinkDialog store={store} {...changed} />,
  );

  const onPlayed = ({ event }: Played): void => {
    const { nearArea = 0, farArea = 0, position } = store.now.peek().match ?? {};
    playSound(event, (nearArea + farArea) / (position?.cells.length ?? 1));
    if (event === "won" && !prefersReducedMotion()) throwConfetti(paints.map(({ css }) => css));
  };
  const onLink = ({ isOlder, unknownOwnMoves, changedMove, query }: LinkOpened): void => {
    if (isOlder) notify(t("duel.link.older"));
    if (unknownOwnMoves > 0) notify(t("duel.link.ownMoves", { moves: unknownOwnMoves }));
    if (changedMove === null) return;
    setChanged({ query, changedMove });
    pointOut();
  };
  useLayoutEffect(
    () => store.onEvent((event) => (event.type === "played" ? onPlayed(event) : onLink(event))),
    [store, look.scheme],
  );
  useLink(pathOf("duel"), store);

  const buttons = match ? (
    <>
      <DialogButton icon={List} label={t("duel.list")} tip={t("duel.list.title")} hotkey="L">
        <GameListDialog store={store} />
      </DialogButton>
      <DialogButton icon={Plus} label={t("duel.new")} tip={t("duel.new.title")} hotkey="N">
        <NewGameDialog store={store} />
      </DialogButton>
    </>
  ) : undefined;
  const { symbols } = look;
  return (
    <Layout
      current="duel"
      caption={match ? titleOf(match) : t("spill.mode.duel")}
      tint={paints[match?.position.near.color ?? 0]}
      aspect={match ? match.position.width / match.position.height : 1}
      {...{ store, game, paints, buttons }}
    >
      {match ? (
        <MatchScreen players={playersOf(match)} {...{ store, match, paints, symbols }} />
      ) : (
        <FirstGamePage store={store} />
      )}
      {changedDialog}
    </Layout>
  );
}

function MatchScreen(props: MatchProps): JSX.Element {
  const { opponent, outcome, isReviewOpen } = props.match;
  if (isReviewOpen) return <Review {...props} />;
  return opponent === "sameDevice" && !outcome ? <FacingTable {...props} /> : <Table {...props} />;
}
