import { strengthWords } from "@core/duel";
import { ArrowRight, RotateCcw, SearchCheck, Send, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { ChallengeButton } from "../../shell/challenge/opener";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { Button, IconButton } from "../../shell/ui/button";
import { DialogButton } from "../../shell/ui/dialog";
import { ResultActions } from "../panels/result-actions";
import { ShareResultDialog } from "./share-result";
import type { MatchProps } from "./store";

/** After a win over the computer, the next step is its next strength. Otherwise it is a rematch. */
export function NextStep({ store, match }: MatchProps): JSX.Element {
  const { opponent, size, outcome, isHelped } = match;
  const strength = strengthWords[strengthWords.indexOf(match.strength) + 1];
  const movesUp = opponent === "computer" && outcome === "won" && !isHelped && strength;
  const moveUp = movesUp
    ? () => store.send("startMatch", { setup: { opponent, size, strength }, seed: randomSeed() })
    : undefined;
  return (
    <ResultActions>
      <Button
        primary
        icon={moveUp ? ArrowRight : RotateCcw}
        onClick={moveUp ?? (() => store.send("rematch", { seed: randomSeed() }))}
      >
        {t(moveUp ? "duel.next.stronger" : "duel.next.rematch")}
      </Button>
    </ResultActions>
  );
}

export function ResultTools(props: MatchProps): JSX.Element {
  const { store, match } = props;
  const { size, strength } = match;
  const startByLink = (): void =>
    void store.send("startMatch", {
      setup: { opponent: "byLink", size, strength },
      seed: randomSeed(),
    });
  return (
    <div class="tools">
      <IconButton
        icon={SearchCheck}
        label={t("spill.review")}
        hotkey="V"
        onClick={() => store.send("openReview", {})}
      />
      {match.opponent === "byLink" && !match.hasUnsentMove && (
        <DialogButton icon={Send} label={t("duel.send.result")}>
          <ShareResultDialog {...props} />
        </DialogButton>
      )}
      {match.opponent === "computer" ? (
        <ChallengeButton store={store} />
      ) : (
        <IconButton icon={Swords} label={t("shell.challenge.send")} onClick={startByLink} />
      )}
    </div>
  );
}
