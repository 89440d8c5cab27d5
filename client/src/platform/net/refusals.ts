// Every way in which the server says no, in the reader's language. Its English is never shown.
// tests/web/test_worded_refusals.py fails when the server gains a cause that is missing here.

import type { Problem } from "../../protocol";
import { locale } from "../language/language";
import { t } from "../language/words";
import { NO_ENGINE, OPENED_ELSEWHERE } from "../offline/messages";

export type Refusal = Pick<Problem, "code" | "cause" | "values">;
type Words = string | ((values: Record<string, number>) => string);

const NOT_NOW = t("That cannot be done at this point in the game.");
const SIGNED_OUT = t("This device has been signed out.");
const NOT_HERE = t("That is not allowed here.");

const BY_CODE: Record<Problem["code"], string> = {
  bad_message: t("The server could not use that. Check it, or reload the page."),
  bad_token: t("The server does not know this device. Reload the page."),
  forbidden: NOT_HERE,
  illegal_move: t("The rules do not allow that move."),
  not_found: t("There is nothing at this address."),
  not_host: t("Only the host can do that."),
  not_seated: t("You need a seat to do that."),
  not_your_turn: t("It is not your turn."),
  rate_limited: t("Too many requests have come from your network."),
  stale: NOT_NOW,
  too_large: t("That is more than the server can take."),
  unavailable: t("The server cannot do that just now. Nothing is lost, so please try again."),
  wrong_phase: NOT_NOW,
};

const BY_CAUSE: Record<string, Words> = {
  // Limits
  server_nearly_full: t("The server has no room for anything new. Games under way go on."),
  too_many_requests: BY_CODE.rate_limited,
  too_many_rooms: t("Too many games have just been started from your network."),
  too_many_rooms_today: t("You have started as many games as one day allows."),
  too_many_wrong_codes: t("Too many wrong codes have come from your network."),
  too_many_wrong_phrases: t("Too many wrong phrases have come from your network."),
  too_many_messages: t("That was too much at once."),
  too_many_reactions: t("That is enough reactions for now."),
  too_many_lines: t("You have said a lot in a short time."),
  too_many_reports: t("No more reports can be taken from you for now."),
  left_often: t("You have left several matches today, so there is a short wait."),
  many_blocks: ({ most = 0 }) => t("The limit on blocks is {most}. Lift one first.", { most }),
  profile_full: t("Your profile is full. Delete some saved rules."),

  // Tables
  needs_server: t("That needs a connection."),
  no_table: t("There is no such table, or it has expired."),
  private: t("This table is private."),
  removed: t("The host removed you from this table."),
  closed: t("This table has been closed."),
  banned: t("Whoever runs this site has banned you."),
  not_at_table: t("You are not at this table."),
  no_such_person: t("That person has already left."),
  already_started: t("The cards have already been dealt."),
  not_started: t("The game has not started yet."),
  too_few_players: t("A game needs at least two players."),
  seat_taken: ({ least = 0 }) =>
    t("With fewer seats than {least}, somebody would lose theirs.", { least }),
  cannot_host: t("The host must be a person who has a seat and is here."),
  turn_too_long: t("Turns that long are only for games played over days."),
  arranged: t("The seats and settings of this game are fixed."),
  no_pause: t("This game cannot be paused."),
  no_hints: t("Hints are for games alone against bots."),
  no_ticket: t("To get a seat among strangers, choose “Play online”."),
  no_public_play: t("This site has no games with strangers."),

  // Table talk
  talk_off: t("The host has turned table talk off."),
  phrases_only: t("Among strangers there are only set phrases and reactions."),
  watchers_quiet: t("Watchers can talk only between rounds."),
  empty_line: t("Type something first."),

  // Rules that cannot be played
  too_few_cards: ({ seats = 0, needed = 0, cards = 0 }) =>
    t(
      "There are too few cards for {seats} players: {needed} are needed, and there are {cards}. Use more packs, or deal fewer cards.",
      { seats, needed, cards },
    ),
  power_not_in_pack: ({ pack = 0 }) =>
    t("A pack of {pack} lacks some cards that have powers. Take those away, or use 52 cards.", {
      pack,
    }),
  field_cannot_apply: t("A card has a setting that these rules cannot use."),
  faces_not_for_pack: t("Those faces do not suit a pack of this size."),
  partners_need_even_seats: t("Partners need four players, or a larger even number."),
  partners_need_winner_scoring: t("With partners, it must be the winner who scores."),
  power_needs_jokers: t("Jokers can have a power only if they are in the pack."),
  powers_with_option: t("These rules cannot be played."),
  countdown_needs_full_pack: t(
    "Countdown needs all 52 cards, as each rank from the ace up is wild in turn.",
  ),
  countdown_needs_reshuffle: t("Countdown needs “Reshuffle”, or the stock would run out."),
  no_last_card: t("Nobody could go out, as no card would be allowed as the last one."),

  // Dailies and replays
  no_such_daily: t("There is no daily for that date."),
  daily_still_open: t("Others can still play this daily. This opens once the next day has ended."),
  private_record: t("This table is private, so only its players can open its rounds."),
  no_round: t("That round has not ended, or is no longer kept."),

  // Devices and circles
  wrong_transfer_code: t("That code is wrong, used or expired. Ask for a new one."),
  wrong_phrase: t("Those words are wrong, or that phrase is no longer in use."),
  signed_out: SIGNED_OUT,
  push_off: t("This site sends no notifications."),
  push_service: t("This site cannot send notifications to this browser."),
  no_circle: t("There is no such circle. Ask for the link again."),
  circle_name: t("Give the circle a name."),
  circle_removed: t("You were removed from this circle."),
  circle_full: t("This circle is full: it holds 100 people."),
  circles: t("You are in 20 circles already. Leave one first."),
  circle_owner: t("Only the circle’s owner can remove somebody."),
  circle_member: t("That person has already left."),
  circle_outsider: t("Only the circle’s members can do that."),

  // Cups
  no_cup: t("There is no such cup. Ask for the link again."),
  cup_name: t("Give the cup a name."),
  cup_organiser: t("Only the cup’s organiser can do that."),
  cup_removed: t("You were removed from this cup."),
  cup_player: t("That person has already left."),
  cup_full: ({ most = 0 }) => t("This cup is full: it takes {most} people.", { most }),
  cup_over: t("This cup has played all its rounds."),
  cup_playing: t("Some tables are still playing. Wait for them, or end them."),
  cup_too_few: t("A round needs two players."),
};

/** Rounded up, so that whoever waits this long is let in. */
function fromNow(seconds: number): string {
  const say = new Intl.RelativeTimeFormat(locale);
  if (seconds < 90) return say.format(seconds, "second");
  if (seconds < 90 * 60) return say.format(Math.ceil(seconds / 60), "minute");
  return say.format(Math.ceil(seconds / 3600), "hour");
}

/** A cause that this release does not know is told by its code. */
export function refusalInWords({ code, cause, values }: Refusal): string {
  const numbers = (values ?? {}) as Record<string, number>;
  const words = BY_CAUSE[cause ?? ""] ?? BY_CODE[code] ?? NOT_HERE;
  const reason = typeof words === "string" ? words : words(numbers);
  const wait = numbers.retry_after_s;
  return wait ? t("{reason} Try again {when}.", { reason, when: fromNow(wait) }) : reason;
}

type Notice = [title: string, explanation: string];

const BY_CLOSE: Record<number, Notice> = {
  1009: [t("That was too much to send"), t("The server takes messages of up to 4 KiB.")],
  4400: [t("The server did not understand this page"), t("Reloading the page should mend it.")],
  4401: [t("The table cannot take you just now"), SIGNED_OUT],
  4403: [
    t("This table is private"),
    t(
      "It is locked to newcomers. Ask the host to unlock it, then try again. If you have a seat there on another device, choose “Switch device” in its menu.",
    ),
  ],
  4404: [
    t("There is no such table"),
    t("Check the code. A table closes after 30 days without play."),
  ],
  4409: [
    t("This table is full"),
    t("Every seat and every place to watch is taken. Try again in a while."),
  ],
  4410: [t("The host removed you from this table"), t("You can still start a game of your own.")],
  4423: [t("This table has been closed"), t("You can still start a game of your own.")],
  4429: [
    t("The table cannot take you just now"),
    t(
      "The game is open in too many tabs, or too many messages or wrong codes came from here. Close any other tabs and wait a minute. If you had a seat, it is kept.",
    ),
  ],
  [OPENED_ELSEWHERE]: [
    t("This game is open in another tab"),
    t("It goes on there. Try again to bring it back here."),
  ],
  [NO_ENGINE]: [
    t("Offline play is not ready on this device"),
    t("This game was dealt offline. Download offline play in Settings to go on with it."),
  ],
  4451: [t("You cannot play here for now"), t("Whoever runs this site has banned you.")],
};

/** Why the server closed a table's socket for good. */
export const closeInWords = (code: number): Notice =>
  BY_CLOSE[code] ?? [t("The table cannot take you just now"), t("If you had a seat, it is kept.")];
