// Which language the page is in. Only English is in the first load: the others come when chosen.
import { signal } from "@preact/signals";
import { language, loadLanguage } from "./catalogue";

const CHOICE = "gridhall.language";

/** A name is in the language itself, so that its readers find it from any other. */
export const LANGUAGES = [
  { tag: "en", name: "English" },
  { tag: "zh-Hans", name: "简体中文" },
  { tag: "ja", name: "日本語" },
];

/** Whether the language that was last wanted could not be fetched. */
export const loadFailed = signal(false);
let latest: string | undefined;

/** Settles once the page can be drawn: in the reader's language, or else in English. */
export function startLanguage(): Promise<void> {
  const follow = () => show([...remembered(), ...navigator.languages]);
  addEventListener("languagechange", follow);
  addEventListener("storage", ({ key }) => key === CHOICE && follow());
  return follow();
}

export function chooseLanguage(tag: string): Promise<void> {
  try {
    localStorage.setItem(CHOICE, tag);
  } catch {
    // Site data is blocked, so the choice lasts as long as the page.
  }
  return show([tag]);
}

function remembered(): string[] {
  try {
    const tag = localStorage.getItem(CHOICE);
    return tag ? [tag] : [];
  } catch {
    return [];
  }
}

/** Region and script are ignored: a reader of zh-TW is better served by zh-Hans than by English. */
function closestTo(wanted: string): string | undefined {
  const primary = (tag: string) => tag.toLowerCase().split("-")[0];
  return LANGUAGES.find(({ tag }) => primary(tag) === primary(wanted))?.tag;
}

async function show(preferred: string[]): Promise<void> {
  const tag = preferred.map(closestTo).find(Boolean) ?? "en";
  latest = tag;
  const loaded = await loadLanguage(tag).catch(() => undefined);
  if (tag !== latest) return;
  loadFailed.value = !loaded;
  if (!loaded) return;
  document.documentElement.lang = tag;
  language.value = loaded;
}
