import { useCallback, useMemo, useState } from "preact/hooks";
import { language } from "../../../shared/language/catalogue";
import { t as common } from "../../../shared/texts";
import { Button, ConfirmedButton, Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import { useAnswer } from "../dialogs/useAnswer";
import type { Editor } from "../editor";
import { Preview } from "../home/Preview";
import { type Grid, unpack } from "../model/grid";
import type { Version } from "../model/messages";
import { t } from "../texts";
import { titleOf } from "../words";

const nameOf = ({ name, why }: Version): string => name || t(`${why}Version`);

/** The owner's way back: a list of versions, or the one that they have picked from it. */
export function Versions({ editor }: { editor: Editor }) {
  const { room, maze } = editor;
  // Not after every edit: the list would move under the finger while a class draws.
  const { answer, refusal } = useAnswer(
    useCallback(() => room.request<{ versions: Version[] }>("versions"), [room, maze.saves.value]),
  );
  const picked = answer?.versions.find(({ id }) => id === editor.version.value);
  return (
    <Dialog title={picked ? nameOf(picked) : t("versionsTitle")} onClose={editor.close}>
      {picked ? (
        <Picked editor={editor} version={picked} />
      ) : (
        <>
          <Save editor={editor} />
          <InlineRefusal words={refusal?.words ?? null} />
          {answer?.versions.length === 0 && <p class="muted">{t("noVersions")}</p>}
          <ul class="maze-versions">
            {answer?.versions.map((version) => (
              <Row key={version.id} editor={editor} version={version} />
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

interface Props {
  editor: Editor;
  version: Version;
}

function Save({ editor: { room } }: { editor: Editor }) {
  const [name, setName] = useState("");
  const action = useAction();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await action.run(() => room.request("save_version", { name }))) setName("");
  }
  return (
    <>
      <form class="maze-fields" onSubmit={submit}>
        <input
          class="maze-field"
          aria-label={t("versionName")}
          placeholder={t("versionName")}
          maxLength={80}
          dir="auto"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button type="submit" disabled={action.busy}>
          {common("save")}
        </Button>
      </form>
      <InlineRefusal words={action.refusal} />
    </>
  );
}

function Row({ editor, version }: Props) {
  const grid = useMemo(() => unpack(version.preview), [version]);
  return (
    <li>
      <Button class="maze-card" onClick={() => editor.showVersion(version.id)}>
        <Preview grid={grid} />
        <span>
          <strong dir="auto">{nameOf(version)}</strong>
          <Facts editor={editor} version={version} />
        </span>
      </Button>
    </li>
  );
}

function Facts({ editor: { room }, version: { time, authors } }: Props) {
  const { tag } = language.value;
  const names = new Intl.ListFormat(tag).format(authors.map((user) => room.nameOf(user)));
  return (
    <small class="muted">
      {new Date(time).toLocaleString(tag, { dateStyle: "medium", timeStyle: "short" })}
      {names && " · "}
      <bdi>{names}</bdi>
    </small>
  );
}

function Picked({ editor, version }: Props) {
  const { room } = editor;
  const action = useAction();
  const { answer, refusal } = useAnswer(
    useCallback(
      () => room.request<{ board: Grid }>("version", { version: version.id }),
      [room, version.id],
    ),
  );
  const board = answer?.board ?? version.preview;
  const grid = useMemo(() => unpack(board), [board]);
  const back = () => editor.showVersion(null);
  const ask = (type: string, then: () => void) => async () => {
    if (await action.run(() => room.request(type, { version: version.id }))) then();
  };
  const question = { title: t("deleteVersion"), detail: t("deleteDetail"), action: t("delete") };
  return (
    <>
      <figure class="maze-offer" aria-busy={!answer}>
        <Preview grid={grid} />
        <figcaption>
          <bdi>{titleOf(version)}</bdi>
          <br />
          <Facts editor={editor} version={version} />
        </figcaption>
      </figure>
      <p class="muted maze-hint">{t("restoreDetail")}</p>
      <div class="dialog-actions">
        <InlineRefusal words={action.refusal ?? refusal?.words ?? null} />
        <div class="maze-pair">
          <Button onClick={back}>{t("allVersions")}</Button>
          <ConfirmedButton
            look="danger"
            question={question}
            onConfirm={ask("delete_version", back)}
          >
            {t("delete")}
          </ConfirmedButton>
          <Button
            look="primary"
            disabled={action.busy}
            onClick={ask("restore_version", editor.close)}
          >
            {t("restore")}
          </Button>
        </div>
      </div>
    </>
  );
}
