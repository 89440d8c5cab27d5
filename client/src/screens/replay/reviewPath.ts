/** `seats` are those whose review is on offer: the reader's, or everybody's at one device. */
export function reviewPath(code: string, round: number, seats: number[]): string {
  const path = `r/${code}/review/${round}?seat=${seats[0]}`;
  return seats.length > 1 ? `${path}&seats=${seats.join("-")}` : path;
}

export const seatsOfPeople = (seats: ({ bot?: string | null } | null)[]): number[] =>
  seats.flatMap((seat, at) => (seat && !seat.bot ? at : []));
