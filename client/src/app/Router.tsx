import type { AnyKind } from "../shared/kind";
import { route } from "../shared/navigation";
import { readCode } from "../shared/room/code";
import { t } from "../shared/texts";
import { DeadEnd } from "./home/DeadEnd";
import { Home } from "./home/Home";
import { RoomPage, UnknownRoom } from "./room/RoomPage";

/** The page for the current address. */
export function Router({ games }: { games: AnyKind[] }) {
  const { path, intent, serial } = route.value;
  if (path === "/") return <Home games={games} />;
  if (!path.startsWith("/r/")) {
    return <DeadEnd title={t("noPageTitle")} detail={t("noPageDetail")} />;
  }
  const code = readCode(path);
  if (!code) return <UnknownRoom />;
  return <RoomPage key={serial} games={games} code={code} intent={intent} />;
}
