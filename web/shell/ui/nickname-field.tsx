import type { JSX } from "preact";
import { t } from "../messages";
import { preferences, setPreferences } from "../storage/preferences";
import "./fields.css";

/** The same as `kMaxNicknameLength` in the core, which cuts any longer name. */
const MAX_LENGTH = 16;

/** Edits the name that the player's links carry. Every game uses the same one. */
export function NicknameField(): JSX.Element {
  return (
    <label class="field-group">
      <strong>{t("common.nickname.label")}</strong>
      <input
        class="field"
        autocomplete="nickname"
        dir="auto"
        maxLength={MAX_LENGTH}
        placeholder={t("common.nickname.placeholder")}
        value={preferences.value.nickname}
        onInput={({ currentTarget: field }) => setPreferences({ nickname: field.value })}
      />
    </label>
  );
}
