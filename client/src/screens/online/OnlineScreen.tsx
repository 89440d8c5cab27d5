import { useSignal } from "@preact/signals";
import { Button } from "../../parts/controls/Button";
import { Choice, Select, Toggle } from "../../parts/controls/fields";
import { Page } from "../../parts/controls/Page";
import { Unanswered } from "../../parts/controls/Unanswered";
import { HiddenNameNote } from "../../parts/names/hidden";
import { Contact } from "../../parts/online/Contact";
import { askRating, Rated, RatingChart } from "../../parts/online/Rating";
import { gamesInOrder } from "../../parts/rules/games";
import { GAME_NAMES } from "../../parts/rules/names";
import { formatDate, formatNumber } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { call, get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { toast } from "../../platform/notices/notices";
import { navigate } from "../../platform/router";
import type { Blocks, MonthlyTable, OwnRating } from "../../protocol";
import { OpenTables } from "./OpenTables";
import { SEAT_COUNTS, TOO_LONG, wish } from "./wish";
import "./online.css";

/** All of playing with strangers that is not the one tap. */
export function OnlineScreen() {
  const asked = useAnswer(
    () =>
      Promise.all([askRating(), get<MonthlyTable>("api/ratings"), get<Blocks>("api/me/blocks")]),
    "",
  );
  if (!asked.answer) return <Unanswered title={t("Play online")} asked={asked} />;
  const [own, month, blocks] = asked.answer;
  return (
    <Page title={t("Play online")}>
      <QuickMatch />
      <OpenTables />
      <Ratings own={own} month={month} onChange={asked.again} />
      {blocks.blocks.length > 0 && <Blocked {...blocks} onChange={asked.again} />}
      <Contact />
    </Page>
  );
}

function QuickMatch() {
  const games = gamesInOrder().filter((preset) => preset !== TOO_LONG);
  return (
    <section class="paper panel stack" aria-label={t("Quick match")}>
      <h2>{t("Quick match")}</h2>
      <HiddenNameNote />
      <Select
        label={t("Rules")}
        value={wish.value.preset}
        options={games.map((value) => ({ value, label: GAME_NAMES[value] }))}
        onChange={(preset) => (wish.value = { ...wish.value, preset })}
      />
      <Choice
        label={t("Seats")}
        value={wish.value.seats}
        options={SEAT_COUNTS.map((value) => ({ value, label: formatNumber(value) }))}
        onChange={(seats) => (wish.value = { ...wish.value, seats })}
      />
      <Button kind="primary" onClick={() => navigate("online?play")}>
        {t("Find a game")}
      </Button>
    </section>
  );
}

function Ratings(props: { own: OwnRating; month: MonthlyTable; onChange: () => void }) {
  const { own, month, onChange } = props;
  const listed = useSignal(own.listed);
  function choose(wanted: boolean) {
    listed.value = wanted;
    call("PUT", "api/me/rating", { listed: wanted }).then(onChange, ({ message }: Error) => {
      listed.value = !wanted;
      toast(message);
    });
  }
  return (
    <section class="paper panel stack" aria-label={t("Your rating")}>
      <h2>{t("Your rating")}</h2>
      {own.matches ? (
        <RatingChart own={own} />
      ) : (
        <p class="muted">{t("You get a rating with your first quick match against people.")}</p>
      )}
      <Toggle
        label={t("Show me in the monthly table")}
        detail={t("Anybody can see your name and rating there.")}
        value={listed.value}
        onChange={choose}
      />
      <h3>{formatDate(Date.parse(`${month.month}-15`), { month: "long", year: "numeric" })}</h3>
      {month.players.length ? (
        <ol class="online-rows">
          {month.players.map((player, at) => (
            <li key={at} class={player.you ? "own" : undefined}>
              {formatNumber(at + 1)}
              <span>
                <bdi>{player.name}</bdi>
              </span>
              <Rated {...player} />
            </li>
          ))}
        </ol>
      ) : (
        <p class="muted">{t("Nobody is in this month’s table yet.")}</p>
      )}
    </section>
  );
}

function Blocked({ blocks, onChange }: Blocks & { onChange: () => void }) {
  return (
    <section class="paper panel stack" aria-label={t("People you have blocked")}>
      <h2>{t("People you have blocked")}</h2>
      <ul class="online-rows">
        {blocks.map(({ id, name, at_ms }) => (
          <li key={id}>
            <span>
              <bdi>{name || t("Player")}</bdi>
              <small>{formatDate(at_ms, { dateStyle: "medium" })}</small>
            </span>
            <Button onClick={() => call("DELETE", `api/me/blocks/${id}`).then(onChange)}>
              {t("Unblock")}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
