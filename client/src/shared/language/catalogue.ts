// Texts by key. English is the reference: its keys and `{placeholders}` are the types.
import { signal } from "@preact/signals";

/** A text that depends on `{count}` has a form for each of the language's plural categories. */
type Text = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
type Texts = Record<string, Text>;
export type Values = Record<string, string | number>;

interface Translation {
  page: Texts;
  /** The server's sentences, by their English `text`. */
  server: Record<string, string>;
}

/** By the language's tag. */
type Loaders = Record<string, () => Promise<{ default: Translation }>>;

interface Language {
  tag: string;
  /** Each catalogue's translation, by its English texts. */
  translations: ReadonlyMap<Texts, Translation>;
}

type Placeholders<T> = T extends { other: infer Other }
  ? Placeholders<Other> | "count"
  : T extends `${string}{${infer Name}}${infer Rest}`
    ? Name | Placeholders<Rest>
    : never;
type Arguments<T> = [Placeholders<T>] extends [never]
  ? []
  : [values: Record<Placeholders<T>, string | number>];

const catalogues = new Map<Texts, Loaders>();
export const language = signal<Language>({ tag: "en", translations: new Map() });

/**
 * Declare a folder's texts, as its module loads. Returns the `t` to call while rendering:
 * `t("key", { name })`. What has no translation is shown in English.
 */
export function catalogue<const English extends Texts>(english: English, loaders: Loaders = {}) {
  catalogues.set(english, loaders);
  return <Key extends keyof English & string>(key: Key, ...rest: Arguments<English[Key]>) => {
    const values: Values = rest[0] ?? {};
    const { tag, translations } = language.value;
    const translated = translations.get(english)?.page[key];
    const text = translated ?? (english[key] as Text);
    if (typeof text === "string") return fill(text, values);
    const form = new Intl.PluralRules(translated ? tag : "en").select(Number(values.count));
    return fill(text[form] ?? text.other, values);
  };
}

/** Fetch every catalogue's translation, so that the page can change language all at once. */
export async function loadLanguage(tag: string): Promise<Language> {
  const translations = new Map<Texts, Translation>();
  await Promise.all(
    [...catalogues].map(async ([english, loaders]) => {
      const loaded = await loaders[tag]?.();
      if (loaded) translations.set(english, loaded.default);
    }),
  );
  return { tag, translations };
}

/** One of the server's sentences in the page's language. */
export function translateSentence(text: string): string {
  const translations = [...language.value.translations.values()];
  return translations.find(({ server }) => text in server)?.server[text] ?? text;
}

/** One pass, so that braces in a value, such as a name, stay as they are. */
export function fill(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
