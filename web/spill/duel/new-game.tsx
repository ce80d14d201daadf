import {
  type BoardSize,
  boardSizeWords,
  type MatchSetup,
  type Opponent,
  opponentWords,
  strengthWords,
} from "@core/duel";
import people from "@pictures/busts-in-silhouette";
import robot from "@pictures/robot";
import speechBalloon from "@pictures/speech-balloon";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { FormDialog } from "../../shell/ui/dialog";
import { FieldGroup, RadioCard } from "../../shell/ui/fields";
import { type Art, Picture } from "../../shell/ui/picture";
import "./new-game.css";
import { COMPUTER_FACES } from "./players";
import type { DuelStore } from "./store";

const OPPONENT_PICTURES: Record<Opponent, Art> = {
  computer: robot,
  sameDevice: people,
  byLink: speechBalloon,
};

/** The mean number of moves, and so of links, of each player in 30 simulated greedy games. */
const USUAL_TURNS: Record<BoardSize, number> = { small: 9, standard: 13, large: 21 };

export function NewGameDialog({ store }: { store: DuelStore }): JSX.Element {
  const [fields, start] = useSetupFields(store);
  return (
    <FormDialog title={t("duel.new.title")} submit={t("duel.new.start")} onApply={start}>
      {fields}
    </FormDialog>
  );
}

/** What a player sees who has no game yet. */
export function FirstGamePage({ store }: { store: DuelStore }): JSX.Element {
  const [fields, start] = useSetupFields(store);
  return (
    <main class="first-duel">
      <div>{fields}</div>
      <Button primary onClick={start}>
        {t("duel.new.start")}
      </Button>
    </main>
  );
}

function useSetupFields(store: DuelStore): [fields: JSX.Element, start: () => string | undefined] {
  const { nextSetup, best } = store.now.value;
  const [setup, setSetup] = useState(nextSetup);
  const choice = <Field extends keyof MatchSetup>(name: Field, value: MatchSetup[Field]) => ({
    name,
    checked: setup[name] === value,
    onPick: () => setSetup({ ...setup, [name]: value }),
  });
  const fields = (
    <>
      <FieldGroup legend={t("duel.new.opponent")}>
        <div class="duel-choices">
          {opponentWords.map((opponent) => (
            <RadioCard key={opponent} {...choice("opponent", opponent)}>
              <Picture art={OPPONENT_PICTURES[opponent]} />
              {t(`duel.opponent.${opponent}`)}
            </RadioCard>
          ))}
        </div>
      </FieldGroup>
      {setup.opponent === "computer" && (
        <FieldGroup legend={t("duel.new.strength")}>
          <div class="duel-choices">
            {strengthWords.map((strength, index) => (
              <RadioCard key={strength} {...choice("strength", strength)}>
                <Picture art={COMPUTER_FACES[strength]} />
                {t(`duel.strength.${strength}`)}{" "}
                {(best[index] === "won" || best[index] === "drew") && (
                  <span class="tag">{t(`duel.best.${best[index]}`)}</span>
                )}
              </RadioCard>
            ))}
          </div>
        </FieldGroup>
      )}
      <FieldGroup legend={t("duel.new.size")}>
        <div class="duel-choices">
          {boardSizeWords.map((size) => (
            <RadioCard key={size} {...choice("size", size)}>
              {t(`duel.size.${size}`)}{" "}
              {setup.opponent === "byLink" && (
                <span class="tag">{t("duel.size.links", { links: USUAL_TURNS[size] })}</span>
              )}
            </RadioCard>
          ))}
        </div>
      </FieldGroup>
    </>
  );
  return [fields, () => store.send("startMatch", { setup, seed: randomSeed() })];
}
