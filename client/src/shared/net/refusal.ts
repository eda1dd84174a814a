import { fill, translateSentence, type Values } from "../language/catalogue";

/** The server's no. Every rejected request carries one. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly text: string,
    readonly values: Values = {},
    /** Given if it only came too soon: after this many milliseconds it may be sent again. */
    readonly retryAfter?: number,
  ) {
    super(fill(text, values));
  }

  /** The sentence in the page's language. */
  get words(): string {
    return fill(translateSentence(this.text), this.values);
  }
}

export function isRefusal(error: unknown, ...codes: string[]): error is Refusal {
  return error instanceof Refusal && (codes.length === 0 || codes.includes(error.code));
}

/** For `.catch()` where a refusal changes nothing for the user. Bugs still surface. */
export function ignoreRefusal(error: unknown): void {
  if (!isRefusal(error)) throw error;
}
