import type { JSX } from "preact";
import { Dialog } from "../ui/dialog";
import { useSharing } from "../ui/share";
import { isPhoneOrTablet, useProgressLink } from "./device-dialog";
import type { SavesCore } from "./saves-core";

/** Returns how to install Gridbox from this browser, or undefined if it cannot install an app. */
function installStep(): string | undefined {
  const agent = navigator.userAgent;
  // A page inside another app, such as a messenger, does not name Safari or has no share button.
  if (!agent.includes("Safari/") || /FBAN|Instagram|GSA\//.test(agent)) return undefined;
  if (agent.includes("FxiOS")) return "Open Firefox’s menu, then Share, then Add to Home Screen.";
  if (agent.includes("CriOS"))
    return "Press Share in Chrome’s address bar, then Add to Home Screen.";
  if (isPhoneOrTablet()) return "Press Safari’s Share button, then Add to Home Screen.";
  const version = Number(/Version\/(\d+)/.exec(agent)?.[1]);
  return version >= 17 ? "In Safari’s File menu, choose Add to Dock." : undefined;
}

/** Tells the player how to keep their progress in a browser that deletes it after a week away. */
export function SafetyDialog({ core }: { core: SavesCore }): JSX.Element {
  const { made, failure } = useProgressLink(core);
  const { buttons, box, problem } = useSharing(made?.link ?? "");
  const install = installStep();
  return (
    <Dialog title="Keep your progress" problem={problem ?? failure} footer={buttons}>
      <p>This browser deletes a site’s saves after a week without a visit.</p>
      {install && (
        <>
          <h3>Install Gridbox, and they are safe</h3>
          <ol class="steps">
            <li>Copy the link below. It holds your progress.</li>
            <li>{install}</li>
            <li>In the new app, press the game’s name, then Another device, and paste the link.</li>
          </ol>
        </>
      )}
      <h3>{install ? "Or keep the link" : "Keep this link"}</h3>
      <p>
        Put it in your notes. Opening it brings back your days, stars and records as they are now.
        To keep worlds and scripts too, use Export under Your saves.
      </p>
      {box}
    </Dialog>
  );
}
