import { connection } from "../../../shared/net/connection";
import { texts } from "../../../shared/texts";
import { Dialog, InlineRefusal, useAction } from "../../../shared/ui";
import type { Desk } from "../desk";
import type { Switches } from "../model/messages";
import { Check } from "../tools/fields";
import { PersonActions } from "./PersonActions";

const t = texts("maze");

export function Switch({ desk: { room }, name }: { desk: Desk; name: keyof Switches }) {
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

export function ClassControls({ desk }: { desk: Desk }) {
  const { room } = desk;
  const { pen, removed, restricted } = room.state.value;
  // Whoever has left can still hold the pen, be removed, or have strokes to revert.
  const people = new Set([...(pen ? [pen] : []), ...desk.maze.met.value, ...removed]);
  for (const { user } of room.presence.value.people) people.add(user);
  people.delete(room.me);
  return (
    <Dialog title={t("classTitle")} onClose={desk.close}>
      <Switch desk={desk} name="restricted" />
      {restricted && <p class="note">{t("linksUnderInvite")}</p>}
      <Switch desk={desk} name="board_locked" />
      <Switch desk={desk} name="playhead_locked" />
      <Switch desk={desk} name="listed" />
      {people.size === 0 && <p class="muted">{t("nobodyYet")}</p>}
      <ul class="maze-people">
        {[...people]
          .sort((a, b) => room.nameOf(a).localeCompare(room.nameOf(b)))
          .map((user) => (
            <li key={user}>
              <bdi>{room.nameOf(user)}</bdi>
              <PersonActions desk={desk} user={user} />
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
