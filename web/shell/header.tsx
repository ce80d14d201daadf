import house from "@pictures/house";
import { Menu } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { calendarDay } from "./calendar";
import { challengeCaption } from "./challenge/opener";
import "./header.css";
import { useHotkeys } from "./hotkeys";
import { lazy } from "./lazy";
import { t } from "./messages";
import { Notices } from "./notices";
import { route } from "./route";
import { preferences, toggleSound } from "./storage/preferences";
import type { AnyStore } from "./store";
import { WithBadge } from "./ui/button";
import { DialogButton, useDialog } from "./ui/dialog";
import { Picture } from "./ui/picture";

const GameMenu = lazy(async () => (await import("./menu")).GameMenu);

interface Props {
  /** The current game's store. The menu lists the work that it has set aside. */
  store?: AnyStore;
  /** A logo to show in place of the game's name. */
  logo?: ComponentChildren;
  /** A few words under the name, which say which mode or level this is. A challenge replaces them. */
  caption?: string;
  /** The body of the menu, which starts with a `ModeList`. Without it there is no Menu button. */
  modes?: JSX.Element;
  /** The dialog that shares what is on screen, if that can be shared. */
  share?: JSX.Element | false;
  /** One or two `IconButton`s, for the top right. */
  children?: ComponentChildren;
}

/** The header of every screen: Home and Menu, the title, and the screen's own buttons. */
export function Header(props: Props): JSX.Element {
  const { store, logo, modes, share, children } = props;
  const caption = challengeCaption(store) ?? props.caption;
  const { game } = route.value;
  const [openShare, shownShare] = useDialog(share);
  const onShare = share ? openShare : undefined;
  const showProgress = (): void => location.assign(`#/progress/${game.id}`);
  useHotkeys({ m: toggleSound, s: onShare, b: modes && showProgress });
  return (
    <header class="header">
      <HomeLink />
      {modes && (
        <DialogButton icon={Menu} label={t("shell.menu")} tip={t("shell.menu.tip")} hotkey="G">
          <GameMenu {...{ store, onShare }}>{modes}</GameMenu>
        </DialogButton>
      )}
      <div class="header-middle">
        <h1>
          <span class="header-name">{logo ?? t(game.name)}</span>{" "}
          {caption && <span class="header-caption">{caption}</span>}
        </h1>
        <Notices />
      </div>
      {children}
      {shownShare}
    </header>
  );
}

/** It has a dot until the player has seen the day's puzzles. */
function HomeLink(): JSX.Element {
  return (
    <WithBadge on={preferences.value.todaySeen !== calendarDay.value}>
      <a class="button icon-button" href="#/home">
        <Picture art={house} />
        <span class="button-label">{t("shell.home")}</span>
      </a>
    </WithBadge>
  );
}
