import type { JSX } from "preact";
import { rich, t } from "../messages";
import { Dialog } from "../ui/dialog";
import { useSharing } from "../ui/share";
import { isPhoneOrTablet, useProgressLink } from "./device-dialog";
import type { SavesCore } from "./saves-core";

/** Returns how to install Gridbox from this browser, or undefined if it cannot install an app. */
function installStep(): string | undefined {
  const agent = navigator.userAgent;
  // A page inside another app, such as a messenger, does not name Safari or has no share button.
  if (!agent.includes("Safari/") || /FBAN|Instagram|GSA\//.test(agent)) return undefined;
  if (agent.includes("FxiOS")) return t("saves.keep.install.firefox");
  if (agent.includes("CriOS")) return t("saves.keep.install.chrome");
  if (isPhoneOrTablet()) return t("saves.keep.install.safari");
  const version = Number(/Version\/(\d+)/.exec(agent)?.[1]);
  return version >= 17 ? t("saves.keep.install.mac") : undefined;
}

/** Tells the player how to keep their progress in a browser that deletes it after a week away. */
export function SafetyDialog({ core }: { core: SavesCore }): JSX.Element {
  const { made, failure } = useProgressLink(core);
  const { buttons, box, problem } = useSharing(made?.link ?? "");
  const install = installStep();
  return (
    <Dialog title={t("saves.keep.title")} problem={problem ?? failure} footer={buttons}>
      <p>{t("saves.keep.warning")}</p>
      {install && (
        <>
          <h3>{t("saves.keep.install.title")}</h3>
          <ol class="steps">
            <li>{t("saves.keep.install.copy")}</li>
            <li>{install}</li>
            <li>{rich("saves.keep.install.paste")}</li>
          </ol>
        </>
      )}
      <h3>{t(install ? "saves.keep.link.orTitle" : "saves.keep.link.title")}</h3>
      <p>
        {t("saves.keep.link.about")} {t("saves.send.useExport")}
      </p>
      {box}
    </Dialog>
  );
}
