import type { JSX } from "preact";
import { ColorButtons } from "../panels/palette";
import { withShownName } from "./color-names";
import type { SolverStore } from "./store";

interface Props {
  store: SolverStore;
  cell: number;
  onAdded: () => void;
}

/** Offers colours that the board does not have yet, and gives a square the one that is picked. */
export function NewColorButtons({ store, cell, onAdded }: Props): JSX.Element {
  const paints = store.core.call("getNewColors", { cell }).map(withShownName);
  const add = (index: number): void => {
    store.act("addColor", { cell, css: paints[index]?.css ?? "" });
    onAdded();
  };
  return <ColorButtons paints={paints} current={-1} symbols={false} onPick={add} />;
}
