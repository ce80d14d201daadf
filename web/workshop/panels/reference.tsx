import { Fragment, type JSX } from "preact";
import { MEMORY_LIMIT_MB, MILLION_STEPS } from "../../dig/sandbox/limits";
import { rich, t } from "../../shell/messages";
import { members, modeParts, tileParts } from "../api";
import "./reference.css";

export function Reference(): JSX.Element {
  return (
    <div class="reference">
      <p>{rich("workshop.api.intro")}</p>
      <p>{t("workshop.api.limits", { steps: MILLION_STEPS, megabytes: MEMORY_LIMIT_MB })}</p>
      <Entries title={t("workshop.api.mode")} entries={modeParts} />
      <Entries title={t("workshop.api.tile")} entries={tileParts} />
      <Entries title={t("workshop.api.objects")} entries={members} />
      <p class="about">{t("workshop.api.keys")}</p>
    </div>
  );
}

function Entries({
  title,
  entries,
}: {
  title: string;
  entries: Record<string, string>;
}): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <dl>
        {Object.entries(entries).map(([signature, about]) => (
          <Fragment key={signature}>
            <dt>
              <code>{signature}</code>
            </dt>
            <dd>{about}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
