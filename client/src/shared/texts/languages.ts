// Which language the page is in. Only English is in the first load: the others come when chosen.
import { signal } from "@preact/signals";
import { ENGLISH, type Language, language } from ".";

const CHOICE = "gridhall.language";

interface Offer {
  tag: string;
  /** In the language itself, so that its readers find it from any other. */
  name: string;
  load(): Promise<{ default: Omit<Language, "tag"> }>;
}

export const LANGUAGES: Offer[] = [
  { tag: "en", name: "English", load: async () => ({ default: ENGLISH }) },
  { tag: "zh-Hans", name: "简体中文", load: () => import("./zh-Hans") },
  { tag: "ja", name: "日本語", load: () => import("./ja") },
];

/** Whether the language that was last wanted could not be fetched. */
export const loadFailed = signal(false);
let latest: Offer | undefined;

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
function offerFor(wish: string): Offer | undefined {
  const primary = (tag: string) => tag.toLowerCase().split("-")[0];
  return LANGUAGES.find(({ tag }) => primary(tag) === primary(wish));
}

async function show(wishes: string[]): Promise<void> {
  const offer = [...wishes, ENGLISH.tag].map(offerFor).find(Boolean) as Offer;
  latest = offer;
  const loaded = await offer.load().catch(() => undefined);
  if (offer !== latest) return;
  loadFailed.value = !loaded;
  if (!loaded) return;
  document.documentElement.lang = offer.tag;
  language.value = { ...loaded.default, tag: offer.tag };
}
