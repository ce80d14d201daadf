import type { ComponentType } from "preact";
import { Header } from "../header";

export function start(): ComponentType {
  return () => <Header />;
}
