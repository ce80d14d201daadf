import { Lock } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { Dialog, DialogButton, useClose } from "../../shell/ui/dialog";
import "../../shell/ui/saved-item-row.css";
import { amount, duration } from "../format";
import { classicIconOf } from "../pictures/piece-icons";
import { type BuildableKind, nameOf, pieceStats } from "../pieces";
import type { ClassicProps } from "../store";
import { Chart } from "./income";
import "./pieces.css";

/** A button that shows the selected piece, and opens the dialog for choosing another. */
export function PieceButton({ store, view }: ClassicProps): JSX.Element {
  const choosers = view.pieces.map(({ kind }, i) => [
    i + 1,
    () => store.send("setPiece", { kind }),
  ]);
  useHotkeys(Object.fromEntries(choosers));
  return (
    <DialogButton
      icon={classicIconOf(view.piece)}
      label={nameOf(view.piece)}
      tip={t("classic.pieces.tip")}
    >
      <PiecesDialog store={store} view={store.now.value} />
    </DialogButton>
  );
}

function PiecesDialog({ store, view }: ClassicProps): JSX.Element {
  const close = useClose();
  const { pieces, milestone, history, income, tick } = view;
  return (
    <Dialog title={t("classic.pieces")}>
      {pieces.map((piece) => {
        const Icon = classicIconOf(piece.kind);
        const choose = (): void => {
          store.send("setPiece", { kind: piece.kind });
          close();
        };
        return (
          <button
            key={piece.kind}
            type="button"
            class="list-row kind"
            aria-current={piece.kind === view.piece}
            onClick={choose}
          >
            <Icon aria-hidden /> <strong>{nameOf(piece.kind)}</strong>{" "}
            <span>
              {t(`classic.piece.${piece.kind as BuildableKind}`)} {pieceStats(piece)}
            </span>
          </button>
        );
      })}
      {milestone && (
        <p class="list-row kind">
          <Lock aria-hidden /> <strong>{nameOf(milestone.opens)}</strong>{" "}
          <span>{t("classic.pieces.locked", { price: amount(milestone.price) })}</span>
        </p>
      )}
      <figure class="history">
        <Chart samples={[...history, income]} label={t("classic.income.history")} />
        <figcaption class="about">
          {t("classic.income.history.about", {
            income: amount(income),
            age: duration(Math.max(60, tick)),
          })}
        </figcaption>
      </figure>
    </Dialog>
  );
}
