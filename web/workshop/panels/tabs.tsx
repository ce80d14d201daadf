import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../shell/messages";
import "./tabs.css";

type TabName = "play" | "stack" | "balance" | "api";

/** Shows a tab for each panel, in their order. Only the chosen panel is mounted. */
export function Tabs({
  panels,
}: {
  panels: Partial<Record<TabName, ComponentChildren>>;
}): JSX.Element {
  const names = Object.keys(panels) as TabName[];
  const [wanted, setWanted] = useState<TabName>();
  const chosen = Math.max(0, wanted ? names.indexOf(wanted) : 0);
  const choose = (index: number): void => setWanted(names[index]);
  const id = useId();

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = (chosen + step + names.length) % names.length;
    event.stopPropagation(); // Otherwise a board in the panel would also react to the arrow keys.
    choose(next);
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <div class="plate tabs">
      <div role="tablist" onKeyDown={onKeyDown}>
        {names.map((name, i) => (
          <button
            key={name}
            id={`${id}-${i}`}
            type="button"
            role="tab"
            aria-selected={i === chosen}
            tabIndex={i === chosen ? 0 : -1}
            onClick={({ currentTarget }) => {
              choose(i);
              // On a phone the panels lie below the editor.
              requestAnimationFrame(() =>
                currentTarget.closest(".tabs")?.scrollIntoView({ block: "nearest" }),
              );
            }}
          >
            {t(`workshop.tab.${name}`)}
          </button>
        ))}
      </div>
      <div
        key={names[chosen]}
        role="tabpanel"
        data-tab={names[chosen]}
        aria-labelledby={`${id}-${chosen}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so keys must reach it.
        tabIndex={0}
      >
        {Object.values(panels)[chosen]}
      </div>
    </div>
  );
}
