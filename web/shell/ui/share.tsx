import { Check, Copy, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { linkTo } from "../route";
import { Button } from "./button";
import { Dialog } from "./dialog";
import "./fields.css";

const LONGEST_SAFE_LINK = 2000;

interface Props {
  title: string;
  about: string;
  /** Text to share before the link. */
  message?: string;
  link: string;
}

export function ShareDialog({ title, about, message, link }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copy, setCopy] = useState<"done" | "blocked">();

  const text = [message, link].join(message?.includes("\n") ? "\n" : " ").trim();

  const copyLink = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopy("done");
    } catch {
      field.current?.select();
      setCopy("blocked");
    }
  };
  // The promise rejects if the player cancels the system's share sheet, which is not an error.
  const sendLink = (): Promise<void> =>
    navigator.share({ text: message, url: link }).catch(() => undefined);

  const footer = (
    <>
      {"share" in navigator && (
        <Button icon={Share2} onClick={sendLink}>
          Send…
        </Button>
      )}
      <Button primary icon={copy === "done" ? Check : Copy} onClick={copyLink}>
        {copy === "done" ? "Copied" : message ? "Copy" : "Copy link"}
      </Button>
    </>
  );
  const problem =
    copy === "blocked" ? "The browser blocked copying. Copy it from the box." : undefined;
  return (
    <Dialog title={title} problem={problem} footer={footer}>
      {message && <strong class="share-message">{message}</strong>}
      <p>{about}</p>
      {link.length > LONGEST_SAFE_LINK && (
        <p class="about mistake">
          It has {link.length.toLocaleString("en")} characters, and some chat apps cut a link at
          2,000.
        </p>
      )}
      <input
        ref={field}
        class="field"
        aria-label={message ? "Result and link" : "Link"}
        readOnly
        value={text.replaceAll("\n", " ")}
        onFocus={(event) => event.currentTarget.select()}
      />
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
