import { render } from "preact";
import "./shell/theme.css";
import { App } from "./shell/app";
import { watchForInstallOffer } from "./shell/offline";
import { followAddress } from "./shell/route";

followAddress();
watchForInstallOffer();
// `browser-check.js` has taken this away if the app cannot run.
const root = document.getElementById("app");
if (root) render(<App />, root);
