// All that build.js writes. The server fills in {{base}} and {{url}} as it sends a page.
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { fetchFaces } from "../src/parts/cards/deck";
import { dir, language } from "../src/platform/language/language";
import { t } from "../src/platform/language/words";
import { PRESETS } from "../src/protocol";
import { AppIcon, FELT, PREVIEW, Preview } from "./art";
import { Guide } from "./Guide";
import { HowToPlay } from "./HowToPlay";
import { NoScript, NotFound, Offline } from "./notices";
import { CLASSIC, type Subject } from "./subject";

// A page is drawn once, so it cannot wait for faces.
await Promise.all(Object.values(PRESETS).map(({ faces }) => fetchFaces(faces)));

interface About {
  title: string;
  description: string;
}

interface Assets {
  styles: string[];
  script: string;
  /** Draws the page again for the rules that its address names. */
  ownRules?: string;
  offline: string;
}

const NAME = "Crazy Eights";
const GAME: About = {
  title: t("Crazy Eights: play with friends or the computer"),
  description: t(
    "Play Crazy Eights (crazy 8s) with friends from one link, or against the computer. Free, with no account.",
  ),
};
const APP_ICON_SIZES = [192, 512];

/** A file's name, as the server looks for it. */
export const fileName = (name: string, type: string): string =>
  language === "en" ? `${name}.${type}` : `${name}.${language}.${type}`;

/** It names no og:url: a site that shows the preview would lead there, and not to the invite. */
function Head({ title, description }: About) {
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      <meta name="theme-color" content={FELT} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={NAME} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content="{{url}}preview.png" />
      <meta property="og:image:width" content={`${PREVIEW.width}`} />
      <meta property="og:image:height" content={`${PREVIEW.height}`} />
      <meta property="og:image:alt" content={t("Four eights on a card table")} />
      <meta name="twitter:card" content="summary_large_image" />
      <link rel="icon" href="{{base}}icon-32.png" sizes="32x32" />
      <link rel="icon" href="{{base}}icon.svg" type="image/svg+xml" />
      <link rel="apple-touch-icon" href="{{base}}icon-180.png" />
      <link rel="manifest" href={`{{base}}${fileName("manifest", "webmanifest")}`} />
    </>
  );
}

function page(about: About, body: VNode, { styles, script, ownRules }: Assets): string {
  return `<!doctype html>${renderToString(
    <html lang={language} dir={dir === "rtl" ? dir : "ltr"}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Head {...about} />
        {styles.map((address) => (
          <link key={address} rel="stylesheet" href={`{{base}}${address}`} />
        ))}
        <script type="module" src={`{{base}}${script}`} />
      </head>
      <body
        data-base="{{base}}"
        data-url="{{url}}"
        data-own-rules={ownRules && `{{base}}${ownRules}`}
      >
        {body}
      </body>
    </html>,
  )}`;
}

// Its addresses are relative to its own, so it holds under any root path.
export const manifest = {
  name: NAME,
  description: GAME.description,
  lang: language,
  dir,
  short_name: "Crazy 8s",
  start_url: ".",
  display: "standalone",
  background_color: FELT,
  theme_color: FELT,
  icons: APP_ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  })),
};

/** The blanks of the game's own page, app/index.html. */
export const game = {
  html: `<html lang="${language}" dir="${dir}">`,
  head: renderToString(<Head {...GAME} />),
  noScript: renderToString(<NoScript />),
};

/** By name, in the language that this was built for. */
export const pages = (assets: Assets): Record<string, string> => ({
  "how-to-play": page(
    {
      title: t("How to play {game}", { game: NAME }),
      description: t(
        "The rules of Crazy Eights (crazy 8s) in pictures: set-up, eights, drawing, scoring, house rules and tips.",
      ),
    },
    <HowToPlay {...CLASSIC} />,
    assets,
  ),
  guide: page(
    {
      title: t("Crazy Eights: a guide to print"),
      description: t("The rules of Crazy Eights (crazy 8s) and a score sheet, on one page."),
    },
    <Guide {...CLASSIC} />,
    assets,
  ),
  "not-found": page({ ...GAME, title: t("There is no such page") }, <NotFound />, assets),
  offline: page({ ...GAME, title: t("Games need a connection") }, <Offline />, {
    ...assets,
    script: assets.offline,
    ownRules: undefined,
  }),
});

/** The page for some rules of a table’s own, which a browser draws for itself. */
export const howToPlay = (subject: Subject): string => renderToString(<HowToPlay {...subject} />);

export const texts = {
  "icon.svg": renderToString(<AppIcon />),
};

const picture = (name: string, width: number, drawing: VNode) => ({
  name,
  width,
  svg: renderToString(drawing),
});

export const pictures = [
  picture("icon-32.png", 32, <AppIcon />),
  ...[180, ...APP_ICON_SIZES].map((size) => picture(`icon-${size}.png`, size, <AppIcon toCrop />)),
  picture("preview.png", PREVIEW.width, <Preview />),
];
