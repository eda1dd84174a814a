// What a reader has chosen for every game in this browser.
import { type Signal, signal } from "@preact/signals";
import { levelOf } from "./game";

function remembered<Value>(name: string, read: (stored: string | null) => Value): Signal<Value> {
  const key = `gridhall.gomoku.${name}`;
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

const isOn = (stored: string | null) => stored === "true";

export const muted = remembered("muted", isOn);
export const numbered = remembered("numbered", isOn);
export const level = remembered("level", levelOf);
