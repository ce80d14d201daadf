import { Code } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Store as Game } from "../dig/store";
import { Table } from "../dig/table";
import { messageOf } from "../shell/core";
import { notify } from "../shell/notices";
import { replaceRoute, route, useLink } from "../shell/route";
import { IconButton } from "../shell/ui/button";
import { Bench } from "./bench";
import type { Store } from "./store";

const BENCH = "workshop";
/** A trial has an address, so that the browser's Back leads to the editor. */
const TRIAL = "workshop/trial";

export function Screen({ store }: { store: Store }): JSX.Element {
  const [trial, setTrial] = useState<Game>();
  const { path } = route.value;
  const playing = path === TRIAL ? trial : undefined;

  useLink(BENCH, store);
  // A trial does not outlast a reload.
  useLayoutEffect(() => {
    if (path.startsWith(BENCH) && path !== BENCH && !playing) replaceRoute(BENCH);
  }, [path, playing]);

  const play = async (): Promise<void> => {
    const round = (await store.run())?.preview?.round;
    if (!round) return replaceRoute(BENCH);
    try {
      // Its store is never opened, so nothing that happens in it is saved.
      const game = await Game.of("normal");
      game.send("startTrial", { round });
      setTrial(game);
      location.assign(`#/${TRIAL}`);
    } catch (error) {
      notify(`The game could not start. Check your connection. (${messageOf(error)})`);
    }
  };
  const playNextSeed = (): void => {
    store.setUp({ seed: (store.draft.setup.seed + 1) % 2 ** 32 });
    void play();
  };

  return (
    <>
      <Bench store={store} hidden={Boolean(playing)} onPlay={play} />
      {playing && (
        <Table store={playing} onNext={playNextSeed}>
          <IconButton
            icon={Code}
            label="Editor"
            tip="Back to the script"
            onClick={() => history.back()}
          />
        </Table>
      )}
    </>
  );
}
