import { render } from "preact";
import { followAppearance } from "../platform/device/appearance";
import { dir, language } from "../platform/language/language";
import { followPageTranslation } from "../platform/language/translated";
import { recognise } from "../platform/profile/start";
import { App } from "./App";

Object.assign(document.documentElement, { lang: language, dir });
followAppearance();
const root = document.getElementById("app") as HTMLElement;
followPageTranslation(root);
recognise().then(() => render(<App />, root));
