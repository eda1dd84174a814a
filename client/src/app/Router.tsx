import type { AnyKind } from "../shared/kind";
import { route } from "../shared/navigation";
import { connection } from "../shared/net/connection";
import { readCode } from "../shared/room/code";
import { t } from "../shared/texts";
import { DeadEnd } from "./home/DeadEnd";
import { Home } from "./home/Home";
import { AccountPage } from "./people/AccountPage";
import { LinkPage } from "./people/LinkPage";
import { ModerationPage } from "./people/ModerationPage";
import { Banned } from "./people/Notices";
import { PlayersPage } from "./people/PlayersPage";
import { ProfilePage } from "./people/ProfilePage";
import { RoomPage, UnknownRoom } from "./room/RoomPage";

/** The page for the current address. */
export function Router({ games }: { games: AnyKind[] }) {
  const { path, intent, serial } = route.value;
  if (connection.status.value === "banned") return <Banned />;
  if (path === "/") return <Home games={games} />;
  if (path === "/account") return <AccountPage games={games} />;
  if (path === "/link") return <LinkPage key={serial} code={intent.code} />;
  if (path === "/players") return <PlayersPage games={games} />;
  if (path === "/moderation") return <ModerationPage />;
  if (path.startsWith("/u/"))
    return <ProfilePage key={serial} games={games} user={path.slice(3)} />;
  if (!path.startsWith("/r/")) {
    return <DeadEnd title={t("noPageTitle")} detail={t("noPageDetail")} />;
  }
  const code = readCode(path);
  if (!code) return <UnknownRoom />;
  return <RoomPage key={serial} games={games} code={code} intent={intent} />;
}
