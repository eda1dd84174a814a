// Keeps a tap from doing what was not meant: the second half of a double tap, and a tap on
// something that has only just appeared or moved. The keyboard is never held back.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_RADIUS_PX = 24;
/** About the time that it takes to see a change and stop a finger. */
const SETTLE_MS = 500;
/** A control that is meant to be pressed in quick succession says so with `data-repeats`. */
const ONCE = ":is(button, a, summary):not([data-repeats=true])";

/** A real element, so that whatever tests what is under a point sees that it is covered. */
const shield = document.createElement("div");
let lowering: number | undefined;
const places = new WeakMap<HTMLElement, { place: string; timer: number }>();

/** Let nothing take another tap at this one's place for a moment. Buttons and links need not ask. */
export function shieldTap(tap: MouseEvent, radius = DOUBLE_TAP_RADIUS_PX): void {
  shield.className = "tap-shield";
  Object.assign(shield.style, {
    left: `${tap.clientX - radius}px`,
    top: `${tap.clientY - radius}px`,
    width: `${2 * radius}px`,
    height: `${2 * radius}px`,
    cursor: getComputedStyle(tap.target as Element).cursor,
  });
  clearTimeout(lowering);
  lowering = setTimeout(() => {
    lowering = undefined;
    shield.remove();
  }, DOUBLE_TAP_MS);
  raiseShield();
}

/** A modal dialog lies over everything outside it, so the shield goes into the latest one. */
function raiseShield(): void {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (lowering !== undefined && shield.parentNode !== top) top.append(shield);
}

/** An element with `data-settles` takes no tap just after it has appeared or moved. */
function watchPlaces(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-settles]")) {
    // Unlike its place on the screen, this stays the same when the user scrolls.
    const place = `${element.offsetLeft} ${element.offsetTop}`;
    const before = places.get(element);
    if (place === before?.place) continue;
    clearTimeout(before?.timer);
    element.setAttribute("data-settling", "");
    const timer = setTimeout(() => element.removeAttribute("data-settling"), SETTLE_MS);
    places.set(element, { place, timer });
  }
}

export function guardTaps(): void {
  function hear(event: MouseEvent): void {
    const target = event.target as Element;
    if (target === shield) {
      // The focus stays where it is, and a menu does not take this for a press outside itself.
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && event.detail > 0 && target.closest(ONCE)) shieldTap(event);
  }
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, hear, { capture: true });
  }
  // A phone steers a tap to the nearest element that listens for one, so the shield has to.
  shield.addEventListener("click", hear);
  new MutationObserver(() => {
    raiseShield();
    watchPlaces();
  }).observe(document.body, { childList: true, subtree: true });
}
