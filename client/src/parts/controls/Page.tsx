import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language/words";
import { navigate } from "../../platform/router";
import { siteName } from "../../platform/site";
import { Button } from "./Button";
import { BACK } from "./icons";
import "./page.css";

const siteTitle = () => siteName.value ?? t("Crazy Eights: play with friends or the computer");
siteName.subscribe(() => (document.title = siteTitle()));

/** Names the tab for as long as the component is shown. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · ${siteName.value ?? "Crazy Eights"}` : siteTitle();
    return () => {
      document.title = siteTitle();
    };
  }, [title, siteName.value]);
}

interface Props {
  title: string;
  /** Buttons at the top right. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen on the felt, with a way home. Its content goes in `paper panel` boxes. */
export function Page({ title, tools, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => heading.current?.focus(), []);
  return (
    <main class="page felt">
      <div class="page-column stack">
        <header class="page-head">
          <Button icon={BACK} aria-label={t("Home")} onClick={() => navigate("")} />
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {tools}
        </header>
        {children}
      </div>
    </main>
  );
}

/** A whole screen that only says what is being waited for. */
export function Waiting({ children }: { children: string }) {
  return (
    <main class="page felt waiting">
      <h1>{children}</h1>
    </main>
  );
}
