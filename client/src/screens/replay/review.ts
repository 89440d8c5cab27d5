import { get, post } from "../../platform/net/http";
import { navigate } from "../../platform/router";
import type { Review, RoomCreated } from "../../protocol";
import { type Round, recordPath } from "./DownloadButton";

export const loadReview = (round: Round, seat: number): Promise<Review> =>
  get(`${recordPath(round)}/review?seat=${seat}`);

/** Opens a practice room in which the replay's move `frame` is yet to be made. */
export async function tryAgain(round: Round, frame: number): Promise<void> {
  const { code } = await post<RoomCreated>(`${recordPath(round)}/practice`, { frame });
  navigate(`r/${code}`);
}
