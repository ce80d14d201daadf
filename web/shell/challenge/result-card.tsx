import type { ChallengeResultView } from "@core/spill";
import crown from "@pictures/crown";
import type { JSX, RenderableProps } from "preact";
import { t, textOf } from "../messages";
import { Picture } from "../ui/picture";
import { notesOn } from "./words";

interface Props {
  name: string;
  result: ChallengeResultView;
  isWinner?: boolean;
}

/** One player's name and score, with the help that they used. */
export function ResultCard(props: RenderableProps<Props>): JSX.Element {
  const { name, result, isWinner, children } = props;
  return (
    <section class={isWinner ? "result-card winner" : "result-card"} aria-label={name}>
      <h3>
        {isWinner && <Picture art={crown} />} <bdi translate={false}>{name}</bdi>
      </h3>
      <strong>{textOf(result.text)}</strong>
      {children}
      <ul>
        {notesOn(result).map((note) => (
          <li key={note} class="tag">
            {note}
          </li>
        ))}
        {!result.isChecked && <li class="tag">{t("challenge.unchecked")}</li>}
      </ul>
    </section>
  );
}
