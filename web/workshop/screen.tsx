import { Code } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Store as Game } from "../dig/store";
import { Table } from "../dig/table";
import { messageOf } from "../shell/core";
import { notify } from "../shell/notices";
import { replaceRoute, route } from "../shell/route";
import { IconButton } from "../shell/ui/button";
import { Bench } from "./bench";
import type { Store } from "./store";

const BENCH = "workshop";
/** A trial has an address, so that the browser's Back leads to the editor. */
const TRIAL = "workshop/trial";

export function Screen({ store }: { store: Store }): JSX.Element {
  const [trial, setTrial] = useState<Game>();
  const { path, query } = route.value;
  const playing = path === TRIAL ? trial : undefined;

  // The link leaves the address, so that a reload keeps what has been typed since.
  useLayoutEffect(() => {
    if (!path.startsWith(BENCH) || playing || (path === BENCH && !query)) return;
    const refusal = query && store.send("openLink", { query });
    if (refusal) notify(`That link does not work: ${refusal}. Your script is as you left it.`);
    replaceRoute(BENCH);
  }, [store, path, query, playing]);

  const play = async (): Promise<void> => {
    const round = (await store.run())?.preview?.round;
    if (!round) return replaceRoute(BENCH);
    try {
      setTrial(await Game.trial(round));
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
