import { Lock } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { Button } from "../../shell/ui/button";
import { Dialog, DialogButton, useClose } from "../../shell/ui/dialog";
import "../../shell/ui/kept-row.css";
import { amount, duration } from "../numbers";
import { type Buildable, factsOf, looks, nameOf } from "../pieces";
import type { Props } from "./buttons";
import { Chart } from "./income";
import "./milestones.css";

/** Classic's next aim. It becomes a button once the network holds enough. */
export function Aim({ store, view: { milestone, wealth, lesson } }: Props): JSX.Element | null {
  if (!milestone || lesson) return null;
  const { opens, price } = milestone;
  if (wealth >= price) {
    return (
      <div class="aim">
        <Button primary onClick={() => store.send("openMilestone", {})}>
          Open the {nameOf(opens)} for {amount(price)}
        </Button>
      </div>
    );
  }
  return (
    <label class="aim">
      <span>
        {amount(price)} opens the {nameOf(opens)}
      </span>
      <progress value={wealth} max={price} />
    </label>
  );
}

/** Shows the piece in hand, and leads to the others. */
export function PieceChooser(props: Props): JSX.Element {
  const { store, view } = props;
  const choosers = view.pieces.map(({ kind }, i) => [
    i + 1,
    () => store.send("setPiece", { kind }),
  ]);
  useHotkeys(Object.fromEntries(choosers));
  const { icon, name } = looks[view.piece as Buildable];
  return (
    <DialogButton icon={icon} label={name} tip="Choose a struct, and see how your income has grown">
      <Progress store={store} view={store.now.value} />
    </DialogButton>
  );
}

function Progress({ store, view }: Props): JSX.Element {
  const close = useClose();
  const { pieces, milestone, history, income, tick } = view;
  return (
    <Dialog title="Structs">
      {pieces.map((piece) => {
        const { icon: Icon, talent, onThePlain = talent } = looks[piece.kind as Buildable];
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
            <Icon aria-hidden /> <strong>{factsOf(piece)}</strong> <span>It {onThePlain}.</span>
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
        <Chart
          samples={[...history.filter((sample) => sample !== null), income]}
          label="Income over time"
        />
        <figcaption class="about">
          Income over this world’s {duration(tick) || "first minute"}: now {amount(income)} a
          second.
        </figcaption>
      </figure>
    </Dialog>
  );
}
