// The dialogs that send progress to another device, and that receive it from one.
import { ClipboardPaste } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../messages";
import { linkTo } from "../route";
import { clearsStorage } from "../storage/persistence";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useSharing } from "../ui/share";
import { countOf, nothingChanged } from "../words";
import "./device.css";
import { MergeDialog, type PendingMerge, prepareMerge } from "./merge-dialog";
import { makeProgressLink, type ProgressLink, queryIn, readProgressLink } from "./progress-link";
import { LONGEST_QR_TEXT, QrCode } from "./qr-code";
import type { SavesCore } from "./saves-core";

/** iPadOS says that it is a Mac, but a Mac has no touch screen. */
export const isPhoneOrTablet = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) || navigator.maxTouchPoints > 1;

/** `made` is undefined while the link is being made, and null if there is no progress to send. */
export function useProgressLink(core: SavesCore): { made?: ProgressLink | null; failure?: string } {
  const [state, setState] = useState<ReturnType<typeof useProgressLink>>({});
  useEffect(() => {
    makeProgressLink(core).then(
      (made) => setState({ made: made ?? null }),
      (error) => setState({ failure: `The link could not be made: ${messageOf(error)}.` }),
    );
  }, [core]);
  return state;
}

interface Props {
  core: SavesCore;
}

export function DeviceDialog(props: Props): JSX.Element {
  const { made, failure } = useProgressLink(props.core);
  const { buttons, box, problem } = useSharing(made?.link ?? "");
  const [isPasting, setPasting] = useState(false);
  if (isPasting || made === null) return <ReceiveDialog {...props} />;

  const hasCode = made && made.link.length <= LONGEST_QR_TEXT;
  return (
    <Dialog title="Continue on another device" problem={problem ?? failure} footer={buttons}>
      <p>
        {made && !hasCode
          ? "Open this link on the other device."
          : "Scan this with the other device, or open the link there."}
      </p>
      {hasCode && <QrCode text={made.link} label="A QR code of the link" />}
      <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
        Paste a link from another device
      </Button>
      <p class="about">
        It carries your days, streak, stars, records, rating and unlocks.{" "}
        {made?.days !== undefined &&
          `It has room for the scores of the last ${countOf(made.days, "day")}. `}
        For everything, with worlds, scripts and unfinished games, use Export under Your saves.
      </p>
      {box}
    </Dialog>
  );
}

/** Asks for a link, unless it is given the `query` of one, and then merges it. */
export function ReceiveDialog({ core, query }: Props & { query?: string }): JSX.Element | null {
  const [text, setText] = useState("");
  const [pending, setPending] = useState<PendingMerge>();
  const [problem, setProblem] = useState<string>();
  const open = async (link: string): Promise<void> => {
    try {
      setPending(await prepareMerge(core, readProgressLink(core, link)));
    } catch (error) {
      setProblem(nothingChanged(`that link does not work: ${messageOf(error)}`));
    }
  };
  useEffect(() => void (query && open(query)), []);

  if (pending) {
    return (
      <MergeDialog core={core} {...pending}>
        {query && clearsStorage() && (
          <InstalledAppAdvice link={linkTo("progress", `${queryIn(query)}&end`)} />
        )}
      </MergeDialog>
    );
  }
  if (query && !problem) return null;
  return (
    <Dialog
      title="Continue on this device"
      submit="Open link"
      onSubmit={() => open(text)}
      problem={problem}
    >
      <p>
        On the other device, press the game’s name and then <strong>Another device</strong>. Scan
        its code, or paste its link here.
      </p>
      <input
        class="field"
        aria-label="Progress link"
        placeholder="Paste the link"
        required
        autocomplete="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </Dialog>
  );
}

/** On Apple's devices a link opens in the browser, whose saves the installed app cannot see. */
function InstalledAppAdvice({ link }: { link: string }): ComponentChildren {
  const { buttons, box, problem } = useSharing(link);
  return (
    <details class="app-advice">
      <summary>Playing in the {isPhoneOrTablet() ? "Home Screen" : "Dock"} app?</summary>
      <p>It has saves of its own. Copy this link, and paste it there under Another device.</p>
      {box}
      <div class="button-row">{buttons}</div>
      {problem && <p class="about mistake">{problem}</p>}
    </details>
  );
}
