// Comings and goings, put into words for one reader.
import { t } from "../../platform/language/words";
import type { Event, HostChanged, Joined, Removed, RoomView, Sat } from "../../protocol";
import { leftOut } from "./company";

/** A sentence for each event that this person should hear of. `room` is as they left it. */
export function notices(news: Event[], room: RoomView): string[] {
  return news.flatMap((event) => {
    if (!("name" in event)) return [];
    const own = event.person === room.person;
    return (own ? aboutYou(event) : aboutAnother(event, news, room)) ?? [];
  });
}

/** People need no telling what they did themselves. */
function aboutYou(event: Event): string | undefined {
  if (event.e === "removed" && event.may_return) return whyUnseated(event);
  if (event.e === "stood" && event.why === "timed_out") {
    return t("Your time ran out twice in a row, so a bot has your seat.");
  }
  if (event.e === "sat" && event.why === "returned") return t("You have your seat back.");
  if (event.e !== "host_changed") return;
  if (event.why === "away") return t("The host is away, so you are the host now.");
  return event.why === "returned" ? t("You are the host again.") : t("You are the host now.");
}

/** For somebody who was removed, and still watches. */
export function whyUnseated({ by, seat }: Removed): string {
  if (by === null) return t("The site’s operator freed your place.");
  return seat === null
    ? t("{by} took you out of the line for a seat.", { by })
    : t("{by} freed your seat.", { by });
}

function aboutAnother(event: Event, news: Event[], room: RoomView): string | undefined {
  if (!("name" in event)) return;
  const { name } = event;
  const also = (e: Event["e"]) =>
    news.some((other) => other.e === e && "name" in other && other.person === event.person);
  switch (event.e) {
    case "joined":
      return also("sat") ? undefined : joined(event, room);
    case "sat":
      return sat(event, also("joined"));
    case "stood":
      if (room.kind === "public" || room.cup) return t("{name} is no longer playing.", { name });
      return event.why === "away"
        ? t("{name} is away, so that seat went to a newcomer.", { name })
        : t("{name} stood up to watch.", { name });
    case "left":
      return t("{name} left.", { name });
    case "removed":
      return removed(event);
    case "stand_in":
      return event.why === "away"
        ? t("{name} is away, so a stand-in is playing.", { name })
        : t("{name} is back.", { name });
    case "host_changed":
      return hostChanged(event);
    default:
      return;
  }
}

function joined({ name, person, why }: Joined, room: RoomView): string | undefined {
  const watcher = room.watchers.find((each) => each.person === person);
  if (watcher?.screen) return;
  if (why === "to_watch") return t("{name} is watching.", { name });
  return watcher && !leftOut(room).includes(watcher)
    ? t("{name} joined for the next round.", { name })
    : t("{name} joined, but every seat is taken.", { name });
}

function sat({ name, why }: Sat, justCame: boolean): string {
  if (why === "returned") return t("{name} is back.", { name });
  return justCame ? t("{name} joined.", { name }) : t("{name} took a seat.", { name });
}

function removed({ name, by, seat, may_return }: Removed): string {
  if (by === null) return t("The site’s operator removed {name}.", { name });
  if (!may_return) return t("{by} removed {name} from the table.", { by, name });
  return seat === null
    ? t("{by} took {name} out of the line for a seat.", { by, name })
    : t("{by} freed {name}’s seat.", { by, name });
}

function hostChanged({ name, why }: HostChanged): string {
  if (why === "away") return t("The host is away, so {name} is the host now.", { name });
  return why === "returned"
    ? t("{name} is back, and is the host again.", { name })
    : t("{name} is the host now.", { name });
}

export const RENAMED = t(
  "Whoever runs this site found your name unsuitable and gave you another. It stays until they lift it.",
);
