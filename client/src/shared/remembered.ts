import { type Signal, signal } from "@preact/signals";

/** A choice that this browser keeps, and that all its tabs follow. */
export function remembered<Value>(
  key: string,
  read: (stored: string | null) => Value,
): Signal<Value> {
  const choice = signal(read(null));
  try {
    choice.value = read(localStorage.getItem(key));
    choice.subscribe((value) => localStorage.setItem(key, String(value)));
  } catch {
    // Site data is blocked, so the choice lasts as long as the page.
  }
  addEventListener("storage", (event) => {
    if (event.key === key) choice.value = read(event.newValue);
  });
  return choice;
}

export const isOn = (stored: string | null) => stored === "true";
