import { ChevronDown, Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import "./header.css";
import { useHotkeys } from "./hotkeys";
import { route } from "./route";
import { preferences, setPreferences } from "./storage/preferences";
import { Switcher } from "./switcher";
import { IconButton } from "./ui/button";

interface Props {
  /** The game's own lettering, in place of its plain name. */
  logo?: ComponentChildren;
  /** The game's buttons, for the top right. */
  children?: ComponentChildren;
}

export function Header({ logo, children }: Props): JSX.Element {
  const [switching, setSwitching] = useState(false);
  const { name } = route.value.game;
  const { muted } = preferences.value;
  const toggleSound = (): void => setPreferences({ muted: !muted });
  useHotkeys({ m: toggleSound });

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
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label={muted ? "Unmute" : "Mute"}
        hotkey="M"
        onClick={toggleSound}
      />
      {children}
      {switching && <Switcher onClose={() => setSwitching(false)} />}
    </header>
  );
}
