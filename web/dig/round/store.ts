import type { Event, Move, MoveKind, RoundView, SpecialTile, TileView } from "@core/custom";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { type HostProtocol, type Snapshot, Store } from "../../shell/store";
import { Coach } from "../coach/coach";
import { isMoveOn } from "../coach/marks";

/** The part of the view that every mode has. */
interface RoundState {
  round: RoundView;
  cause: string;
  events: Event[];
  hasCoach?: boolean;
  isPractice?: boolean;
  specials?: SpecialTile[];
}

/** Something that the player has tapped to have it explained: a hole, a tool or a site's shape. */
export type ExplainedItem =
  { hole: number } | { headline: string; detail: string; picture?: JSX.Element };

/** The store of every Dig mode. It adds what the player has selected on the board to the game. */
export class RoundStore<P extends HostProtocol> extends Store<P> {
  /** The reason why the core refused the last action, if it did. */
  readonly refusal = signal<string | undefined>(undefined);
  /** The drop or the tool that the player has chosen. The next tap on a tile makes that move. */
  readonly armed = signal<MoveKind | undefined>(undefined);
  /** Whether the flag mode is on. A tap on a tile then places or removes a flag, and never digs. */
  readonly isFlagging = signal(false);
  readonly topic = signal<ExplainedItem | undefined>(undefined);
  /** The layer that the player has chosen to look at. */
  readonly viewedLayer = signal<number | undefined>(undefined);
  readonly coach: Coach = new Coach(this);

  get state(): RoundState {
    return this.now.value as unknown as RoundState;
  }

  /** The round that is on the board. During a review, that is an earlier state of it. */
  get round(): RoundView {
    return this.coach.earlierRound.value ?? this.state.round;
  }

  get shownLayer(): number {
    if (this.coach.earlierRound.value) return this.round.layer;
    return this.viewedLayer.value ?? layerOfMissedTreasure(this.round) ?? this.round.layer;
  }

  get shownTiles(): TileView[] {
    return this.round.layers[this.shownLayer]?.tiles ?? [];
  }

  get hasFlags(): boolean {
    const { clue, ending } = this.state.round;
    return clue !== "none" && !ending;
  }

  /** Whether a tap on this tile would dig it, unless a hint or a flag says otherwise. */
  canDig(tile: number): boolean {
    const { ending, layer } = this.state.round;
    const isDigging = !ending && !this.armed.peek() && this.shownLayer === layer;
    return isDigging && this.shownTiles[tile]?.digs !== 0;
  }

  canFlag(tile: number): boolean {
    return this.hasFlags && this.canDig(tile);
  }

  /** Handles a tap on a tile. Without a chosen move, it digs or flags a tile, or explains a hole. */
  tap(tile: number): void {
    const { ending, layer, terms } = this.state.round;
    if (ending) return;
    const hinted = this.coach.hint.peek()?.move;
    const isFlagging = this.isFlagging.peek();
    const followsHint = hinted && !isFlagging && isMoveOn(hinted, tile, terms.width);
    const act = this.armed.peek() ?? (followsHint ? hinted.act : "dig");

    if (this.shownLayer !== layer) this.viewLayer(layer);
    else if (act === "dig" && !this.canDig(tile)) this.explain({ hole: tile });
    else if (isFlagging) this.toggleFlag(tile);
    else this.play({ act, tile });
  }

  play(move: Move): void {
    this.send("move" as never, move as never);
  }

  /** Returns false if the tile cannot have a flag. */
  toggleFlag(tile: number): boolean {
    const canFlag = this.canFlag(tile);
    if (canFlag) this.send("toggleFlag" as never, { tile } as never);
    return canFlag;
  }

  /** A hint stays, because the player may need to unflag its tile. */
  toggleFlagMode(): void {
    const hint = this.coach.hint.peek();
    this.clearSelection();
    this.coach.hint.value = hint;
    this.isFlagging.value = !this.isFlagging.peek();
  }

  /** Chooses a drop or a tool for the next tap, or cancels it. Only a hint for that move stays. */
  toggleArmed(act: MoveKind): void {
    const wasArmed = this.armed.peek() === act;
    const hint = this.coach.hint.peek();
    this.clearSelection();
    if (wasArmed) return;
    this.isFlagging.value = false;
    this.armed.value = act;
    if (hint?.move.act === act) this.coach.hint.value = hint;
  }

  explain(topic: ExplainedItem): void {
    this.clearSelection();
    this.topic.value = topic;
  }

  viewLayer(layer: number): void {
    this.clearSelection();
    this.viewedLayer.value = layer;
  }

  /** Cancels whatever the player has chosen, including the flag mode. */
  cancel(): void {
    this.clearSelection();
    this.isFlagging.value = false;
  }

  clearSelection(): void {
    for (const choice of [this.armed, this.topic, this.viewedLayer, this.refusal, this.coach.hint])
      choice.value = undefined;
  }

  override send: Store<P>["send"] = (...request) => {
    this.refusal.value = super.send(...request);
    return this.refusal.peek();
  };

  protected override show(cause: Snapshot<P>["cause"], events: unknown[]): void {
    // A flag leaves the position as it was, so a hint still applies after it.
    const hint = cause === "toggleFlag" ? this.coach.hint.peek() : undefined;
    if (cause === "toggleFlag" || cause === "recordHintUse") this.clearSelection();
    else if (cause !== "getView" && cause !== "answer") this.cancel();
    if (hint) this.coach.hint.value = hint;
    super.show(cause, events);
  }
}

/** What the board, the toolbar and the prompt need from the store of any mode. */
export type AnyRoundStore = Omit<RoundStore<HostProtocol>, keyof Store<HostProtocol>> & {
  onEvent(listener: (event: Event) => void): () => void;
};

/** After a lost hunt, returns the layer that holds the pebble. */
export function layerOfMissedTreasure({ goal, ending, layers }: RoundView): number | undefined {
  const layer = layers.findIndex(({ left }) => left?.lootTiles);
  return goal === "hunt" && ending && layer >= 0 ? layer : undefined;
}
