// The part of challenges that a first visit downloads. Their dialogs are loaded on demand.
import type { ChallengeView, FinishedGame, Protocol } from "@core/spill";
import { type ReadonlySignal, signal } from "@preact/signals";
import { Swords } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { type Core, randomSeed } from "../core";
import { t, textOf } from "../messages";
import { notify } from "../notices";
import { route } from "../route";
import type { AnyStore } from "../store";
import { IconButton } from "../ui/button";
import { CloseDialogContext } from "../ui/dialog";

type ChallengeRequests = "getChallenge" | "getChallenges" | "getChallengeLink";

/** The store of a game that has challenges. Their types are the same in every game's module. */
export interface ChallengeStore {
  readonly now: ReadonlySignal<{
    cause: string;
    challenge: ChallengeView | null;
    openedChallenge: number | null;
  }>;
  readonly core: Pick<Core<Pick<Protocol, ChallengeRequests>>, "call">;
  send(type: "prepareChallenge", fields: Protocol["prepareChallenge"][0]): string | undefined;
  send(type: "playChallenge", fields: { id: number }): string | undefined;
}

/** What the dialog shows: a stored result, or without an `id` the list of all challenges. */
export interface OpenedChallenge {
  id?: number;
  /** Whether the player has opened a link to it. */
  isFromLink?: boolean;
  /** The friend's result that the player is replying to. */
  answers?: ChallengeView["rival"];
}

/** The result stays in view for this long before the comparison covers it. */
const PAUSE_MS = 1600;

const dialogs = new WeakMap<object, (opened: OpenedChallenge) => JSX.Element>();
const shown = signal<{ gameId: string; dialog: JSX.Element | undefined } | undefined>(undefined);

/**
 * Turns on a store's challenges. `Dialog` renders a `ChallengeDialog`, and should be `lazy`. It
 * opens by itself when a link arrives, and when the player first finishes a friend's puzzle.
 */
export function offerChallenges<Store extends ChallengeStore>(
  store: Store,
  Dialog: ComponentType<{ store: Store; opened: OpenedChallenge }>,
): void {
  dialogs.set(store, (opened) => <Dialog {...{ store, opened }} />);
  let awaited: number | undefined;
  store.now.subscribe(({ cause, challenge, openedChallenge }) => {
    const id = challenge?.rival?.id;
    if (cause === "openLink" && openedChallenge !== null) {
      showChallenge(store, { id: openedChallenge, isFromLink: true });
    } else if (cause !== "load" && challenge?.outcome && id === awaited) {
      const { path } = route.peek();
      setTimeout(() => {
        const isBusy = route.peek().path !== path || document.querySelector("dialog[open]");
        if (!isBusy && store.now.peek().challenge?.rival?.id === id) showChallenge(store, { id });
      }, PAUSE_MS);
    }
    awaited = challenge?.outcome ? undefined : id;
  });
}

export function hasChallenges(store: object | undefined): store is ChallengeStore {
  return store !== undefined && dialogs.has(store);
}

export function showChallenge(store: ChallengeStore, opened: OpenedChallenge): void {
  shown.value = { gameId: route.peek().game.id, dialog: dialogs.get(store)?.(opened) };
}

/** Stores one of the player's results, by default the one on screen, and offers to send it. */
export function sendChallenge(
  store: ChallengeStore,
  result: { id?: number; game?: FinishedGame } = {},
  answers?: OpenedChallenge["answers"],
): void {
  const refusal = store.send("prepareChallenge", { seed: randomSeed(), ...result });
  if (refusal) notify(refusal);
  else showChallenge(store, { id: store.now.peek().openedChallenge ?? undefined, answers });
}

function close(): void {
  shown.value = undefined;
}

/** Shows a challenge's dialog over its game's screen, while it is open. */
export function ChallengeOpener(): JSX.Element {
  if (shown.peek()?.gameId !== route.value.game.id) close();
  return <CloseDialogContext value={close}>{shown.value?.dialog}</CloseDialogContext>;
}

interface ButtonProps {
  store: ChallengeStore;
  /** Shortens the label, for a narrow button. */
  isShort?: boolean;
  /** Returns the game to send, if it was finished in another store. */
  getGame?: () => FinishedGame;
}

/** The button of a result screen. In a friend's puzzle, it compares the two results instead. */
export function ChallengeButton({ store, isShort, getGame }: ButtonProps): JSX.Element | null {
  if (!hasChallenges(store)) return null;
  const rival = getGame ? undefined : store.now.value.challenge?.rival;
  const name = t(rival ? "shell.challenge.compare" : "shell.challenge.send");
  return (
    <IconButton
      icon={Swords}
      label={isShort && !rival ? t("shell.challenge.sendShort") : name}
      name={name}
      hotkey="C"
      onClick={() =>
        rival ? showChallenge(store, { id: rival.id }) : sendChallenge(store, { game: getGame?.() })
      }
    />
  );
}

/** Says whom the player is up against, until they have finished the friend's puzzle. */
export function challengeCaption(store: AnyStore | undefined): string | undefined {
  const challenge = hasChallenges(store) ? store.now.value.challenge : null;
  if (!challenge?.rival || challenge.outcome) return undefined;
  const { name, text, isBest } = challenge.rival;
  return t("shell.challenge.caption", { isBest, hasName: name !== "", name, score: textOf(text) });
}
