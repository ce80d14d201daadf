import type { AwaySummary, Tool, TutorialTaskKind } from "@core/classic";
import type { JSX, RenderableProps } from "preact";
import { Button } from "../../shell/ui/button";
import { countOf } from "../../shell/words";
import { press } from "../device";
import { amount, duration, output, tileName } from "../format";
import type { ClassicProps, ClassicStore } from "../store";
import "./prompt.css";

const tutorialTexts: Record<TutorialTaskKind, { title: string; text: string; tool?: Tool }> = {
  place: {
    title: "Place a farm",
    text: `${press} the orange ring, or any tile near the blue Command Node.`,
    tool: "struct",
  },
  connect: {
    title: "Pay for it",
    text: "Drag from the Command Node to the farm to connect them.",
    tool: "struct",
  },
  wait: { title: "Building…", text: "A connection carries 1 a second, and a farm costs 5." },
  query: {
    title: "It is ACTIVE, and earning",
    text: `${press} the farm to see what it makes.`,
    tool: "query",
  },
  spread: {
    title: "Spread out",
    text: "Farms close together share their soil. Place one on the ring.",
    tool: "struct",
  },
  feed: {
    title: "Farms build farms",
    text: "Drag along the dotted line to connect the new one.",
    tool: "struct",
  },
  done: {
    title: "Your network is growing",
    text: "Drag to pan, zoom out, and turn the whole map green. It earns while you are away.",
  },
};

const toolNames: Partial<Record<Tool, string>> = { query: "Query", struct: "Struct" };

/** Classic's message card. It shows the summary of an absence, the tutorial or a farm's preview. */
export function Prompt({ store, view }: ClassicProps): JSX.Element | null {
  const { absence, tutorial, preview } = view;
  if (absence) return <AwayCard store={store} absence={absence} />;
  if (tutorial) return <TutorialCard store={store} view={view} step={tutorial.action} />;
  if (!preview) return null;
  return (
    <p class="panel prompt preview" data-testid="preview">
      A farm at {tileName(preview.tile)} makes <strong>{output(preview.makes)}</strong> and takes{" "}
      <strong>{output(preview.takes)}</strong> from its neighbours:{" "}
      <strong>+{output(Math.max(0, preview.gain))}</strong> in all.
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

function TutorialCard({
  store,
  view,
  step,
}: ClassicProps & { step: TutorialTaskKind }): JSX.Element {
  const { title, text, tool } = tutorialTexts[step];
  const done = step === "done";
  const end = (
    <Button primary={done} onClick={() => store.send("endTutorial", {})}>
      {done ? "Got it" : "Skip"}
    </Button>
  );
  return (
    <Card title={title} button={end}>
      {tool && tool !== view.tool && `Choose ${toolNames[tool]}. `}
      {text}
      {step === "wait" && view.paused && " Press Resume to let time run."}
    </Card>
  );
}

function AwayCard({ store, absence }: { store: ClassicStore; absence: AwaySummary }): JSX.Element {
  const { seconds, ticks, ticksRun, earned, built } = absence;
  if (ticksRun < ticks) {
    return (
      <Card title={`Catching up on ${duration(ticks)}…`}>
        <progress value={ticksRun} max={ticks} aria-label="Catching up" />
      </Card>
    );
  }
  const dismiss = (
    <Button primary onClick={() => store.send("dismissAwaySummary", {})}>
      OK
    </Button>
  );
  return (
    <Card title={`You were away for ${duration(seconds)}`} button={dismiss}>
      {seconds - ticks >= 60
        ? `In the ${countOf(Math.round(ticks / 3600), "hour")} that count, your`
        : "Your"}{" "}
      network made {amount(earned)}
      {built > 0 && ` and finished ${countOf(built, "struct")}`}.
    </Card>
  );
}
