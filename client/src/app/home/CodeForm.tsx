import { useState } from "preact/hooks";
import { navigate } from "../../shared/navigation";
import { readCode } from "../../shared/room/code";
import { t } from "../../shared/texts";
import { Button, InlineRefusal } from "../../shared/ui";

export function CodeForm() {
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);

  function submit(event: Event) {
    event.preventDefault();
    const code = readCode(typed);
    const fragment = /#key=\S+/.exec(typed)?.[0] ?? "";
    if (code) navigate(`/r/${code}${fragment}`);
    setRefused(!code);
  }

  return (
    <form class="code-form" onSubmit={submit}>
      <label for="code">{t("haveCode")}</label>
      <div class="joined">
        <input
          id="code"
          value={typed}
          placeholder={t("codeExample")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={refused}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setRefused(false);
          }}
        />
        <Button type="submit">{t("go")}</Button>
      </div>
      <InlineRefusal words={refused ? t("badCode") : null} />
    </form>
  );
}
