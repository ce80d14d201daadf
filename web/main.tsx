import { render } from "preact";
import "./shell/theme.css";
import { App } from "./shell/app";
import { followAddress } from "./shell/route";

followAddress();
const root = document.getElementById("app");
if (root) render(<App />, root);
