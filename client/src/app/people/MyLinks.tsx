import { hasAccount, me } from "../../shared/net/names";
import { AccountButtons, isModerator, peopleText as t } from "../../shared/people";

/** The ways from the header's dialog to everything about oneself. */
export function MyLinks({ onLeave }: { onLeave(): void }) {
  const links = [
    ["/account", t("accountPage")],
    ...(hasAccount() ? [[`/u/${me()}`, t("profile")]] : []),
    ["/players", t("players")],
    ...(isModerator() ? [["/moderation", t("moderation")]] : []),
  ];
  return (
    <>
      {!hasAccount() && <AccountButtons onOpen={onLeave} />}
      <nav class="links">
        {links.map(([address, words]) => (
          <a key={address} href={address} onClick={onLeave}>
            {words}
          </a>
        ))}
      </nav>
    </>
  );
}
