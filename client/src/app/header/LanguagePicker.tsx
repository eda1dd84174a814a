import { language } from "../../shared/language/catalogue";
import { chooseLanguage, LANGUAGES, loadFailed } from "../../shared/language/languages";
import { t } from "../../shared/texts";
import { Button, Icon } from "../../shared/ui";

const GLOBE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18";

export function LanguagePicker() {
  const current = language.value.tag;
  return (
    <>
      <span class="language button button-quiet">
        <Icon path={GLOBE} />
        <span aria-hidden="true">{LANGUAGES.find(({ tag }) => tag === current)?.name}</span>
        <select
          aria-label={t("language")}
          value={current}
          onChange={(event) => chooseLanguage(event.currentTarget.value)}
        >
          {LANGUAGES.map(({ tag, name }) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </span>
      {loadFailed.value && (
        <div class="trouble" role="alert">
          <p>{t("languageMissing")}</p>
          <Button onClick={() => (loadFailed.value = false)}>{t("close")}</Button>
        </div>
      )}
    </>
  );
}
