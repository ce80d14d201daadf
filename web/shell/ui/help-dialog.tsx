import { type ComponentChildren, Fragment, type JSX } from "preact";
import { t } from "../messages";
import { Dialog, useClose } from "./dialog";
import "./help.css";

/** One idea: a picture that shows it, and about ten words. */
export interface HelpCard {
  picture: JSX.Element;
  text: ComponentChildren;
}

export type KeyHelp = [key: string, action: string];

interface Props {
  cards: HelpCard[];
  /** What each of the game's own keys does. */
  keys: KeyHelp[];
  credit: string;
  /** The details, which stay folded away until the player asks for them. */
  children?: ComponentChildren;
}

export function HelpDialog({ cards, keys, credit, children }: Props): JSX.Element {
  const close = useClose();
  const sharedKeys: KeyHelp[] = [
    ["G", t("shell.menu")],
    ["T", t("shell.today")],
    ["B", t("shell.progress")],
    ["S", t("shell.share")],
    ["M", t("shell.mute")],
  ];
  return (
    <Dialog title={t("shell.help.title")} submit={t("shell.help.close")} onSubmit={close}>
      <ul class="help-cards">
        {cards.map(({ picture, text }, index) => (
          <li key={index}>
            <div class="help-picture" aria-hidden="true">
              {picture}
            </div>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <details class="help">
        <summary>{t("shell.help.details")}</summary>
        {children}
        <p class="about">{credit}</p>
      </details>
      <details class="help keys">
        <summary>{t("shell.help.keys")}</summary>
        <dl>
          {[...keys, ...sharedKeys].map(([key, action]) => (
            <Fragment key={key}>
              <dt>{key}</dt>
              <dd>{action}</dd>
            </Fragment>
          ))}
        </dl>
      </details>
    </Dialog>
  );
}
