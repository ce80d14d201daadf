import { signal } from "@preact/signals";
import { ChevronDown } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { CloseDialogContext } from "./ui/dialog";
import "./header.css";
import { lazy } from "./lazy";
import { route } from "./route";
import type { AnyStore } from "./store";
import { TodayButton } from "./today/button";
import { MuteButton } from "./ui/mute-button";

const GameSwitcher = lazy(async () => (await import("./switcher")).GameSwitcher);

interface Props {
  /** The current game's store. The game switcher lists the work that it has set aside. */
  store?: AnyStore;
  /** A logo to show instead of the game's name. */
  logo?: ComponentChildren;
  /** The game's buttons, for the top right. */
  children?: ComponentChildren;
}

/**
 * Whether the game switcher is open. It is global so that it stays open when a game finishes
 * loading.
 */
const switching = signal(false);

function setSwitching(open: boolean): void {
  switching.value = open;
}

export function Header({ store, logo, children }: Props): JSX.Element {
  const { name } = route.value.game;
  return (
    <header class="header">
      <h1>
        <button
          type="button"
          class="header-title"
          aria-label={`${name}: switch game`}
          aria-haspopup="dialog"
          onClick={() => setSwitching(true)}
        >
          {logo ?? name}
          <ChevronDown size={18} strokeWidth={3} aria-hidden />
        </button>
      </h1>
      <div class="header-mute">
        <MuteButton hotkey="M" />
      </div>
      {children}
      <TodayButton />
      {switching.value && (
        <CloseDialogContext value={() => setSwitching(false)}>
          <GameSwitcher store={store} />
        </CloseDialogContext>
      )}
    </header>
  );
}
