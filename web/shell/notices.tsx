import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "./messages";
import "./notices.css";
import { BareButton, Button } from "./ui/button";
import { closeDialog, Dialog, useDialog } from "./ui/dialog";

/** A short message that is shown over the header, so that it never moves or covers the board. */
export interface Notice {
  text: string;
  /** If set, the notice stays until the player dismisses it. */
  lasting?: boolean;
  action?: { label: string; run: () => void };
}

/** Sorted from newest to oldest. */
const notices = signal<Notice[]>([]);

const LINGER_MS = 9000;

/** Shows a notice, without interrupting play. A duplicate of one on screen is ignored. */
export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  if (notices.peek().some((notice) => notice.text === text)) return;
  notices.value = [{ text, ...options }, ...notices.peek()];
}

export function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other.text !== text);
}

function ActionButton({
  notice: { text, action, lasting },
}: {
  notice: Notice;
}): JSX.Element | null {
  if (!action) return null;
  const act = (): void => {
    if (!lasting) dismiss(text);
    closeDialog();
    action.run();
  };
  return (
    <Button primary onClick={act}>
      {action.label}
    </Button>
  );
}

/**
 * Shows the newest notice. If it is cut short or others are waiting, a More button opens them all.
 * A notice's time runs only while it is the one on show.
 */
export function Notices(): JSX.Element {
  const [newest, ...older] = notices.value;
  const [showAll, all] = useDialog(<AllNotices />);
  const paragraph = useRef<HTMLParagraphElement>(null);
  const [cutNotice, setCutNotice] = useState<Notice>();
  const isCut = cutNotice === newest;

  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = paragraph.current ?? {};
    if (scrollHeight > clientHeight + 2) setCutNotice(newest);
  }, [newest, older.length]);
  useEffect(() => {
    if (!newest || newest.lasting || all) return;
    const timer = setTimeout(() => dismiss(newest.text), LINGER_MS);
    return () => clearTimeout(timer);
  }, [newest, !all]);

  return (
    <>
      <div role="alert">
        {newest && (
          <div key={newest.text} class="notice">
            <p ref={paragraph}>{newest.text}</p>
            {!isCut && <ActionButton notice={newest} />}
            {(isCut || older.length > 0) && (
              <Button onClick={showAll}>{t("shell.notices.more", { others: older.length })}</Button>
            )}
            <BareButton label={t("shell.notices.dismiss")} onClick={() => dismiss(newest.text)} />
          </div>
        )}
      </div>
      {all}
    </>
  );
}

function AllNotices(): JSX.Element {
  return (
    <Dialog title={t("shell.notices.title")}>
      {notices.value.map((notice) => (
        <div key={notice.text} class="listed-notice">
          <p>{notice.text}</p>
          <ActionButton notice={notice} />
        </div>
      ))}
    </Dialog>
  );
}
