import { Volume2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../messages";
import { preferences, toggleSound } from "../storage/preferences";
import { IconButton } from "./button";

export function SoundButton(): JSX.Element {
  const { muted } = preferences.value;
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label={t(muted ? "shell.unmute" : "shell.mute")}
      onClick={toggleSound}
    />
  );
}
