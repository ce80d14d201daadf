// The two rows of links and buttons at the foot of Home.
import type { PlayerPlace } from "@core/saves";
import barChart from "@pictures/bar-chart";
import tools from "@pictures/hammer-and-wrench";
import { Archive, MonitorDown, Volume2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import type { SavesCore } from "../backup/saves-core";
import { lazy } from "../lazy";
import { type PlainMessageId, t, textOf } from "../messages";
import { install } from "../offline";
import { preferences, toggleSound } from "../storage/preferences";
import { Button } from "../ui/button";
import { Dialog, useDialog } from "../ui/dialog";
import { ModeLink, ModeList } from "../ui/modes";
import { type Art, Picture } from "../ui/picture";

const SavesDialog = lazy(async () => (await import("../backup/dialog")).SavesDialog);

interface Link {
  /** The route, without the leading `#/`. */
  path: string;
  art: Art;
  name: PlainMessageId;
}

/** The places inside the games that Home links to. The shell is given them, as it knows no game. */
export interface HomeLinks {
  /** Shown between Progress and Create. */
  shortcuts: Link[];
  /** Listed under Create. */
  editors: (Link & { summary: PlainMessageId })[];
}

interface LinksProps extends HomeLinks {
  /** What is waiting for the player, by route. */
  places: Record<string, PlayerPlace> | undefined;
}

export function Links({ shortcuts, editors, places }: LinksProps): JSX.Element {
  const [openCreate, createDialog] = useDialog(
    <Dialog title={t("home.create")}>
      <ModeList>
        {editors.map(({ path, art, name, summary }) => (
          <ModeLink
            key={path}
            path={path}
            icon={<Picture art={art} />}
            name={t(name)}
            summary={t(summary)}
          />
        ))}
      </ModeList>
    </Dialog>,
  );
  const progress: Link = { path: "progress", art: barChart, name: "shell.progress" };
  return (
    <div class="home-links">
      {[progress, ...shortcuts].map(({ path, art, name }) => (
        <a key={path} class="home-link" href={`#/${path}`}>
          <Picture art={art} />
          {t(name)} {places?.[path] && <span class="tag">{textOf(places[path].text)}</span>}
        </a>
      ))}
      <button type="button" class="home-link" onClick={openCreate}>
        <Picture art={tools} />
        {t("home.create")}
      </button>
      {createDialog}
    </div>
  );
}

/** Your saves opens as soon as `core` has loaded. */
export function Settings({ core }: { core: SavesCore | undefined }): JSX.Element {
  const [openSaves, savesDialog] = useDialog(core && <SavesDialog core={core} />);
  const { muted } = preferences.value;
  return (
    <div class="home-settings">
      <Button icon={Archive} onClick={openSaves}>
        {t("saves.dialog.title")}
      </Button>
      {install.value && (
        <Button icon={MonitorDown} onClick={install.value}>
          {t("home.install")}
        </Button>
      )}
      <Button icon={muted ? VolumeX : Volume2} onClick={toggleSound}>
        {t(muted ? "shell.unmute" : "shell.mute")}
      </Button>
      {savesDialog}
    </div>
  );
}
