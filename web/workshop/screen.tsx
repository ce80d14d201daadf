import { Code } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BasicScreen } from "../dig/basic/screen";
import { type BasicStore, startBasicStore } from "../dig/basic/store";
import { messageOf, t } from "../shell/messages";
import { notify } from "../shell/notices";
import { replaceRoute, route, useLink } from "../shell/route";
import { IconButton } from "../shell/ui/button";
import type { Store } from "./store";
import { Workbench } from "./workbench";

const WORKBENCH = "workshop";
/**
 * Trying out a stack has its own route, so that the browser's Back button returns to the editor.
 */
const TRIAL = "workshop/trial";

export function Screen({ store }: { store: Store }): JSX.Element {
  const [trial, setTrial] = useState<BasicStore>();
  const { path } = route.value;
  const playing = path === TRIAL ? trial : undefined;

  useLink(WORKBENCH, store);
  // A trial is not saved, so after a reload its route goes back to the editor.
  useLayoutEffect(() => {
    if (path.startsWith(WORKBENCH) && path !== WORKBENCH && !playing) replaceRoute(WORKBENCH);
  }, [path, playing]);

  const play = async (): Promise<void> => {
    const round = (await store.run())?.preview?.round;
    if (!round) return replaceRoute(WORKBENCH);
    try {
      // The store's `open` is never called, so nothing in it is saved.
      const game = await startBasicStore("normal");
      game.send("startTrial", { round });
      setTrial(game);
      location.assign(`#/${TRIAL}`);
    } catch (error) {
      notify(t("workshop.startFailed", { reason: messageOf(error) }));
    }
  };
  const playNextSeed = (): void => {
    store.setUp({ seed: (store.draft.setup.seed + 1) % 2 ** 32 });
    void play();
  };

  return (
    <>
      <Workbench store={store} hidden={Boolean(playing)} onPlay={play} />
      {playing && (
        <BasicScreen store={playing} onNext={playNextSeed}>
          <IconButton
            icon={Code}
            label={t("workshop.editor")}
            tip={t("workshop.editor.tip")}
            onClick={() => history.back()}
          />
        </BasicScreen>
      )}
    </>
  );
}
