import type { CampAdvice, Hint, MoveReview, Review, RoundView } from "@core/expedition";
import { computed, signal } from "@preact/signals";
import { createAnswerWorker } from "../../shell/background-worker";
import { Refusal, tryRequest } from "../../shell/core";
import { messageOf, t } from "../../shell/messages";
import { notify } from "../../shell/notices";
import type { HostProtocol, Store } from "../../shell/store";

type AnalystAnswer =
  ({ type: "hint" } & Hint) | ({ type: "review" } & Review) | ({ type: "campAdvice" } & CampAdvice);

/** The requests that a mode's core must accept for the coach to work. */
type CoachRequests = HostProtocol & {
  getView: [object, { isPractice: boolean }];
  getAnalystQuestion: [object, unknown];
  computeAnswer: [{ question: unknown }, AnalystAnswer, never];
  getEarlierRound: [{ moves: number }, RoundView];
  recordHintUse: [object, HostProtocol["resume"][1]];
  startPractice: [{ moves: number }, HostProtocol["resume"][1]];
  stopPractice: [object, HostProtocol["resume"][1]];
};

/** These requests do not change the position, so the analyst's answer still applies after them. */
const KEEPS_POSITION = ["getView", "toggleFlag", "recordHintUse", "answer"];

/** Gets hints and reviews from the analyst's worker, and keeps each until the position changes. */
export class Coach {
  readonly hint = signal<Hint | undefined>(undefined);
  readonly campAdvice = signal<CampAdvice | undefined>(undefined);
  /** The index of the move that the review is showing. */
  readonly step = signal(0);
  /** Whether the review writes each tile's odds as a number, over its shading. */
  readonly showsNumbers = signal(false);
  /** The review is kept during practice, so that the player can return to it. */
  private readonly latestReview = signal<Review | undefined>(undefined);
  private readonly store: Store<CoachRequests>;
  private computeAnswer: ReturnType<typeof createAnswerWorker> | undefined;
  private changes = 0;
  private isAsking = false;

  readonly review = computed(() =>
    this.store.now.value.isPractice ? undefined : this.latestReview.value,
  );
  readonly reviewedMove = computed<MoveReview | undefined>(
    () => this.review.value?.moves[this.step.value],
  );
  /** The round as it was just before the reviewed move. */
  readonly earlierRound = computed(() => {
    const move = this.reviewedMove.value;
    const round =
      move && tryRequest(() => this.store.core.call("getEarlierRound", { moves: move.index }));
    return round instanceof Refusal ? undefined : round;
  });

  constructor(store: object) {
    this.store = store as Store<CoachRequests>;
    this.store.now.subscribe(({ cause, isPractice }) => {
      if (KEEPS_POSITION.includes(cause)) return;
      this.changes++;
      this.campAdvice.value = undefined;
      if (!isPractice && cause !== "stopPractice") this.latestReview.value = undefined;
    });
  }

  /** Asks for a hint, or for a review if the round is over. */
  readonly ask = async (): Promise<void> => {
    if (this.isAsking || this.hint.peek() || this.campAdvice.peek() || this.review.peek()) return;
    const { core } = this.store;
    this.computeAnswer ??= createAnswerWorker(core);
    const asked = this.changes;
    this.isAsking = true;
    try {
      const answer = await this.computeAnswer(core.call("getAnalystQuestion", {}));
      if (asked === this.changes) this.show(answer as AnalystAnswer);
    } catch (error) {
      notify(t("dig.hint.failed", { reason: messageOf(error) }));
    } finally {
      this.isAsking = false;
    }
  };

  /** Shows another move of the review, if there is one at that place. */
  goTo(step: number): void {
    if (this.review.peek()?.moves[step]) this.step.value = step;
  }

  startPractice(): void {
    const move = this.reviewedMove.peek();
    if (move) this.store.send("startPractice", { moves: move.index });
  }

  stopPractice(): void {
    this.store.send("stopPractice", {});
  }

  closeReview(): void {
    this.latestReview.value = undefined;
  }

  /** A review opens at the move that mattered most. */
  private show(answer: AnalystAnswer): void {
    if (answer.type === "review") {
      this.step.value = answer.keyMoves[0] ?? 0;
      this.latestReview.value = answer;
      return;
    }
    this.store.send("recordHintUse", {});
    if (answer.type === "hint") this.hint.value = answer;
    else this.campAdvice.value = answer;
  }
}
