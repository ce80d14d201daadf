import type { MatchView } from "@core/lab";
import { Code, Share2, Shovel } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Header } from "../../shell/header";
import { linkTo } from "../../shell/route";
import { Button, IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { HelpButton } from "../../shell/ui/help";
import { ShareLink } from "../../shell/ui/share";
import { shortened } from "../../shell/words";
import { Logo } from "../art/logo";
import { dangers, titleOf } from "../expedition/names";
import { exact } from "../numbers";
import { MainButton } from "../panels/deck-buttons";
import { redeal } from "./deck";
import { PATH } from "./link";
import type { Store } from "./store";
import { MatchTable, useMatch } from "./table";

const clues = {
  none: "",
  neighbours:
    "A hole’s number counts the eight tiles round it that hold pebble. A triangle means that the tile below does.",
  distance: "A hole’s number is the steps to the nearest pebble: across, along and down.",
};

/** A mode that came by a link. `children` are buttons for the header. */
export function CustomScreen({
  store,
  children,
}: {
  store: Store;
  children: ComponentChildren;
}): JSX.Element {
  const match = useMatch(store);
  const { mode } = store;
  const fault = store.played.value?.fault;
  const openScript = (): void => location.assign(linkTo("workshop", store.link()));
  const header = (
    <Header logo={<Logo caption={mode && shortened(mode.title.name, 16)}>Dig</Logo>}>
      {mode && match && <ModeHelp match={match} onOpenScript={openScript} />}
      {children}
    </Header>
  );

  if (!mode || !match) {
    return (
      <div class="screen">
        {header}
        <main class="message-page">
          <h2>{mode ? mode.title.name : "No mode has come yet"}</h2>
          <p role="status">
            {!mode && "Open a friend’s link, or write a mode in the workshop."}
            {mode && (fault ? `Its script failed. ${fault.message}` : "Dealing…")}
          </p>
          {!mode && (
            <Button icon={Code} onClick={() => location.assign("#/workshop")}>
              Workshop
            </Button>
          )}
          {mode && fault && (
            <>
              <Button icon={Shovel} onClick={() => redeal(store)}>
                Try another stack
              </Button>
              <Button icon={Code} onClick={openScript}>
                See how it was made
              </Button>
            </>
          )}
        </main>
      </div>
    );
  }
  const isFresh = mode.replay.moves.length === 0 && match.belt.length <= 1;
  return (
    <MatchTable {...{ store, match, header }}>
      {isFresh && (
        <MainButton icon={Code} onClick={openScript}>
          See how it was made
        </MainButton>
      )}
      {(match.finish || fault) && (
        <IconButton icon={Code} label="Script" tip="See how it was made" onClick={openScript} />
      )}
      {match.finish && (
        <DialogButton icon={Share2} label="Share">
          <ShareMode store={store} />
        </DialogButton>
      )}
    </MatchTable>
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

function ModeHelp({
  match,
  onOpenScript,
}: {
  match: MatchView;
  onOpenScript: () => void;
}): JSX.Element {
  const { name, rules, goal, clue, hazard, warning, belt, hasClues } = match;
  return (
    <HelpButton
      keys={[
        ["Arrows, Space", "Pick a tile, and dig"],
        ["F", "Flag it"],
        ["D, L", "Drop, leave"],
        ["1 to 4", "Tools"],
        ["N", "Play again"],
      ]}
      credit="This mode is a player’s script. It cannot reach your saves or the network."
    >
      <h3>{name}</h3>
      {rules && <p>{rules}</p>}
      <p>
        Tap a tile to dig. The goal is a score of {exact(goal)}. {clues[clue]}{" "}
        {hasClues && "Hold a tile to flag it."}
      </p>
      {hazard && (
        <p>
          <strong>{dangers[hazard].name}.</strong> {warning}
        </p>
      )}
      {belt.map(({ tool, rule }, place) => (
        <p key={place}>
          <strong>{titleOf(tool)}.</strong> {rule}
        </p>
      ))}
      <Button icon={Code} onClick={onOpenScript}>
        See how it was made
      </Button>
    </HelpButton>
  );
}
