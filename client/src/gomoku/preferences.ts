// What a reader has chosen for every game in this browser.
import { type Signal, signal } from "@preact/signals";

function remembered(name: string): Signal<boolean> {
  const key = `gridhall.gomoku.${name}`;
  const choice = signal(false);
  try {
    choice.value = localStorage.getItem(key) === "true";
    choice.subscribe((value) => localStorage.setItem(key, String(value)));
  } catch {
    // Site data is blocked, so the choice lasts as long as the page.
  }
  addEventListener("storage", (event) => {
    if (event.key === key) choice.value = event.newValue === "true";
  });
  return choice;
}

export const muted = remembered("muted");
export const numbered = remembered("numbered");
