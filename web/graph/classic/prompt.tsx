import type { AwaySummary, ClassicView, TutorialTaskKind } from "@core/classic";
import type { JSX, RenderableProps } from "preact";
import { rich, t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { device } from "../device";
import { amount, duration, output, tileName } from "../format";
import type { ClassicProps, ClassicStore } from "../store";
import "./prompt.css";

type Step = Exclude<TutorialTaskKind, "move">;

/** Returns the tool that the tutorial's next step needs, if another one is chosen. */
export function missingTool({ tutorial, tool }: ClassicView): "query" | "struct" | undefined {
  if (!tutorial?.target) return undefined;
  const needed = tutorial.action === "query" ? "query" : "struct";
  return needed === tool ? undefined : needed;
}

function stepText(view: ClassicView, step: Step): string {
  const tool = missingTool(view);
  if (tool) return t("classic.tutorial.chooseTool", { tool: t(`classic.tool.${tool}`) });
  if (step === "wait" && view.paused) return t("classic.tutorial.paused");
  if (step === "place" || step === "query") return t(`classic.tutorial.${step}`, { device });
  return t(`classic.tutorial.${step}`);
}

/** Classic's message card. It shows the summary of an absence, the tutorial or a farm's preview. */
export function Prompt({ store, view }: ClassicProps): JSX.Element | null {
  const { absence, tutorial, preview } = view;
  if (absence) return <AwayCard store={store} absence={absence} />;
  if (tutorial) return <TutorialCard store={store} view={view} step={tutorial.action as Step} />;
  if (!preview) return null;
  return (
    <p class="panel prompt preview" data-testid="preview">
      {rich("classic.preview", {
        place: tileName(preview.tile),
        makes: output(preview.makes),
        takes: output(preview.takes),
        gain: output(Math.max(0, preview.gain)),
      })}
    </p>
  );
}

type CardProps = RenderableProps<{ title: string; button?: JSX.Element }>;

function Card({ title, button, children }: CardProps): JSX.Element {
  return (
    <div class="panel prompt note">
      <p role="status">
        <strong>{title}</strong> {children}
      </p>
      {button}
    </div>
  );
}

function TutorialCard({ store, view, step }: ClassicProps & { step: Step }): JSX.Element {
  const done = step === "done";
  const end = (
    <Button primary={done} onClick={() => store.send("endTutorial", {})}>
      {t(done ? "classic.tutorial.end" : "classic.tutorial.skip")}
    </Button>
  );
  return (
    <Card title={t(`classic.tutorial.${step}.title`)} button={end}>
      {stepText(view, step)}
    </Card>
  );
}

function AwayCard({ store, absence }: { store: ClassicStore; absence: AwaySummary }): JSX.Element {
  const { seconds, ticks, ticksRun, earned, built } = absence;
  if (ticksRun < ticks) {
    return (
      <Card title={t("classic.away.catchingUp", { time: duration(ticks) })}>
        <progress value={ticksRun} max={ticks} aria-label={t("classic.away.progress")} />
      </Card>
    );
  }
  const dismiss = (
    <Button primary onClick={() => store.send("dismissAwaySummary", {})}>
      {t("classic.away.close")}
    </Button>
  );
  return (
    <Card title={t("classic.away.title", { time: duration(seconds) })} button={dismiss}>
      {t("classic.away.earned", { earned: amount(earned), built })}{" "}
      {seconds - ticks >= 60 && t("classic.away.limit", { hours: Math.round(ticks / 3600) })}
    </Card>
  );
}
