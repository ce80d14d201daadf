import { Code, Share2, Shovel } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Header } from "../../shell/header";
import { linkTo } from "../../shell/route";
import { Button, IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";

import { ShareLink } from "../../shell/ui/share";
import { shortened } from "../../shell/words";
import { Logo } from "../art/logo";
import { exact } from "../numbers";
import { Help } from "../round/help";
import { MainButton } from "../round/main-button";
import { PATH } from "./link";
import { ScriptedRound, useRestoredRound } from "./round";
import type { ScriptedStore } from "./store";

const CREDIT = "This mode is a player’s script. It cannot reach your saves or the network.";

interface Props {
  store: ScriptedStore;
  /** A button for the header. */
  children: ComponentChildren;
}

/** The screen of a scripted mode that the player has received by a link. */
export function ScriptedScreen({ store, children }: Props): JSX.Element {
  const hasRound = useRestoredRound(store);
  const { mode } = store;
  const error = store.output.value?.error;
  const openScript = (): void => location.assign(linkTo("workshop", store.link()));
  const scriptButton = { icon: Code, onClick: openScript, children: "See how it was made" };
  const header = (
    <Header store={store} logo={<Logo caption={mode && shortened(mode.title.name, 16)}>Dig</Logo>}>
      {hasRound && (
        <Help store={store} credit={CREDIT}>
          <h3>{mode?.title.name}</h3>
          <p>
            {mode?.title.rules} The goal is a score of {exact(store.round.quota)}.
          </p>
          <Button {...scriptButton} />
        </Help>
      )}
      {children}
    </Header>
  );

  if (!hasRound) {
    return (
      <div class="screen">
        {header}
        <main class="message-page">
          <h2>{mode ? mode.title.name : "No mode has come yet"}</h2>
          <p role="status">
            {!mode && "Open a friend’s link, or write a mode in the workshop."}
            {mode && (error ? `Its script failed. ${error.message}` : "Dealing…")}
          </p>
          {!mode && (
            <Button icon={Code} onClick={() => location.assign("#/workshop")}>
              Workshop
            </Button>
          )}
          {mode && error && (
            <>
              <Button icon={Shovel} onClick={() => store.redeal()}>
                Try another stack
              </Button>
              <Button {...scriptButton} />
            </>
          )}
        </main>
      </div>
    );
  }

  const { ending, lastMove, canLeave, tools } = store.round;
  const hasRoomForScript = !lastMove && !canLeave && tools.length <= 1;
  const wideScriptButton = hasRoomForScript && <MainButton {...scriptButton} />;
  const extraButtons = (
    <>
      {(ending || error) && (
        <IconButton icon={Code} label="Script" tip="See how it was made" onClick={openScript} />
      )}
      {ending && (
        <DialogButton icon={Share2} label="Share">
          <ShareMode store={store} />
        </DialogButton>
      )}
    </>
  );
  return (
    <ScriptedRound {...{ store, header }} always={extraButtons} insteadOfLeave={wideScriptButton} />
  );
}

export function ShareMode({ store }: { store: { link(): string | undefined } }): JSX.Element {
  return (
    <ShareLink
      title="Share this mode"
      about="The link opens straight into play. It holds the whole script, and needs no server."
      store={store}
      path={PATH}
    />
  );
}
