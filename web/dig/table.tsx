import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Header } from "../shell/header";
import { Logo } from "./art/logo";
import { stratumOf } from "./art/strata";
import { Board } from "./board/board";
import { Cutaway } from "./panels/cutaway";
import { Deck } from "./panels/deck";
import { Help } from "./panels/help";
import { Prompt } from "./panels/prompt";
import { Reveal } from "./panels/reveal";
import { Stats } from "./panels/stats";
import { playSoundFor } from "./sounds";
import type { Store } from "./store";
import "./table.css";

interface Props {
  store: Store;
  onNext: () => void;
  /** A button for the header. */
  children: ComponentChildren;
}

/** A round being played, in any mode or as a workshop's trial. */
export function Table({ store, onNext, children }: Props): JSX.Element {
  useLayoutEffect(() => store.onEvent(playSoundFor), [store]);

  const moment = store.now.value;
  const { round } = moment;
  const style = { "--aspect": round.terms.width / round.terms.height };
  return (
    <div class={`screen dig ${stratumOf(round.layer, round.terms.depth)}`} style={style}>
      <Header store={store} logo={<Logo>Dig</Logo>}>
        {children}
        <Help clue={round.clue} />
      </Header>
      <main class="dig-table">
        <Stats moment={moment} />
        {round.ending ? <Reveal store={store} /> : <Cutaway round={round} />}
        <Prompt store={store} />
        <Board store={store} />
        <Deck store={store} onNext={onNext} />
      </main>
    </div>
  );
}
