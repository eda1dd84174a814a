import { nameOf, standingOf } from "../net/names";
import { t } from "./texts";

/** An account's mark is drawn outside the name's text, so no guest can type it. */
export function Name({ user, class: extra }: { user: string; class?: string }) {
  return (
    <span class="name">
      {standingOf(user) === "account" && (
        <svg class="account-mark" viewBox="0 0 16 16" role="img" aria-label={t("hasAccount")}>
          <rect width="16" height="16" rx="5" />
          <path d="M8 3a2.4 2.4 0 1 1 0 4.8A2.4 2.4 0 0 1 8 3zM3.5 13a4.5 4.2 0 0 1 9 0z" />
        </svg>
      )}
      <bdi class={extra}>{nameOf(user)}</bdi>
    </span>
  );
}

export function ProfileLink({ user }: { user: string }) {
  if (standingOf(user) === "gone") return <Name user={user} />;
  return (
    <a class="profile-link" href={`/u/${user}`}>
      <Name user={user} />
    </a>
  );
}
