import { Check, Copy, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../messages";
import { linkTo } from "../route";
import { Button } from "./button";
import { Dialog } from "./dialog";
import "./fields.css";

/** Some chat apps cut a message at this many characters. */
export const LONGEST_SAFE_LINK = 2000;

interface Props {
  title: string;
  about: string;
  /** Text to share before the link. */
  message?: string;
  link: string;
}

/** The controls that pass a link on. */
interface Sharing {
  /** The Send and Copy buttons. */
  buttons: JSX.Element;
  /** A box that holds the text, for copying by hand. */
  box: JSX.Element;
  /** Why sending or copying failed. */
  problem: string | undefined;
}

/** Whether `navigator.share` failed only because the player closed the system's share sheet. */
export function isShareCancelled(error: unknown): boolean {
  return (error as Error | undefined)?.name === "AbortError";
}

/** `onShared` is called when the link may have left the page, by any of the controls. */
export function useSharing(link: string, message?: string, onShared?: () => void): Sharing {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const [problem, setProblem] = useState<string>();

  const text = [message, link].join(message?.includes("\n") ? "\n" : " ").trim();

  const copyLink = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      onShared?.();
      setCopied(true);
      setProblem(undefined);
    } catch {
      field.current?.select();
      setProblem(t("common.share.copyFailed"));
    }
  };
  const sendLink = (): Promise<void> =>
    navigator.share({ text: message, url: link }).then(onShared, (error) => {
      if (!isShareCancelled(error)) setProblem(t("common.share.sendFailed"));
    });

  const copyLabel = message ? "common.share.copy" : "common.share.copyLink";
  const buttons = (
    <>
      {"share" in navigator && (
        <Button icon={Share2} disabled={!link} onClick={sendLink}>
          {t("common.share.send")}
        </Button>
      )}
      <Button primary icon={isCopied ? Check : Copy} disabled={!link} onClick={copyLink}>
        {t(isCopied ? "common.share.copied" : copyLabel)}
      </Button>
    </>
  );
  const box = (
    <input
      ref={field}
      class="field"
      aria-label={t(message ? "common.share.resultAndLink" : "common.share.link")}
      readOnly
      value={text.replaceAll("\n", " ")}
      onCopy={onShared}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
  return { buttons, box, problem };
}

export function LongLinkWarning({ link }: { link: string }): JSX.Element | null {
  if (link.length <= LONGEST_SAFE_LINK) return null;
  return (
    <p class="about mistake">
      {t("common.share.longLink", { length: link.length, most: LONGEST_SAFE_LINK })}
    </p>
  );
}

export function ShareDialog({ title, about, message, link }: Props): JSX.Element {
  const { buttons, box, problem } = useSharing(link, message);
  return (
    <Dialog title={title} problem={problem} footer={buttons}>
      {message && <strong class="share-message">{message}</strong>}
      <p>{about}</p>
      <LongLinkWarning link={link} />
      {box}
    </Dialog>
  );
}

interface LinkProps extends Pick<Props, "title" | "about"> {
  store: { link(): string | undefined };
  path: string;
}

/** Shares the store's present state, as a link to `path`. */
export function ShareLink({ store, path, ...words }: LinkProps): JSX.Element {
  return <ShareDialog {...words} link={linkTo(path, store.link())} />;
}
