// The painter's worker has no catalogue, so the page sends it labels with gaps for the numbers.
import { rate } from "../rate";

/** The map's labels. Each gap is a name between braces. */
export type LabelTemplates = Record<"needs" | "partly" | "met" | "metShort" | "full", string>;

export function fillIn(template: string, rates: Record<string, number>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => rate(rates[name] ?? 0));
}
