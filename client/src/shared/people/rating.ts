export interface Rating {
  rating: number;
  provisional: boolean;
}

export interface Profile {
  user: string;
  account: boolean;
  ratings: Record<string, Rating & { games: number }>;
  graphs: Record<string, [time: number, rating: number][]>;
  /** The viewer's results against this user. */
  versus: { wins: number; draws: number; losses: number };
  /** Both are told only to a moderator. */
  muted?: boolean;
  banned?: boolean;
}

export function ratingText({ rating, provisional }: Rating): string {
  return `${Math.round(rating)}${provisional ? "?" : ""}`;
}

export function changeText(change: number): string {
  return `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;
}
