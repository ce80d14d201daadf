import type { Absence, Step, Tool } from "@core/graph";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../shell/ui/button";
import { countOf } from "../../shell/words";
import { amount, duration, output, place } from "../numbers";
import type { Store, View } from "../store";
import "./prompt.css";

export const press = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";

const lessons: Record<Step, { title: string; text: string; tool?: Tool }> = {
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

/** Classic's message card: the summary after time away, the guide, or a farm's preview. */
export function Prompt({ store, view }: { store: Store; view: View }): JSX.Element | null {
  const { absence, lesson, preview } = view;
  if (absence) return <Summary store={store} absence={absence} />;
  if (lesson) return <Guide store={store} view={view} lesson={lesson.step} />;
  if (!preview) return null;
  return (
    <p class="panel prompt preview" data-testid="preview">
      A farm at {place(preview.tile)} makes <strong>{output(preview.makes)}</strong> and takes{" "}
      <strong>{output(preview.takes)}</strong> from its neighbours:{" "}
      <strong>+{output(Math.max(0, preview.gain))}</strong> in all.
    </p>
  );
}

interface CardProps {
  title: string;
  button?: JSX.Element | false;
  children: ComponentChildren;
}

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

function Guide({ store, view, lesson }: { store: Store; view: View; lesson: Step }): JSX.Element {
  const { title, text, tool } = lessons[lesson];
  const done = lesson === "done";
  const end = (
    <Button primary={done} onClick={() => store.send("endGuide", {})}>
      {done ? "Got it" : "Skip"}
    </Button>
  );
  return (
    <Card title={title} button={end}>
      {tool && tool !== view.tool && `Choose ${toolNames[tool]}. `}
      {text}
      {lesson === "wait" && view.paused && " Press Resume to let time run."}
    </Card>
  );
}

function Summary({ store, absence }: { store: Store; absence: Absence }): JSX.Element {
  const { seconds, ticks, ticksRun, earned, built } = absence;
  if (ticksRun < ticks) {
    return (
      <Card title={`Catching up on ${duration(ticks)}…`}>
        <progress value={ticksRun} max={ticks} aria-label="Catching up" />
      </Card>
    );
  }
  const dismiss = (
    <Button primary onClick={() => store.send("dismissSummary", {})}>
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
