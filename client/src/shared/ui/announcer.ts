const KEPT = 5;

const region = document.createElement("div");
region.className = "visually-hidden";
region.role = "log";
region.ariaLive = "polite";
document.body.append(region);

/** Say this to screen readers. Each sentence is a new node, so a repeated one is read again. */
export function announce(sentence: string): void {
  const line = document.createElement("p");
  line.textContent = sentence;
  region.append(line);
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
