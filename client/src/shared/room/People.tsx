import type { ComponentChildren } from "preact";
import type { Role } from "../net/protocol";
import { ModerateRoom, Name, PersonMenu } from "../people";
import { t } from "../texts";
import { Dialog, Icon, useToggle } from "../ui";
import type { Room } from "./room";

/** Controls for the end of someone's row in the list. */
export type PersonActions = (user: string, role: Role) => ComponentChildren;

/** One line that says who is here, and opens the whole list. */
export function People({ room, actions }: { room: Room<unknown>; actions?: PersonActions }) {
  const list = useToggle();
  const { people, count } = room.presence.value;
  const heading = t("here", { count });
  return (
    <>
      <button type="button" class="people" onClick={list.open} aria-haspopup="dialog">
        <Icon name="people" />
        <span class="people-count" aria-hidden="true" data-count={count} />
        <span class="people-summary">
          <strong>{count > 0 ? heading : "…"}</strong>
          <span class="people-names">
            {people.map(({ user }) => (
              <bdi key={user}>{room.nameOf(user)}</bdi>
            ))}
          </span>
        </span>
      </button>
      {list.isOpen && (
        <Dialog title={heading} onClose={list.close}>
          <ul class="people-list">
            {people.map(({ user, role }) => (
              <li key={user}>
                <Name user={user} />
                {user === room.me && <span class="tag">{t("you")}</span>}
                {role === "spectator" && <span class="muted">{t("watching")}</span>}
                <span class="people-actions">
                  {actions?.(user, role)}
                  {user !== room.me && <PersonMenu user={user} />}
                </span>
              </li>
            ))}
          </ul>
          {count > people.length && (
            <p class="muted">{t("others", { count: count - people.length })}</p>
          )}
          <ModerateRoom room={room.code} />
        </Dialog>
      )}
    </>
  );
}
