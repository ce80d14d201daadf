import { Lock } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { Dialog, DialogButton, useClose } from "../../shell/ui/dialog";
import "../../shell/ui/saved-item-row.css";
import { amount, duration } from "../format";
import { type BuildableKind, nameOf, pieceInfo, pieceStats } from "../pieces";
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
  const { icon, name } = pieceInfo[view.piece as BuildableKind];
  return (
    <DialogButton icon={icon} label={name} tip="Choose a struct, and see how your income has grown">
      <PiecesDialog store={store} view={store.now.value} />
    </DialogButton>
  );
}

function PiecesDialog({ store, view }: ClassicProps): JSX.Element {
  const close = useClose();
  const { pieces, milestone, history, income, tick } = view;
  return (
    <Dialog title="Structs">
      {pieces.map((piece) => {
        const {
          icon: Icon,
          ability,
          classicAbility = ability,
        } = pieceInfo[piece.kind as BuildableKind];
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
            <Icon aria-hidden /> <strong>{pieceStats(piece)}</strong>{" "}
            <span>It {classicAbility}.</span>
          </button>
        );
      })}
      {milestone && (
        <p class="list-row kind">
          <Lock aria-hidden /> <strong>{nameOf(milestone.opens)}</strong>{" "}
          <span>It opens for {amount(milestone.price)}, from what your structs hold.</span>
        </p>
      )}
      <figure class="history">
        <Chart samples={[...history, income]} label="Income over time" />
        <figcaption class="about">
          Income over this world’s {duration(tick) || "first minute"}: now {amount(income)} a
          second.
        </figcaption>
      </figure>
    </Dialog>
  );
}
