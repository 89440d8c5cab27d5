import { render } from "preact";
import { followAppearance } from "../platform/device/appearance";
import { dir, language } from "../platform/language/language";
import { App } from "./App";

Object.assign(document.documentElement, { lang: language, dir });
followAppearance();
render(<App />, document.getElementById("app") as HTMLElement);
