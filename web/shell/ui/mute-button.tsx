import { Volume2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import { preferences, setPreferences } from "../storage/preferences";
import { IconButton } from "./button";

export function MuteButton({ hotkey }: { hotkey?: string }): JSX.Element {
  const { muted } = preferences.value;
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label={muted ? "Unmute" : "Mute"}
      hotkey={hotkey}
      onClick={() => setPreferences({ muted: !muted })}
    />
  );
}
