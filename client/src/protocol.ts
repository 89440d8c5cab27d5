// Generated from protocol/schema.json by `npm run types`. Do not edit.

export type Protocol =
  | Accuracies
  | AskHint
  | AttemptView
  | Belongings
  | BlockWanted
  | BlockedPerson
  | Blocks
  | Circle
  | CircleDay
  | CircleMember
  | CircleSummary
  | CircleWeek
  | Circles
  | Command
  | Companion
  | Configure
  | CupChange
  | CupEntry
  | CupStanding
  | CupTable
  | CupView
  | CupWanted
  | Daily
  | DailyHistory
  | DailyResult
  | Dealt
  | Draw
  | Drew
  | Error
  | Event
  | FinishedGame
  | Form
  | FormPoint
  | Frame
  | GameTitle
  | GameView
  | Games
  | HandoverView
  | Hello
  | HiddenName
  | Hint
  | HostChanged
  | Invitation
  | Invitations
  | Invite
  | Joined
  | LastCard
  | Leave
  | Left
  | Legal
  | Levelled
  | Lock
  | Look
  | MakeHost
  | Mark
  | MatchOver
  | MatchWanted
  | Message
  | MissedCall
  | MonthlyTable
  | Notice
  | OfflineGame
  | OfflinePack
  | OpenGame
  | OpenTable
  | OpenTables
  | Opponent
  | OwnBan
  | OwnCup
  | OwnCups
  | OwnRating
  | Pass
  | Passed
  | PatchUpdate
  | Pause
  | Paused
  | Ping
  | Play
  | Played
  | Pong
  | Power
  | PracticeWanted
  | Problem
  | Profile
  | PublicName
  | PushKey
  | PuzzleInfo
  | PuzzleLine
  | PuzzleMoves
  | PuzzleStage
  | Puzzles
  | RatedPlayer
  | RatingChoice
  | RatingPoint
  | React
  | Reacted
  | Ready
  | RecordedMove
  | RecordedResult
  | Records
  | RecordsAdded
  | Recovery
  | Refused
  | Remove
  | Removed
  | Rename
  | Replay
  | ReportWanted
  | Reshuffled
  | Restored
  | Result
  | Resume
  | Resumed
  | Reversed
  | Review
  | Rival
  | RoomCreated
  | RoomInfo
  | RoomView
  | Rotated
  | RoundAccuracy
  | RoundOver
  | RoundRecord
  | RoundWanted
  | Rules
  | RulesPatch
  | RulesQuestion
  | RulesSummary
  | Said
  | Sat
  | Say
  | Season
  | SeasonRow
  | SeasonWinners
  | SeatView
  | SetSeat
  | Settings
  | SettingsPatch
  | Sit
  | SiteView
  | Skipped
  | SoloRecord
  | Stand
  | StandIn
  | Start
  | Stood
  | SwapSeats
  | Swapped
  | ToLobby
  | Transfer
  | TurningPoint
  | Update
  | Waiting
  | WatcherView
  | WentOut
  | WinCount;
export type Command =
  | Hello
  | Rename
  | Sit
  | Stand
  | Configure
  | SetSeat
  | SwapSeats
  | Remove
  | MakeHost
  | Lock
  | Start
  | ToLobby
  | Play
  | Draw
  | Pass
  | Ready
  | Pause
  | Resume
  | Leave
  | React
  | Say
  | AskHint
  | Look
  | Ping;
export type Event =
  | Dealt
  | Drew
  | Swapped
  | Rotated
  | RoundOver
  | Played
  | Passed
  | Skipped
  | LastCard
  | MissedCall
  | Levelled
  | WentOut
  | Reversed
  | Reshuffled
  | MatchOver
  | Reacted
  | Said
  | Joined
  | Sat
  | Stood
  | Left
  | Removed
  | StandIn
  | Paused
  | Resumed
  | HostChanged;
export type Message = Update | Error | Hint | Pong | Waiting | Notice;

/**
 * `GET /api/me/accuracy`: the latest rounds in which the person had a choice, oldest first.
 */
export interface Accuracies {
  rounds: RoundAccuracy[];
}
/**
 * How well a person played one round, of a game that ended at `at_ms`.
 */
export interface RoundAccuracy {
  code: string;
  round: number;
  seat: number;
  at_ms: number;
  accuracy: number;
}
/**
 * Alone against bots, on your turn: ask what Expert would do.
 */
export interface AskHint {
  t: "hint";
  /**
   * a whole number below 2^53
   */
  step: number;
  id?: number | null;
}
/**
 * A daily room's deal. `ranking` says whether this attempt counts, or else why not.
 */
export interface AttemptView {
  number: number;
  par: number;
  ranking: ("archive" | "hinted" | "late" | "ranked" | "retry") | null;
  hinted?: boolean;
}
/**
 * What goes along to another device: the body of `POST /api/transfers`, and what
 * `POST /api/transfers/{code}` answers there.
 */
export interface Belongings {
  room?: string | null;
  name?: string | null;
}
/**
 * The body of `POST /api/rooms/{code}/blocks`.
 */
export interface BlockWanted {
  person: number;
}
/**
 * `DELETE /api/me/blocks/{id}` lifts it.
 */
export interface BlockedPerson {
  id: string;
  name: string;
  at_ms: number;
}
/**
 * `GET /api/me/blocks`, newest first.
 */
export interface Blocks {
  blocks: BlockedPerson[];
}
/**
 * `GET /api/circles/{code}`. `week` is null for somebody who is not a member.
 */
export interface Circle {
  code: string;
  name: string;
  size: number;
  url: string;
  week: CircleWeek | null;
}
/**
 * What only members see. `you` and `owner` are members' ids.
 */
export interface CircleWeek {
  today: string;
  monday: string;
  you: string;
  owner: string;
  members: CircleMember[];
}
/**
 * A row of the weekly table. `days` run from Monday; `over_par` adds up the days won.
 */
export interface CircleMember {
  id: string;
  name: string | null;
  face: string | null;
  place: number;
  wins: number;
  over_par: number;
  days: (CircleDay | null)[];
}
/**
 * A ranked attempt at a daily. A win has `turns` and `par`.
 *
 * One that is `unranked` was `hinted`, or else finished after its date had closed.
 */
export interface CircleDay {
  outcome: "lost" | "playing" | "unranked" | "won";
  turns: number | null;
  par: number | null;
  hinted?: boolean;
}
/**
 * What anybody with a circle's link may know.
 */
export interface CircleSummary {
  code: string;
  name: string;
  size: number;
}
/**
 * `GET /api/me/circles`.
 */
export interface Circles {
  circles: CircleSummary[];
}
/**
 * The first frame. A token that holds a seat gets it back.
 *
 * `compact` asks for patches. A `screen`, such as a TV, watches apart from its token's person.
 * `generation` is for a client that keeps a copy of the profile, as the header of that name is.
 */
export interface Hello {
  t: "hello";
  protocol: 1;
  /**
   * 22 to 128 URL-safe characters
   */
  token: string;
  name: string;
  watch?: boolean;
  agent?: boolean;
  compact?: boolean;
  screen?: boolean;
  face?: string | null;
  generation?: string | null;
  id?: number | null;
}
/**
 * Change your name at this table, and your face if one is given.
 */
export interface Rename {
  t: "rename";
  name: string;
  face?: string | null;
  id?: number | null;
}
/**
 * Wait for a seat.
 */
export interface Sit {
  t: "sit";
  id?: number | null;
}
/**
 * Give up the seat or the wait, and watch.
 */
export interface Stand {
  t: "stand";
  id?: number | null;
}
/**
 * Host, in the lobby: change the settings given. The bots' pace can change at any time.
 */
export interface Configure {
  t: "configure";
  settings: SettingsPatch;
  id?: number | null;
}
/**
 * The settings to change. A preset first resets the rules.
 */
export interface SettingsPatch {
  preset?:
    | "basic"
    | "classic"
    | "colours"
    | "countdown"
    | "free_draw"
    | "huit_americain"
    | "hundred_and_one"
    | "mau_mau"
    | "one_draw"
    | "party_colours"
    | "pesten"
    | "prsi"
    | "short_countdown"
    | "switch"
    | "tschau_sepp";
  rules?: RulesPatch;
  seats?: number;
  bots?: "crazy" | "easy" | "expert" | "hard" | "medium" | "normal";
  bot_delay_ms?: number;
  turn_seconds?: number | null;
  private?: boolean;
  daily?: string | null;
  lesson?: ("drawing" | "eights" | "matching") | null;
  slow?: boolean;
  listed?: boolean;
  talk?: "everybody" | "off" | "players";
  rules_name?: string | null;
  here?: Companion[];
  open_hands?: boolean;
}
/**
 * The options to change. `powers` replaces the whole map.
 */
export interface RulesPatch {
  hand_size?: number | null;
  draw_limit?: number | null;
  voluntary_draw?: boolean;
  keep_drawn?: boolean;
  auto_pass?: boolean;
  reshuffle?: boolean;
  starter_eight?: "bottom" | "shuffle";
  blocked?: "fewest_cards" | "lowest_points" | "nobody";
  lead?: "first_seat" | "rotate" | "winner";
  target?: number | "by_seats" | null;
  action_cards?: boolean;
  stack_twos?: boolean;
  skip_rank?: ("J" | "Q") | null;
  multi_play?: boolean;
  no_eight_finish?: boolean;
  last_card_call?: boolean;
  powers?: {
    [k: string]: Power;
  } | null;
  pack?: 32 | 36 | 52 | 108;
  jokers?: boolean;
  packs?: number | null;
  wild_on_wild?: boolean;
  play_after_penalty?: boolean;
  finish_on?: "any" | "not_wild" | "plain";
  starter?: "acts" | "plain";
  call_penalty?: number;
  scoring?: "knockout" | "penalty" | "places" | "winner";
  countdown?: number | null;
  faces?: "colours" | "french" | "german" | "swiss";
  draw_ends_turn?: boolean;
  anticlockwise?: boolean;
  partners?: boolean;
}
/**
 * What a card does besides matching. A field that cannot apply must keep its default.
 */
export interface Power {
  wild?: boolean;
  does?: ("again" | "cancel" | "cover" | "draw" | "reverse" | "rotate" | "skip" | "swap") | null;
  cards?: number;
  answer?: "any" | "none" | "same";
  points?: number | null;
  mixes?: boolean;
  last_resort?: boolean;
  bonus?: number;
}
/**
 * Somebody who plays on the creator's device. The creator has seat 0.
 */
export interface Companion {
  seat: number;
  name: string;
  face?: string | null;
}
/**
 * Host: put a bot in another seat, or empty it, removing whoever sat there. With
 * `may_return` that person only stands up, and can ask for a seat again.
 */
export interface SetSeat {
  t: "set_seat";
  seat: number;
  bot: ("crazy" | "easy" | "expert" | "hard" | "medium" | "normal") | null;
  may_return?: boolean;
  id?: number | null;
}
/**
 * Host, in the lobby: whoever has these two seats change places, as to arrange the sides.
 */
export interface SwapSeats {
  t: "swap_seats";
  seat: number;
  with: number;
  id?: number | null;
}
/**
 * Host: remove anybody, seated or not. With `may_return` they still watch.
 */
export interface Remove {
  t: "remove";
  /**
   * a whole number below 2^53
   */
  person: number;
  may_return?: boolean;
  id?: number | null;
}
/**
 * Host: hand the hosting to a person who has a seat and is here.
 */
export interface MakeHost {
  t: "make_host";
  /**
   * a whole number below 2^53
   */
  person: number;
  id?: number | null;
}
/**
 * Host, at any time: set `private`, which keeps those present and turns newcomers away.
 */
export interface Lock {
  t: "lock";
  locked: boolean;
  id?: number | null;
}
/**
 * Host, in the lobby: deal. Empty seats get bots, or with `fill` false are dropped.
 */
export interface Start {
  t: "start";
  fill?: boolean;
  id?: number | null;
}
/**
 * Host: end the match with no result, keeping the seats.
 */
export interface ToLobby {
  t: "to_lobby";
  id?: number | null;
}
/**
 * Play `card`, then `also` (of its rank) on top of it. `call` calls "last card".
 *
 * A card that swaps hands does so with `seat`, or else with the next.
 */
export interface Play {
  t: "play";
  /**
   * a whole number below 2^53
   */
  step: number;
  /**
   * a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  card: string;
  suit?: ("C" | "D" | "H" | "S") | null;
  /**
   * Items: a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  also?: string[];
  call?: boolean;
  seat?: number | null;
  id?: number | null;
}
/**
 * Draw one card, or all that is owed.
 */
export interface Draw {
  t: "draw";
  /**
   * a whole number below 2^53
   */
  step: number;
  id?: number | null;
}
/**
 * End the turn without playing.
 */
export interface Pass {
  t: "pass";
  /**
   * a whole number below 2^53
   */
  step: number;
  id?: number | null;
}
/**
 * Ask for the deal after `round`, the one that ended.
 */
export interface Ready {
  t: "ready";
  /**
   * a whole number below 2^53
   */
  round: number;
  id?: number | null;
}
/**
 * Stop moves, bots and the clock.
 */
export interface Pause {
  t: "pause";
  id?: number | null;
}
/**
 * Restart moves, bots and the clock.
 */
export interface Resume {
  t: "resume";
  id?: number | null;
}
/**
 * Give up the seat and close the token's sockets.
 */
export interface Leave {
  t: "leave";
  id?: number | null;
}
/**
 * Show the table a reaction.
 */
export interface React {
  t: "react";
  reaction: "clap" | "heart" | "laugh" | "oops" | "think" | "wow";
  id?: number | null;
}
/**
 * Say `text` to the table, or else a set `phrase`, which each reader sees in their language.
 */
export interface Say {
  t: "say";
  text?: string | null;
  phrase?:
    ("again" | "bye" | "good_game" | "good_luck" | "hello" | "one_moment" | "sorry" | "thanks" | "well_played") | null;
  id?: number | null;
}
/**
 * On a shared device: be shown the table as this seat sees it, or with null as nobody does.
 */
export interface Look {
  t: "look";
  seat: number | null;
  id?: number | null;
}
/**
 * Ask for a pong, to find out whether the link is alive.
 */
export interface Ping {
  t: "ping";
  id?: number | null;
}
/**
 * The body of `PATCH /api/cups/{code}`. `organiser` is the id of the player who takes over.
 */
export interface CupChange {
  rounds?: number;
  organiser?: number;
}
/**
 * The body that joins a cup, or renames one of its players.
 */
export interface CupEntry {
  name: string;
}
/**
 * `table` is the number of their table in this round, from 1. `gone`: they have left.
 */
export interface CupStanding {
  id: number;
  place: number;
  name: string;
  points: number;
  played: number;
  wins: number;
  opponents: number;
  table: number | null;
  gone: boolean;
}
export interface CupTable {
  number: number;
  code: string;
  playing: boolean;
}
/**
 * `GET /api/cups/{code}`. `round` is 0 before the first. `you` is the caller's id, `table` the
 * code of their room in this round, and `playing` counts the tables that have yet to finish.
 * `removed`: the organiser has removed the caller.
 */
export interface CupView {
  code: string;
  url: string;
  name: string;
  version: number;
  preset:
    | "basic"
    | "classic"
    | "colours"
    | "countdown"
    | "free_draw"
    | "huit_americain"
    | "hundred_and_one"
    | "mau_mau"
    | "one_draw"
    | "party_colours"
    | "pesten"
    | "prsi"
    | "short_countdown"
    | "switch"
    | "tschau_sepp";
  rules: Rules;
  powers: {
    [k: string]: Power;
  };
  seats: number;
  turn_seconds: number | null;
  rounds: number;
  round: number;
  phase: "between" | "over" | "playing";
  players: number;
  playing: number;
  organising: boolean;
  you: number | null;
  removed: boolean;
  table: string | null;
  standings: CupStanding[];
  tables: CupTable[];
}
/**
 * Every option of the rules. The defaults are the classic preset.
 */
export interface Rules {
  hand_size: number | null;
  draw_limit: number | null;
  voluntary_draw: boolean;
  keep_drawn: boolean;
  auto_pass: boolean;
  reshuffle: boolean;
  starter_eight: "bottom" | "shuffle";
  blocked: "fewest_cards" | "lowest_points" | "nobody";
  lead: "first_seat" | "rotate" | "winner";
  target: number | "by_seats" | null;
  action_cards: boolean;
  stack_twos: boolean;
  skip_rank: ("J" | "Q") | null;
  multi_play: boolean;
  no_eight_finish: boolean;
  last_card_call: boolean;
  powers: {
    [k: string]: Power;
  } | null;
  pack: 32 | 36 | 52 | 108;
  jokers: boolean;
  packs: number | null;
  wild_on_wild: boolean;
  play_after_penalty: boolean;
  finish_on: "any" | "not_wild" | "plain";
  starter: "acts" | "plain";
  call_penalty: number;
  scoring: "knockout" | "penalty" | "places" | "winner";
  countdown: number | null;
  faces: "colours" | "french" | "german" | "swiss";
  draw_ends_turn: boolean;
  anticlockwise: boolean;
  partners: boolean;
}
/**
 * The body of `POST /api/cups`. A round is one deal, unless `rules` gives a `target`.
 */
export interface CupWanted {
  name: string;
  seats: number;
  rounds: number;
  preset?:
    | "basic"
    | "classic"
    | "colours"
    | "countdown"
    | "free_draw"
    | "huit_americain"
    | "hundred_and_one"
    | "mau_mau"
    | "one_draw"
    | "party_colours"
    | "pesten"
    | "prsi"
    | "short_countdown"
    | "switch"
    | "tschau_sepp";
  rules?: RulesPatch;
  turn_seconds?: number | null;
}
/**
 * `GET /api/daily/{date}`. `seed` and the lines are null until the next date has ended.
 *
 * `fair_line` wins without seeing a hidden card. A deal that an older release chose has none.
 */
export interface Daily {
  date: string;
  number: number;
  par: number;
  players: number;
  won: number;
  histogram: WinCount[];
  next_deal_ms: number;
  seed: string | null;
  par_line: (Play | Draw | Pass)[] | null;
  fair_line: (Play | Draw | Pass)[] | null;
}
/**
 * How many ranked attempts won in so many turns.
 */
export interface WinCount {
  turns: number;
  players: number;
}
/**
 * `GET /api/me/dailies`: the token's results, oldest first.
 */
export interface DailyHistory {
  today: string;
  streak: number;
  best_streak: number;
  best_ever: number | null;
  results: DailyResult[];
}
/**
 * One person's date.
 *
 * `ranked` and `turns` describe the first attempt, if it was dealt on the date. `best` is the
 * fewest turns of any win. `solved`: won on an attempt dealt that day, so it is in the streak.
 * `room` is the code of the first attempt's room, for as long as that is sure to be kept. That
 * attempt may be `unfinished`, and may have been `hinted`. A date with only losses is listed.
 * `best_ranking` and `best_hinted` describe the attempt that took `best`, where that was noted.
 */
export interface DailyResult {
  date: string;
  ranked: ("lost" | "playing" | "unranked" | "won") | null;
  turns: number | null;
  best: number | null;
  solved: boolean;
  room: string | null;
  unfinished?: boolean;
  hinted?: boolean;
  best_ranking?: ("archive" | "hinted" | "late" | "ranked" | "retry") | null;
  best_hinted?: boolean;
}
/**
 * A round began. `commitment` is the hex SHA-256 of its seed.
 */
export interface Dealt {
  e: "dealt";
  round: number;
  lead: number;
  /**
   * a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  top: string;
  /**
   * Items: a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  hand: string[];
  commitment: string;
}
/**
 * Only the seat that drew is told `cards`. `penalty`: any cards but one drawn by choice.
 */
export interface Drew {
  e: "drew";
  seat: number;
  count: number;
  penalty: boolean;
  cards?: string[] | null;
  auto?: boolean;
}
/**
 * A refused command. But for `unavailable`, nothing has changed.
 */
export interface Error {
  t: "error";
  code:
    | "bad_message"
    | "bad_token"
    | "forbidden"
    | "illegal_move"
    | "not_found"
    | "not_host"
    | "not_seated"
    | "not_your_turn"
    | "rate_limited"
    | "stale"
    | "too_large"
    | "unavailable"
    | "wrong_phase";
  message: string;
  id?: number | null;
  cause?: string | null;
  values?: {
    [k: string]: string | number | string[];
  } | null;
}
/**
 * Two hands changed places. Each of the two seats is told its new `hand`.
 */
export interface Swapped {
  e: "swapped";
  seat: number;
  with: number;
  hand?: string[] | null;
}
/**
 * Every hand in play moved one seat in `direction`. Each seat is told its new `hand`.
 */
export interface Rotated {
  e: "rotated";
  direction: number;
  hand?: string[] | null;
}
/**
 * `seed` is hex, and null in a daily that others may still be ranked on.
 *
 * Where hands count against their holders, `points` is 0 and `penalties` has what each seat adds
 * to its score. With partners or places, `gains` has. `places` lists the seats as they finished.
 */
export interface RoundOver {
  e: "round_over";
  winner: number | null;
  reason: "blocked" | "out";
  points: number;
  hands: string[][];
  turns: number[];
  seed: string | null;
  penalties?: number[] | null;
  gains?: number[] | null;
  places?: number[] | null;
}
/**
 * `suit` is the active suit after it, and `wild` whether it was played as a wild card.
 *
 * `also` marks a card played with the one before.
 */
export interface Played {
  e: "played";
  seat: number;
  /**
   * a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  card: string;
  suit: "C" | "D" | "H" | "S";
  wild: boolean;
  auto?: boolean;
  also?: boolean;
}
/**
 * The seat ended its turn without playing.
 */
export interface Passed {
  e: "passed";
  seat: number;
  auto?: boolean;
}
/**
 * The seat lost its turn.
 */
export interface Skipped {
  e: "skipped";
  seat: number;
}
/**
 * The seat has one card left.
 */
export interface LastCard {
  e: "last_card";
  seat: number;
}
/**
 * The seat went down to one card without calling it; its penalty follows.
 */
export interface MissedCall {
  e: "missed_call";
  seat: number;
}
/**
 * In Countdown, the seat went out and down to `level`; the draw of its new hand follows.
 */
export interface Levelled {
  e: "levelled";
  seat: number;
  level: number;
}
/**
 * Playing for places, the seat has finished and the others play on. The first `place` is 1.
 */
export interface WentOut {
  e: "went_out";
  seat: number;
  place: number;
}
/**
 * Play now goes up the seat numbers (1) or down them (-1).
 */
export interface Reversed {
  e: "reversed";
  direction: number;
}
/**
 * `count` discards became the stock.
 */
export interface Reshuffled {
  e: "reshuffled";
  count: number;
}
/**
 * The match ended, with no winner if it was one drawn round. Partners win with `winner`.
 */
export interface MatchOver {
  e: "match_over";
  winner: number | null;
}
/**
 * `seat` is null for a watcher. It is no game event, so a sync does not repeat it.
 */
export interface Reacted {
  e: "reacted";
  seat: number | null;
  name: string;
  reaction: "clap" | "heart" | "laugh" | "oops" | "think" | "wow";
  person?: number | null;
}
/**
 * A line of table talk. If it is a set `phrase`, `text` is that in English.
 */
export interface Said {
  e: "said";
  person: number;
  name: string;
  seat: number | null;
  text: string;
  phrase?:
    ("again" | "bye" | "good_game" | "good_luck" | "hello" | "one_moment" | "sorry" | "thanks" | "well_played") | null;
}
/**
 * Somebody came to the table. A reconnect is no event.
 */
export interface Joined {
  e: "joined";
  person: number;
  name: string;
  seat: number | null;
  why: "to_play" | "to_watch";
}
/**
 * Somebody took a free seat or a bot's, or `returned` to their own.
 */
export interface Sat {
  e: "sat";
  person: number;
  name: string;
  seat: number | null;
  why: "free" | "returned";
}
/**
 * Somebody `chose` to watch, or lost their seat by being `away`. At a public table they may
 * also have `timed_out` twice in a row, or been `not_ready` for the next match.
 */
export interface Stood {
  e: "stood";
  person: number;
  name: string;
  seat: number | null;
  why: "away" | "chose" | "not_ready" | "timed_out";
}
/**
 * Somebody `chose` to leave, or their device `switched` to being another person.
 */
export interface Left {
  e: "left";
  person: number;
  name: string;
  seat: number | null;
  why: "chose" | "switched";
}
/**
 * `by` is the host's name, or null for the operator. With `may_return` they still watch.
 */
export interface Removed {
  e: "removed";
  person: number;
  name: string;
  seat: number | null;
  by: string | null;
  may_return: boolean;
}
/**
 * A stand-in began as the person is `away`, or stopped as they `returned`.
 */
export interface StandIn {
  e: "stand_in";
  person: number;
  name: string;
  seat: number | null;
  why: "away" | "returned";
}
/**
 * This person paused the game.
 */
export interface Paused {
  e: "paused";
  person: number;
  name: string;
  seat: number | null;
}
/**
 * This person ended the pause.
 */
export interface Resumed {
  e: "resumed";
  person: number;
  name: string;
  seat: number | null;
}
/**
 * This person is now the host. They were `chosen` or have `returned`, or else the last host
 * `left`, is `away`, is `watching` or is a `program`.
 */
export interface HostChanged {
  e: "host_changed";
  person: number;
  name: string;
  seat: number | null;
  why: "away" | "chosen" | "left" | "program" | "returned" | "watching";
}
/**
 * A match's result. `players` and `scores` go by seat, and `round` is its last.
 *
 * `rules` holds only the options that differ from the preset's. `rounds` are those whose
 * replays can be opened now, and `replay` says that the last is. `left` are the seats that their
 * people left to a bot. A daily has its date in `daily`, and its attempt's `ranking`; its replay
 * is `sealed` until that date has closed.
 */
export interface FinishedGame {
  code: string;
  kind: string;
  round: number;
  at_ms: number;
  preset: string;
  rules: {};
  rules_name: string | null;
  players: Opponent[];
  scores: number[];
  you: number;
  winner: number | null;
  outcome: "draw" | "loss" | "win";
  rounds: number[];
  left: number[];
  daily: string | null;
  ranking: ("archive" | "hinted" | "late" | "ranked" | "retry") | null;
  sealed: boolean;
  replay: boolean;
  offline: boolean;
}
/**
 * A seat of a listed game. A person has an `id`, and a `name` while the server knows them.
 */
export interface Opponent {
  id?: string | null;
  name?: string | null;
  face?: string | null;
  bot?: ("crazy" | "easy" | "expert" | "hard" | "medium" | "normal") | null;
}
/**
 * `GET /api/me/form`: the latest results, oldest first, and the most frequent rivals.
 */
export interface Form {
  games: FormPoint[];
  rivals: Rival[];
}
/**
 * One game on the chart of form.
 */
export interface FormPoint {
  at_ms: number;
  outcome: "draw" | "loss" | "win";
}
/**
 * Games at friends' tables with one person: how many the asker won, and how many they did.
 */
export interface Rival {
  player: Opponent;
  games: number;
  wins: number;
  losses: number;
}
/**
 * The table after the deal or a move. Its `events` show every drawn card.
 */
export interface Frame {
  events: (
    | Dealt
    | Drew
    | Swapped
    | Rotated
    | RoundOver
    | Played
    | Passed
    | Skipped
    | LastCard
    | MissedCall
    | Levelled
    | WentOut
    | Reversed
    | Reshuffled
    | MatchOver
    | Reacted
    | Said
    | Joined
    | Sat
    | Stood
    | Left
    | Removed
    | StandIn
    | Paused
    | Resumed
    | HostChanged
  )[];
  hands: string[][];
  /**
   * a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  top: string;
  suit: "C" | "D" | "H" | "S";
  stock: number;
  turn: number | null;
  direction: number;
  owed: number;
  turns: number[];
  levels?: number[] | null;
  covering?: boolean;
  halted?: boolean;
  out?: number[];
}
/**
 * Enough to name a game by. `house_rules`: more than its `target` differs from the preset.
 */
export interface GameTitle {
  preset:
    | "basic"
    | "classic"
    | "colours"
    | "countdown"
    | "free_draw"
    | "huit_americain"
    | "hundred_and_one"
    | "mau_mau"
    | "one_draw"
    | "party_colours"
    | "pesten"
    | "prsi"
    | "short_countdown"
    | "switch"
    | "tschau_sepp";
  house_rules: boolean;
  rules_name: string | null;
}
/**
 * One seat's whole view. `owed`: cards that the seat on turn must answer or take.
 *
 * `levels`, in Countdown, go by seat. The rank of a level is wild for that seat: the ace at 1.
 * The seat on turn may be `covering` its own card, or `halted` by a skip that it can pass on.
 * The seats in `out` take no more turns: they have finished, in that order, or are knocked out.
 */
export interface GameView {
  step: number;
  phase: "match_over" | "playing" | "round_over";
  match: number;
  round: number;
  turn: number | null;
  direction: number;
  /**
   * a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  top: string;
  suit: "C" | "D" | "H" | "S";
  stock: number;
  counts: number[];
  scores: number[];
  turns: number[];
  /**
   * Items: a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  hand: string[];
  legal: Legal | null;
  drawn?: number;
  owed?: number;
  paused?: boolean;
  clock_ms?: number | null;
  result?: Result | null;
  levels?: number[] | null;
  covering?: boolean;
  halted?: boolean;
  out?: number[];
}
/**
 * The moves open to the seat on turn.
 *
 * Any cards of one of the `groups` may be played together, led by one that is in `play`.
 * With `call`, a play that leaves one card must say so or pay for it.
 * `wild` lists those of `play` that are wild, `swap` those that name a seat, and `cover` those
 * on which their player must play again.
 */
export interface Legal {
  /**
   * Items: a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  play: string[];
  draw: boolean;
  pass: boolean;
  /**
   * Items: a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  wild: string[];
  groups?: string[][];
  call?: boolean;
  /**
   * Items: a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  swap?: string[];
  /**
   * Items: a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  cover?: string[];
}
/**
 * The fields of `round_over`, and who won the match if it is over.
 *
 * `names` and `players` say who had each seat when the round ended. `against` is the level of the
 * bots, if the match counts in its one person's record against the computer.
 * Under knockout scoring, this round put `knocked_out` out of the match and `reset` back to 0.
 */
export interface Result {
  winner: number | null;
  reason: "blocked" | "out";
  points: number;
  hands: string[][];
  turns: number[];
  seed: string | null;
  match_winner: number | null;
  names: string[];
  players: ("agent" | "crazy" | "easy" | "expert" | "hard" | "medium" | "normal" | "person" | "stand_in")[];
  against?: ("crazy" | "easy" | "expert" | "hard" | "medium" | "normal") | null;
  penalties?: number[] | null;
  gains?: number[] | null;
  places?: number[] | null;
  knocked_out?: number[];
  reset?: number[];
}
/**
 * `GET /api/me/games`, newest first. `next` is the `before` of the page after this.
 */
export interface Games {
  open: OpenGame[];
  finished: FinishedGame[];
  next: string | null;
}
/**
 * A table at which the person has something to come back to. `players` are the others.
 *
 * `clock_ms` is the time left for their move. `at_ms` is 0 if it is not known.
 */
export interface OpenGame {
  code: string;
  kind: string;
  your_turn: boolean;
  dealt: boolean;
  slow: boolean;
  at_ms: number;
  players: Opponent[];
  state: "deal" | "gathering" | "in_line" | "move" | "paused" | "rematch" | "result" | "waiting";
  clock_ms: number | null;
  paused_by: string | null;
  game: GameTitle;
}
/**
 * After so many events of a round, `name` `left` a seat to `bot`, or else took it from them.
 */
export interface HandoverView {
  number: number;
  round: number;
  after: number;
  seat: number;
  name: string;
  bot: string;
  left: boolean;
}
/**
 * What strangers see in place of that name, or null if they see the name itself.
 */
export interface HiddenName {
  shown: string | null;
}
/**
 * A move that can be sent back as it is, and why.
 */
export interface Hint {
  t: "hint";
  move: Play | Draw | Pass;
  reason: string;
  cause?: string | null;
  values?: {
    [k: string]: string | number | string[];
  } | null;
}
/**
 * A table or a cup of one's `circle`, or with none a cup that one is in. Cups have a `name`.
 */
export interface Invitation {
  kind: "cup" | "table";
  code: string;
  name: string | null;
  circle: string | null;
  game: GameTitle;
  at_ms: number;
}
/**
 * `GET /api/me/invitations`, with the latest first.
 */
export interface Invitations {
  invitations: Invitation[];
}
/**
 * `GET /api/rooms/{code}/invite`: a link that other devices can reach.
 */
export interface Invite {
  url: string;
}
/**
 * Seeing only what `seat` saw, Expert would have made `move` and not the one of `frame`.
 */
export interface Mark {
  frame: number;
  seat: number;
  move: Play | Draw | Pass;
  reason: string;
  cause?: string | null;
  values?: {
    [k: string]: string | number | string[];
  } | null;
}
/**
 * The body of `POST /api/matches`.
 */
export interface MatchWanted {
  preset?:
    | "basic"
    | "classic"
    | "colours"
    | "countdown"
    | "free_draw"
    | "huit_americain"
    | "hundred_and_one"
    | "mau_mau"
    | "one_draw"
    | "party_colours"
    | "pesten"
    | "prsi"
    | "short_countdown"
    | "switch"
    | "tschau_sepp";
  seats?: number;
}
/**
 * `v` rises by 1, except in a sync, which replaces all that the client knew, and has the
 * last few lines of `talk`.
 */
export interface Update {
  t: "update";
  v: number;
  events: Event[];
  game: GameView | null;
  room?: RoomView | null;
  sync?: boolean;
  build?: string | null;
  talk?: Said[];
}
/**
 * `tally` is each seat's match wins this evening.
 *
 * About you: `person` is your number, `waiting` says that you are in line and `waits_for` why, and
 * `may_start_afresh` that you may send `to_lobby`. `away` names the players while none of them is
 * here. `hints`: they may be asked for. `last_round`: in a slow room, the result before this deal.
 * Such a room also has the `last_scores` after it, and counts the `lines_said` in its talk.
 * `handovers`: of this round and the last. `owner` is the number of whoever made the table.
 * `renamed`: your name is one that the site's operator has imposed.
 * `powers` is the table in force, whichever options it came from, with `points` filled in.
 * `voice` is what you may say now. `deal_in_ms`: a public table's wait for more people.
 * `cup` is the code of the cup that the table is in.
 */
export interface RoomView {
  code: string;
  host: number | null;
  you: number | null;
  seats: (SeatView | null)[];
  watchers: WatcherView[];
  settings: Settings;
  tally: number[];
  kind: "cup" | "daily" | "friends" | "lesson" | "practice" | "public" | "puzzle" | "solo" | "together";
  phase: "lobby" | "match_over" | "playing" | "round_over";
  person: number;
  powers: {
    [k: string]: Power;
  };
  waiting?: boolean;
  attempt?: AttemptView | null;
  host_name?: string | null;
  paused_by?: string | null;
  away?: string[];
  hints?: boolean;
  last_round?: Result | null;
  last_scores?: number[];
  lines_said?: number;
  handovers?: HandoverView[];
  owner?: number | null;
  renamed?: boolean;
  hosting?: boolean;
  waits_for?: ("deal" | "players" | "seat") | null;
  may_start_afresh?: boolean;
  voice?: "nothing" | "phrases" | "reactions" | "text";
  deal_in_ms?: number | null;
  cup?: string | null;
}
/**
 * `bot` is null for a person, whose number is `person`. `autoplay`: a stand-in is playing.
 *
 * Somebody on the creator's device has no number. `hand` is there with `open_hands`.
 */
export interface SeatView {
  name: string;
  bot: ("crazy" | "easy" | "expert" | "hard" | "medium" | "normal") | null;
  agent: boolean;
  connected: boolean;
  autoplay: boolean;
  ready: boolean;
  person?: number | null;
  face?: string | null;
  hand?: string[] | null;
}
/**
 * `waiting`: wants a seat. `screen`: is a TV or the like.
 */
export interface WatcherView {
  name: string;
  waiting: boolean;
  person: number;
  screen?: boolean;
}
/**
 * Every setting of a room.
 */
export interface Settings {
  preset:
    | "basic"
    | "classic"
    | "colours"
    | "countdown"
    | "free_draw"
    | "huit_americain"
    | "hundred_and_one"
    | "mau_mau"
    | "one_draw"
    | "party_colours"
    | "pesten"
    | "prsi"
    | "short_countdown"
    | "switch"
    | "tschau_sepp";
  rules: Rules;
  seats: number;
  bots: "crazy" | "easy" | "expert" | "hard" | "medium" | "normal";
  bot_delay_ms: number;
  turn_seconds: number | null;
  private: boolean;
  daily: string | null;
  lesson: ("drawing" | "eights" | "matching") | null;
  slow: boolean;
  listed: boolean;
  talk: "everybody" | "off" | "players";
  rules_name: string | null;
  here: Companion[];
  open_hands: boolean;
}
/**
 * The answer to a ping.
 */
export interface Pong {
  t: "pong";
}
/**
 * The game cannot be stored for now, so nothing moves. A sync ends the wait.
 */
export interface Waiting {
  t: "waiting";
}
/**
 * The operator's words to all players, or null when they are taken down.
 */
export interface Notice {
  t: "notice";
  text: string | null;
}
/**
 * `GET /api/ratings`, best first. `month` is YYYY-MM in UTC.
 */
export interface MonthlyTable {
  month: string;
  players: RatedPlayer[];
}
/**
 * A row of the monthly table.
 */
export interface RatedPlayer {
  name: string;
  rating: number;
  uncertainty: number;
  you: boolean;
}
/**
 * `POST /api/me/games`: a match that a browser dealt. `rounds` are its last, oldest first.
 */
export interface OfflineGame {
  code: string;
  match: number;
  kind: "solo" | "together";
  at_ms: number;
  settings: Settings;
  players: ("agent" | "crazy" | "easy" | "expert" | "hard" | "medium" | "normal" | "person" | "stand_in")[];
  you: number;
  /**
   * Items: a whole number below 2^53
   */
  scores: number[];
  winner: number | null;
  against: ("crazy" | "easy" | "expert" | "hard" | "medium" | "normal") | null;
  /**
   * @minItems 1
   */
  rounds: [RoundRecord, ...RoundRecord[]];
}
/**
 * `GET /api/rooms/{code}/rounds/{n}`. `names` and `hands`, as dealt, go by seat.
 *
 * A seat that has been knocked out of the match has an empty hand.
 */
export interface RoundRecord {
  format: "crazy-eights-round";
  version: 1 | 2 | 3;
  /**
   * a whole number below 2^53
   */
  round: number;
  /**
   * @minItems 2
   */
  names: [string, string, ...string[]];
  rules: Rules;
  /**
   * 64 lower-case hex digits
   */
  commitment: string;
  /**
   * 64 lower-case hex digits
   */
  seed: string;
  lead: number;
  hands: string[][];
  /**
   * a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  starter: string;
  moves: RecordedMove[];
  result: RecordedResult;
}
/**
 * `cards` were played or drawn. `suit` followed a wild card. `auto`: made by the stand-in
 * or the clock. A pass that the rules made for the seat is listed like any other.
 */
export interface RecordedMove {
  seat: number;
  move: "draw" | "pass" | "play";
  /**
   * Items: a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  cards?: string[];
  suit?: ("C" | "D" | "H" | "S") | null;
  missed_call?: boolean;
  auto?: boolean;
  swap_with?: number | null;
}
/**
 * How the round ended, and the cards left in each hand.
 */
export interface RecordedResult {
  winner: number | null;
  reason: "blocked" | "out";
  /**
   * a whole number below 2^53
   */
  points: number;
  hands: string[][];
  /**
   * Items: a whole number below 2^53
   */
  turns: number[];
  penalties?: number[] | null;
  gains?: number[] | null;
  places?: number[] | null;
}
/**
 * `GET /api/offline?lang=`. `files` include the `worker`, the `rules` and all in `runtime`.
 */
export interface OfflinePack {
  id: string;
  files: string[];
  worker: string;
  runtime: string;
  rules: string;
  download_bytes: number;
  stored_bytes: number;
}
/**
 * `free` counts empty seats and bots' seats. While `playing`, a newcomer waits for a deal.
 */
export interface OpenTable {
  code: string;
  host: string;
  preset:
    | "basic"
    | "classic"
    | "colours"
    | "countdown"
    | "free_draw"
    | "huit_americain"
    | "hundred_and_one"
    | "mau_mau"
    | "one_draw"
    | "party_colours"
    | "pesten"
    | "prsi"
    | "short_countdown"
    | "switch"
    | "tschau_sepp";
  rules: Rules;
  rules_name: string | null;
  seats: number;
  free: number;
  playing: boolean;
}
/**
 * `GET /api/tables`. Send `next` as `?after=` for the page that follows.
 */
export interface OpenTables {
  tables: OpenTable[];
  next: string | null;
}
/**
 * `GET /api/me/ban`, which is a 404 for somebody who is not banned.
 */
export interface OwnBan {
  why: "name" | "other" | "stalling" | "talk";
  until_ms: number;
}
/**
 * `place` and `points` are null for an organiser who does not play.
 */
export interface OwnCup {
  code: string;
  name: string;
  at_ms: number;
  phase: "between" | "over" | "playing";
  round: number;
  rounds: number;
  players: number;
  organising: boolean;
  place: number | null;
  points: number | null;
}
/**
 * `GET /api/me/cups`, with the latest first.
 */
export interface OwnCups {
  cups: OwnCup[];
}
/**
 * `GET /api/me/rating`. `history` is oldest first. `listed`: shown in the monthly table.
 */
export interface OwnRating {
  rating: number;
  uncertainty: number;
  matches: number;
  listed: boolean;
  history: RatingPoint[];
}
/**
 * A rating as it stood after one match, which is named as CODE:NUMBER.
 */
export interface RatingPoint {
  match: string;
  at_ms: number;
  rating: number;
  uncertainty: number;
}
/**
 * An update for a socket that asked for `compact` ones. `patches.py` makes it whole.
 *
 * `patch` is to `game` and `room_patch` to `room`. `seat_patches` are to `room.seats`, by seat.
 */
export interface PatchUpdate {
  t: "update";
  v: number;
  events: Event[];
  patch: {};
  room_patch?: {} | null;
  seat_patches?: {}[] | null;
}
/**
 * `POST /api/rooms/{code}/rounds/{n}/practice`: make the replay's move `frame` again.
 */
export interface PracticeWanted {
  /**
   * a whole number below 2^53
   */
  frame: number;
}
/**
 * Why a request was refused.
 */
export interface Problem {
  code:
    | "bad_message"
    | "bad_token"
    | "forbidden"
    | "illegal_move"
    | "not_found"
    | "not_host"
    | "not_seated"
    | "not_your_turn"
    | "rate_limited"
    | "stale"
    | "too_large"
    | "unavailable"
    | "wrong_phase";
  message: string;
  cause?: string | null;
  values?: {
    [k: string]: string | number | string[];
  } | null;
}
/**
 * `GET /api/me`. `preferences` is the client's own data, by topic; the server reads none.
 *
 * `id` is public, and changes when a device becomes another person. `signed_out`: this token was
 * signed out of a person, or they were deleted, and it now stands for a new one. `version`
 * rises with each `PATCH`.
 */
export interface Profile {
  id: string;
  name: string | null;
  face: string | null;
  preferences: {};
  records: number;
  games: number;
  devices: number;
  has_phrase: boolean;
  signed_out: boolean;
  version: number;
}
/**
 * The body of `POST /api/me/public-name`: a name as it was typed.
 */
export interface PublicName {
  name: string;
}
/**
 * `GET /api/push`: the deployment's public VAPID key, as `applicationServerKey`.
 */
export interface PushKey {
  key: string;
}
/**
 * Go out within `turns` of your own, or let nobody go out until seat `rival` has had so many.
 *
 * `grade` runs from 1, the easiest, to 5. `number` counts within the grade.
 */
export interface PuzzleInfo {
  id: string;
  grade: number;
  number: number;
  preset:
    | "basic"
    | "classic"
    | "colours"
    | "countdown"
    | "free_draw"
    | "huit_americain"
    | "hundred_and_one"
    | "mau_mau"
    | "one_draw"
    | "party_colours"
    | "pesten"
    | "prsi"
    | "short_countdown"
    | "switch"
    | "tschau_sepp";
  goal: "go_out" | "stop_them";
  turns: number;
  rival: number;
}
/**
 * What comes of some moves. `best` is a next move that forces the goal, if there is one.
 */
export interface PuzzleLine {
  puzzle: PuzzleInfo;
  room: RoomView;
  stages: PuzzleStage[];
  best: (Play | Draw | Pass) | null;
}
/**
 * The table at the start or after anybody's move. `unseen` lie in other hands or the stock.
 */
export interface PuzzleStage {
  events: (
    | Dealt
    | Drew
    | Swapped
    | Rotated
    | RoundOver
    | Played
    | Passed
    | Skipped
    | LastCard
    | MissedCall
    | Levelled
    | WentOut
    | Reversed
    | Reshuffled
    | MatchOver
    | Reacted
    | Said
    | Joined
    | Sat
    | Stood
    | Left
    | Removed
    | StandIn
    | Paused
    | Resumed
    | HostChanged
  )[];
  game: GameView;
  /**
   * Items: a card: rank A23456789TJQK, then suit CDHS, such as 8H; or a joker, XR or XB
   */
  unseen: string[];
  turns_left: number;
  standing: "failed" | "open" | "slipped" | "solved";
}
/**
 * `POST /api/puzzles/{id}`: all the player's moves so far.
 */
export interface PuzzleMoves {
  moves?: (Play | Draw | Pass)[];
}
/**
 * `GET /api/puzzles`, easiest first.
 */
export interface Puzzles {
  puzzles: PuzzleInfo[];
}
/**
 * The body of `PUT /api/me/rating`.
 */
export interface RatingChoice {
  listed: boolean;
}
/**
 * `GET /api/me/records`, oldest first.
 */
export interface Records {
  games: SoloRecord[];
}
/**
 * A finished game against the computer. `at` is in milliseconds since 1970.
 */
export interface SoloRecord {
  id: string;
  /**
   * a whole number below 2^53
   */
  at: number;
  level: "crazy" | "easy" | "expert" | "hard" | "medium" | "normal";
  opponents: number;
  outcome: "draw" | "loss" | "win";
}
/**
 * How many of the offered games were new.
 */
export interface RecordsAdded {
  added: number;
}
/**
 * What `POST /api/me/recovery` answers, and the body of `POST /api/recoveries`.
 */
export interface Recovery {
  phrase: string;
}
/**
 * The body of every 4xx and 503 answer.
 */
export interface Refused {
  error: Problem;
}
/**
 * `GET /api/rooms/{code}/rounds/{n}/replay`, and `GET /api/daily/{date}/replay` for par.
 */
export interface Replay {
  round: number;
  names: string[];
  commitment: string;
  seed: string;
  frames: Frame[];
  marks: Mark[];
  rules: Rules;
  powers: {
    [k: string]: Power;
  };
}
/**
 * The body of `POST /api/rooms/{code}/reports`. `name` is the one that the reporter saw.
 */
export interface ReportWanted {
  person: number;
  reason?: "name" | "other" | "stalling" | "talk";
  name?: string | null;
}
/**
 * `POST /api/restore`: the token that the cookie stands for, if there is a good cookie.
 */
export interface Restored {
  token: string | null;
}
/**
 * `GET /api/rooms/{code}/rounds/{n}/review`. It holds no card that `seat` was not shown.
 *
 * `accuracy`, from 0 to 100, is how well its `choices` were made, and null if it had none.
 */
export interface Review {
  round: number;
  seat: number;
  names: string[];
  rules: Rules;
  powers: {
    [k: string]: Power;
  };
  choices: number;
  accuracy: number | null;
  verdict: "cards" | "choices" | "unclear" | "undecided" | "won";
  turning_points: TurningPoint[];
}
/**
 * The replay's move `frame`, and a better one. `game` and `events` are what the seat had seen.
 *
 * The chances of winning after each move are estimates in percent, and `margin` is half the width
 * of the 95% interval of their difference. `reason`, `cause` and `values` are as in a hint.
 */
export interface TurningPoint {
  frame: number;
  game: GameView;
  events: (
    | Dealt
    | Drew
    | Swapped
    | Rotated
    | RoundOver
    | Played
    | Passed
    | Skipped
    | LastCard
    | MissedCall
    | Levelled
    | WentOut
    | Reversed
    | Reshuffled
    | MatchOver
    | Reacted
    | Said
    | Joined
    | Sat
    | Stood
    | Left
    | Removed
    | StandIn
    | Paused
    | Resumed
    | HostChanged
  )[];
  played: Play | Draw | Pass;
  better: Play | Draw | Pass;
  played_chance: number;
  better_chance: number;
  margin: number;
  reason: string;
  cause: string;
  values?: {
    [k: string]: string | number | string[];
  } | null;
}
/**
 * The answer to `POST /api/rooms`.
 */
export interface RoomCreated {
  code: string;
}
/**
 * `GET /api/rooms/{code}`. `yours`: the token made the room, or is at its table.
 *
 * `private`: newcomers are turned away, from its replays too.
 */
export interface RoomInfo {
  code: string;
  kind: "cup" | "daily" | "friends" | "lesson" | "practice" | "public" | "puzzle" | "solo" | "together";
  phase: "lobby" | "match_over" | "playing" | "round_over";
  yours: boolean;
  private: boolean;
  game: GameTitle;
}
export interface RoundWanted {
  round: number;
}
/**
 * The body of `POST /api/rules`: a preset, what to change in it, and the size of the table.
 */
export interface RulesQuestion {
  preset?:
    | "basic"
    | "classic"
    | "colours"
    | "countdown"
    | "free_draw"
    | "huit_americain"
    | "hundred_and_one"
    | "mau_mau"
    | "one_draw"
    | "party_colours"
    | "pesten"
    | "prsi"
    | "short_countdown"
    | "switch"
    | "tschau_sepp";
  rules?: RulesPatch;
  seats?: number;
}
/**
 * Every option, the table of powers in force, and the deal that they come to.
 *
 * The answer to `POST /api/rules`. `GET /api/presets` maps each preset to one, for four seats.
 */
export interface RulesSummary {
  rules: Rules;
  powers: {
    [k: string]: Power;
  };
  hand_size: number;
  packs: number;
}
/**
 * `GET /api/circles/{code}/season`: this month's table, and earlier winners, latest first.
 */
export interface Season {
  month: string;
  standings: SeasonRow[];
  winners: SeasonWinners[];
}
/**
 * `name` is null for somebody who has been deleted.
 */
export interface SeasonRow {
  place: number;
  name: string | null;
  wins: number;
  played: number;
  you: boolean;
}
export interface SeasonWinners {
  month: string;
  names: (string | null)[];
}
/**
 * `GET /api/site`. `name` is null unless the operator chose one. `playing` counts the people
 * in a seat now, at any kind of table.
 */
export interface SiteView {
  name: string | null;
  contact: string | null;
  public_play: boolean;
  playing: number;
  notice: string | null;
}
/**
 * A one-time code, a link that carries it, and the seconds for which it is good.
 */
export interface Transfer {
  code: string;
  url: string;
  seconds: number;
}

const CLASSIC: Rules = {
  "hand_size": null,
  "draw_limit": 3,
  "voluntary_draw": false,
  "keep_drawn": false,
  "auto_pass": true,
  "reshuffle": true,
  "starter_eight": "shuffle",
  "blocked": "nobody",
  "lead": "first_seat",
  "target": 100,
  "action_cards": false,
  "stack_twos": false,
  "skip_rank": null,
  "multi_play": false,
  "no_eight_finish": false,
  "last_card_call": false,
  "powers": null,
  "pack": 52,
  "jokers": false,
  "packs": null,
  "wild_on_wild": true,
  "play_after_penalty": false,
  "finish_on": "any",
  "starter": "acts",
  "call_penalty": 2,
  "scoring": "winner",
  "countdown": null,
  "faces": "french",
  "draw_ends_turn": false,
  "anticlockwise": false,
  "partners": false
};

export const PRESETS: Record<Settings["preset"], Rules> = {
  classic: { ...CLASSIC },
  free_draw: { ...CLASSIC, "draw_limit":null,"voluntary_draw":true,"blocked":"lowest_points","lead":"rotate","target":"by_seats" },
  basic: { ...CLASSIC, "hand_size":5,"draw_limit":null,"auto_pass":false,"reshuffle":false,"starter_eight":"bottom","blocked":"lowest_points","lead":"rotate" },
  one_draw: { ...CLASSIC, "draw_limit":1,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","target":null },
  countdown: { ...CLASSIC, "draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","target":null,"countdown":8,"powers":{"2":{"does":"draw","answer":"same"},"QS":{"does":"draw","cards":5},"J":{"does":"skip"}} },
  short_countdown: { ...CLASSIC, "draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","target":null,"countdown":4,"powers":{"2":{"does":"draw","answer":"same"},"QS":{"does":"draw","cards":5},"J":{"does":"skip"}} },
  mau_mau: { ...CLASSIC, "hand_size":5,"draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","last_card_call":true,"pack":32,"wild_on_wild":false,"powers":{"7":{"does":"draw","answer":"same"},"8":{"does":"skip"},"J":{"wild":true}} },
  pesten: { ...CLASSIC, "hand_size":7,"draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","target":null,"last_card_call":true,"jokers":true,"play_after_penalty":true,"finish_on":"plain","starter":"plain","powers":{"2":{"does":"draw","answer":"any"},"7":{"does":"again"},"8":{"does":"skip"},"J":{"wild":true},"X":{"wild":true,"does":"draw","cards":5,"answer":"any"},"A":{"does":"reverse"},"K":{"does":"again"}} },
  switch: { ...CLASSIC, "hand_size":7,"draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","target":null,"last_card_call":true,"starter":"plain","powers":{"2":{"does":"draw","answer":"any"},"8":{"does":"skip"},"A":{"wild":true},"JS":{"does":"draw","cards":5,"answer":"any"},"JC":{"does":"draw","cards":5,"answer":"any"},"JH":{"does":"cancel"},"JD":{"does":"cancel"},"K":{"does":"reverse"}} },
  huit_americain: { ...CLASSIC, "hand_size":7,"draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","target":200,"last_card_call":true,"jokers":true,"starter":"plain","scoring":"penalty","powers":{"7":{"does":"skip"},"8":{"wild":true},"X":{"wild":true,"does":"draw","cards":5},"A":{"does":"draw","answer":"same"},"J":{"does":"reverse"},"T":{"does":"again"}} },
  colours: { ...CLASSIC, "hand_size":7,"draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","target":null,"last_card_call":true,"pack":108,"starter":"plain","faces":"colours","powers":{"J":{"does":"skip","points":20},"Q":{"does":"reverse","points":20},"K":{"does":"draw","points":20},"T":{"points":0},"XR":{"wild":true},"XB":{"wild":true,"does":"draw","cards":4,"last_resort":true}} },
  party_colours: { ...CLASSIC, "hand_size":7,"draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","target":null,"last_card_call":true,"pack":108,"starter":"plain","faces":"colours","powers":{"7":{"does":"swap"},"J":{"does":"skip","points":20},"Q":{"does":"reverse","points":20},"K":{"does":"draw","answer":"same","points":20},"T":{"does":"rotate","points":0},"XR":{"wild":true},"XB":{"wild":true,"does":"draw","cards":4,"answer":"same","last_resort":true}} },
  prsi: { ...CLASSIC, "hand_size":4,"draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","target":null,"pack":32,"scoring":"places","faces":"german","draw_ends_turn":true,"powers":{"7":{"does":"draw","answer":"same"},"Q":{"wild":true},"A":{"does":"skip","answer":"same"}} },
  tschau_sepp: { ...CLASSIC, "hand_size":5,"draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"rotate","target":200,"last_card_call":true,"pack":36,"scoring":"penalty","faces":"swiss","anticlockwise":true,"powers":{"7":{"does":"draw","answer":"same"},"8":{"does":"skip"},"J":{"wild":true},"T":{"does":"reverse"},"A":{"does":"cover"}} },
  hundred_and_one: { ...CLASSIC, "hand_size":5,"draw_limit":1,"voluntary_draw":true,"keep_drawn":true,"auto_pass":false,"blocked":"fewest_cards","lead":"winner","target":101,"pack":36,"scoring":"knockout","powers":{"6":{"does":"cover"},"7":{"does":"draw"},"9":{"points":0},"Q":{"wild":true,"points":3,"bonus":20},"QS":{"wild":true,"points":3,"bonus":40},"KS":{"does":"draw","cards":4,"points":4},"A":{"does":"skip","points":11},"K":{"points":4},"J":{"points":2}} },
};
