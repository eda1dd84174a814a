import { signal } from "@preact/signals";
import { t } from "../texts";
import type { Fields } from "./protocol";
import { isRefusal, Refusal } from "./refusal";
import type { Socket } from "./socket";

/** The server knows a repeated id for ten minutes. After that a resend could act twice. */
const RESEND_FOR_MS = 9 * 60_000;
/**
 * A server that finds a request too fast refuses all others for a second. With no more than these
 * under way, none is still to arrive after that, when it would overtake the refused one.
 */
const MOST_IN_FLIGHT = 100;
/** An answer usually comes well within this. */
const OVERDUE_MS = 600;

export interface Unanswered {
  id: string;
  type: string;
  fields: Fields;
  firstSentAt?: number;
  /** It changes nothing and may take long, so it is never overdue, nor worth keeping. */
  slow?: boolean;
}

interface Request extends Unanswered {
  resolve(answer: never): void;
  reject(error: unknown): void;
}

/** Requests that have no answer yet, in order. They outlive any one socket. */
export class Outbox {
  /** How many have waited too long for their answer. */
  readonly overdue = signal(0);
  private readonly requests = new Map<string, Request>();
  private readonly inFlight = new Set<string>();
  private socket: Socket | null = null;
  private pause: number | undefined;

  constructor(private readonly onUnavailable: () => void) {}

  get unanswered(): Unanswered[] {
    return [...this.requests.values()]
      .filter(({ slow }) => !slow)
      .map(({ resolve, reject, ...request }) => request);
  }

  async add<Answer>(request: Unanswered): Promise<Answer> {
    let isOverdue = false;
    const timer = setTimeout(() => {
      if (request.slow) return;
      isOverdue = true;
      this.overdue.value++;
    }, OVERDUE_MS);
    try {
      return await new Promise((resolve, reject) => {
        this.requests.set(request.id, { ...request, resolve, reject });
        this.sendNext();
      });
    } finally {
      clearTimeout(timer);
      if (isOverdue) this.overdue.value--;
    }
  }

  hold(): void {
    this.socket = null;
    this.inFlight.clear();
    clearTimeout(this.pause);
    this.pause = undefined;
  }

  /** Send what is waiting, and newer requests as they come. Resolves at the first real answer. */
  async flow(socket: Socket): Promise<void> {
    this.hold();
    this.socket = socket;
    await this.sendNext()[0];
  }

  private sendNext(): Promise<void>[] {
    const answers = [];
    for (const [id, request] of this.requests) {
      if (!this.socket || this.pause || this.inFlight.size >= MOST_IN_FLIGHT) break;
      if (this.inFlight.has(id)) continue;
      request.firstSentAt ??= Date.now();
      if (Date.now() - request.firstSentAt > RESEND_FOR_MS) {
        this.requests.delete(id);
        request.reject(new Refusal("late", t("tooLate")));
      } else answers.push(this.send(this.socket, id, request));
    }
    return answers;
  }

  private async send(socket: Socket, id: string, request: Request): Promise<void> {
    this.inFlight.add(id);
    try {
      request.resolve(await socket.ask<never>(request.type, request.fields, id));
      this.requests.delete(id);
    } catch (error) {
      if (isRefusal(error, "unavailable")) return this.onUnavailable();
      if (isRefusal(error) && error.retryAfter) this.wait(error.retryAfter);
      else {
        request.reject(error);
        this.requests.delete(id);
      }
    }
    this.inFlight.delete(id);
    this.sendNext();
  }

  private wait(milliseconds: number): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      this.sendNext();
    }, milliseconds);
  }
}
