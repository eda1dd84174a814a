import { computed, type Signal, signal } from "@preact/signals";
import { isRefusal } from "../../../shared/net/refusal";
import type { Room } from "../../../shared/room";
import type { Point } from "./grid";
import type { Answered, MazeState } from "./messages";

/** The question that the class has been asked, and this user's guess at it. */
export class Poll {
  readonly question = computed(() => this.room.state.value.question);
  /** How many have answered. */
  readonly count = computed(() => this.current(this.answered.value)?.count ?? 0);
  readonly own = computed(
    () => (this.current(this.unconfirmed.value) ?? this.current(this.answered.value))?.own,
  );

  private readonly answered = signal<Answered | null>(null);
  /** A tap shows at once, and until the server tells of it or refuses it. */
  private readonly unconfirmed = signal<{ question: number; own: Point } | null>(null);

  constructor(
    private readonly room: Room<MazeState>,
    private readonly complaint: Signal<string | null>,
  ) {}

  get isOpen(): boolean {
    return this.question.value?.answers === null;
  }

  hear(answered: Answered): void {
    this.answered.value = answered;
    if (`${answered.own}` === `${this.unconfirmed.value?.own}`) this.unconfirmed.value = null;
  }

  async guess(at: Point): Promise<void> {
    const question = this.question.value;
    if (!question || question.answers) return;
    const guess = { question: question.id, own: at };
    this.unconfirmed.value = guess;
    try {
      await this.room.request("guess", { question: question.id, at });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (this.unconfirmed.value === guess) this.unconfirmed.value = null;
      this.complaint.value = error.words;
    }
  }

  private current<News extends { question: number }>(news: News | null): News | undefined {
    return news && news.question === this.question.value?.id ? news : undefined;
  }
}
