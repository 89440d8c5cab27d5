// Every sentence here is a claim about the code. Each feature's `export` lists what it holds.
import { Button } from "../../parts/controls/Button";
import { Page } from "../../parts/controls/Page";
import { Contact } from "../../parts/online/Contact";
import { t } from "../../platform/language/words";
import { showSheet } from "../../platform/sheets";

const SECTIONS: [string, ...string[]][] = [
  [
    t("In short"),
    t(
      "There are no accounts, adverts or trackers. The game knows you by a random secret that your browser makes, and its pages load nothing from other sites.",
    ),
  ],
  [
    t("What the server keeps"),
    t(
      "Your name, face, settings and saved rules; your records, finished games, daily results and circles; when each of your devices last visited; and a scrambled form of your secret and recovery phrase.",
    ),
    t(
      "This is kept for two years after your last visit, or for 30 days if you have finished no game and have no recovery phrase. A table and its replays go when nobody has used it for a while, usually 30 days.",
    ),
    t(
      "Your network address is held briefly in memory to limit abuse. The game does not store it. Whoever runs this site may keep logs and backups of their own.",
    ),
  ],
  [
    t("What others see"),
    t(
      "People at your table see your name, face and moves, and keep the result in their history. Anybody with an open table’s link sees its host’s name and its replays. A circle’s members see your name, face and daily results.",
    ),
    t(
      "Anybody with a cup’s link sees your name and results in it, for two years after it last changed. A circle keeps a count of your wins and matches with its members for each month, even after you leave. Deleting takes your name from both.",
    ),
  ],
  [
    t("Playing online, and table talk"),
    t(
      "A table keeps its last ten lines of talk. Your rating, the people you block and the last matches that you left are kept with your profile. You are in the monthly table only if you ask to be.",
    ),
    t(
      "Whoever runs this site can see who is at each table, but no cards. A report shows them both names, earlier names and reactions at that table, and its last lines. It stays until they have dealt with it, even if either of you deletes their data. Their log of what they did outlasts deleting too.",
    ),
  ],
  [
    t("On your device"),
    t(
      "Your browser keeps the secret and a copy of your profile. There is one cookie: it gives this browser its secret back if that is lost, and does nothing else.",
    ),
    t(
      "If you ask for notifications, the server keeps an address from your browser’s maker, and sends “Your move” through them, encrypted. They can tell when a message is sent.",
    ),
  ],
  [
    t("Your data"),
    t(
      "In Settings you can download all of this, or delete it. Deleting also takes your name from your tables, their replays and other people’s histories. Scores stay there, with no name.",
    ),
    t(
      "What you delete leaves the server’s own files within a day of its running. If it makes daily backups, it keeps the last seven, so they hold it for about a week more. Whoever runs this site may keep copies for longer.",
    ),
    t(
      "A mark with no name stays for two years, so that no other device can bring your data back. Your browser keeps its secret, and a ban or somebody’s block follows it until that ends.",
    ),
  ],
];

export function PrivacyScreen() {
  return (
    <Page title={t("Privacy")}>
      <div class="paper panel stack">
        {SECTIONS.map(([heading, ...paragraphs]) => (
          <section key={heading} class="stack">
            <h2>{heading}</h2>
            {paragraphs.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </section>
        ))}
        <Contact />
        <Button onClick={() => showSheet("settings")}>{t("Settings")}</Button>
      </div>
    </Page>
  );
}
