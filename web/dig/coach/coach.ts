import type { Counsel, Hint, Remark, Review } from "@core/expedition";
import { computed, signal } from "@preact/signals";
import { attempt, messageOf, Refusal } from "../../shell/core";
import { consultant } from "../../shell/expert";
import { notify } from "../../shell/notices";
import type { AnyStore, Hosted, Store } from "../../shell/store";

type Answer =
  ({ type: "hint" } & Hint) | ({ type: "review" } & Review) | ({ type: "counsel" } & Counsel);

/** What the coach needs of a mode's core. */
type Coached = Hosted & {
  look: [object, { isPractice: boolean }];
  pose: [object, unknown];
  consult: [{ question: unknown }, Answer, never];
  rewind: [{ moves: number }, unknown];
  countHint: [object, Hosted["resume"][1]];
  retry: [{ moves: number }, Hosted["resume"][1]];
  stopPractice: [object, Hosted["resume"][1]];
};

/** Changes that leave the position as it was. */
const HARMLESS = ["look", "flag", "countHint", "answer"];

/** Asks the analyst, in a worker, and holds its answer while that applies. `Past` is a stack's view. */
export class Coach<Past = unknown> {
  readonly hint = signal<Hint | undefined>(undefined);
  readonly counsel = signal<Counsel | undefined>(undefined);
  /** Which of the review's remarks is shown. */
  readonly step = signal(0);
  /** It outlasts a practice, which returns to it. */
  private readonly kept = signal<Review | undefined>(undefined);
  private readonly store: Store<Coached>;
  private consult: ReturnType<typeof consultant> | undefined;
  private changes = 0;
  private isAsking = false;

  readonly review = computed(() => (this.store.now.value.isPractice ? undefined : this.kept.value));
  readonly remark = computed<Remark | undefined>(() => this.review.value?.remarks[this.step.value]);
  /** The stack as it was before the remark's move. */
  readonly past = computed(() => {
    const remark = this.remark.value;
    const past = remark && attempt(() => this.store.core.call("rewind", { moves: remark.index }));
    return past instanceof Refusal ? undefined : (past as Past | undefined);
  });

  constructor(store: AnyStore) {
    this.store = store as unknown as Store<Coached>;
    this.store.now.subscribe(({ cause, isPractice }) => {
      if (HARMLESS.includes(cause)) return;
      this.changes++;
      [this.hint.value, this.counsel.value] = [undefined, undefined];
      if (!isPractice && cause !== "stopPractice") this.kept.value = undefined;
    });
  }

  /** Asks for a hint, or for a review if the stack is over. */
  readonly ask = async (): Promise<void> => {
    if (this.isAsking || this.hint.peek() || this.counsel.peek() || this.review.peek()) return;
    const { core } = this.store;
    this.consult ??= consultant(core);
    const asked = this.changes;
    this.isAsking = true;
    try {
      const answer = await this.consult(core.call("pose", {}));
      if (asked === this.changes) this.take(answer as Answer);
    } catch (error) {
      notify(`There is no advice: ${messageOf(error)}.`);
    } finally {
      this.isAsking = false;
    }
  };

  retry(): void {
    const remark = this.remark.peek();
    if (remark) this.store.send("retry", { moves: remark.index });
  }

  stopPractice(): void {
    this.store.send("stopPractice", {});
  }

  closeReview(): void {
    this.kept.value = undefined;
  }

  /** A review opens at the worst slip, or else at the first move. */
  private take(answer: Answer): void {
    if (answer.type === "review") {
      const losses = answer.remarks.map(({ loss, grade }) =>
        grade === "best" || grade === "good" ? 0 : loss,
      );
      this.step.value = Math.max(0, losses.indexOf(Math.max(...losses)));
      this.kept.value = answer;
      return;
    }
    this.store.send("countHint", {});
    if (answer.type === "hint") this.hint.value = answer;
    else this.counsel.value = answer;
  }
}
