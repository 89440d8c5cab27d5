import { render } from "preact";
import { App } from "./app/App";
import { followAppearance } from "./device/appearance";

followAppearance();
render(<App />, document.getElementById("app") as HTMLElement);
