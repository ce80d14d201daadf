// The dialogs that send progress to another device, and that receive it from one.
import { ClipboardPaste } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf, rich, t } from "../messages";
import { linkTo } from "../route";
import { clearsStorage } from "../storage/persistence";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useSharing } from "../ui/share";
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
      (error) => setState({ failure: t("saves.send.failed", { detail: messageOf(error) }) }),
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
    <Dialog
      title={t("saves.send.title")}
      problem={problem ?? failure}
      layout={hasCode ? "with-code" : undefined}
    >
      <div class="send-progress">
        <p>{t(made && !hasCode ? "saves.send.openLink" : "saves.send.scan")}</p>
        {hasCode && <QrCode text={made.link} label={t("saves.send.code")} />}
        {box}
        <div class="button-row">{buttons}</div>
        <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
          {t("saves.send.paste")}
        </Button>
        <p class="about">
          {t("saves.send.contents")}{" "}
          {made?.days !== undefined && t("saves.send.daysKept", { days: made.days })}{" "}
          {t("saves.send.useExport")}
        </p>
      </div>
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
      setProblem(t("saves.receive.failed", { reason: messageOf(error) }));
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
      title={t("saves.receive.title")}
      submit={t("saves.receive.open")}
      onSubmit={() => open(text)}
      problem={problem}
    >
      <p>{rich("saves.receive.steps")} </p>
      <input
        class="field"
        aria-label={t("saves.receive.field")}
        placeholder={t("saves.receive.placeholder")}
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
      <summary>{t(isPhoneOrTablet() ? "saves.app.homeScreen" : "saves.app.dock")}</summary>
      <p>{rich("saves.app.advice")}</p>
      {box}
      <div class="button-row">{buttons}</div>
      {problem && <p class="about mistake">{problem}</p>}
    </details>
  );
}
