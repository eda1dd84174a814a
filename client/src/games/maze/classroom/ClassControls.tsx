import { useCallback } from "preact/hooks";
import { connection } from "../../../shared/net/connection";
import { Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import { useAnswer } from "../dialogs/useAnswer";
import type { Editor } from "../editor";
import type { Switches } from "../model/messages";
import { t } from "../texts";
import { Check } from "../tools/fields";
import { PersonActions } from "./PersonActions";

export function Switch({ editor: { room }, name }: { editor: Editor; name: keyof Switches }) {
  const action = useAction();
  if (name === "listed" && !connection.welcome.value?.site.lists) return null;
  return (
    <>
      <Check
        label={t(name)}
        detail={t(`${name}Detail`)}
        on={room.state.value[name]}
        set={(on) => action.run(() => room.request("configure", { [name]: on }))}
      />
      <InlineRefusal words={action.refusal} />
    </>
  );
}

export function ClassControls({ editor }: { editor: Editor }) {
  const { room } = editor;
  const { pen, removed, restricted } = room.state.value;
  const { answer } = useAnswer(
    // Whoever edits from now on is present, and is asked about again when they leave.
    useCallback(
      () => room.request<{ editors: { user: string }[] }>("editors"),
      [room, room.presence.value.count],
    ),
  );
  const editors = answer?.editors.map(({ user }) => user) ?? [];
  // Whoever has left can still hold the pen, be removed, or have strokes to revert.
  const people = new Set([...(pen ? [pen] : []), ...editors, ...removed]);
  for (const { user } of room.presence.value.people) people.add(user);
  people.delete(room.me);
  return (
    <Dialog title={t("classTitle")} onClose={editor.close}>
      <Switch editor={editor} name="restricted" />
      {restricted && <p class="note">{t("linksUnderInvite")}</p>}
      <Switch editor={editor} name="board_locked" />
      <Switch editor={editor} name="playhead_locked" />
      <Switch editor={editor} name="listed" />
      {answer && people.size === 0 && <p class="muted">{t("nobodyYet")}</p>}
      <ul class="maze-people">
        {[...people]
          .sort((a, b) => room.nameOf(a).localeCompare(room.nameOf(b)))
          .map((user) => (
            <li key={user}>
              <bdi>{room.nameOf(user)}</bdi>
              <PersonActions editor={editor} user={user} />
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
