import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { AnyKind } from "../../shared/kind";
import type { Intent } from "../../shared/navigation";
import { connection } from "../../shared/net/connection";
import { ParentBanner } from "../../shared/room";
import { t } from "../../shared/texts";
import { DeadEnd } from "../home/DeadEnd";
import { Visit } from "./visit";

interface Props {
  games: AnyKind[];
  code: string;
  intent: Intent;
}

export function RoomPage({ games, code, intent }: Props) {
  const { visit, phase, kind } = useVisit(games, code, intent);
  if (phase === "entering") return <main class="loading">{t("loading")}</main>;
  if (phase === "open") {
    const parent = kind?.parentOf?.(visit.state.peek());
    return (
      <ParentBanner value={parent ? <ParentRoom games={games} code={parent} child={code} /> : null}>
        {kind && <kind.Page room={visit} />}
      </ParentBanner>
    );
  }
  if (phase === "closed") return <DeadEnd title={t("closedTitle")} detail={t("closedDetail")} />;
  if (phase.code === "no_such_room") return <UnknownRoom />;
  return <DeadEnd title={t("refusedTitle")} detail={phase.words} />;
}

/** Only looked into: a page that was left open must not answer for its user there. */
function ParentRoom({ games, code, child }: { games: AnyKind[]; code: string; child: string }) {
  const watched = games.map((kind) => ({ ...kind, playsAtOnce: () => false }));
  const { visit, phase, kind } = useVisit(watched, code, {});
  return phase === "open" && kind?.Banner ? <kind.Banner room={visit} child={child} /> : null;
}

function useVisit(games: AnyKind[], code: string, intent: Intent) {
  const [visit] = useState(() => new Visit(games, code, intent));
  useLayoutEffect(() => {
    connection.subscribe(visit);
    return () => void visit.leave();
  }, [visit]);

  const phase = visit.phase.value;
  // A parent's effect runs after its children's, so the kind is listening by now.
  useEffect(() => {
    if (phase === "open") visit.feed.release();
  }, [visit, phase]);
  return { visit, phase, kind: visit.feed.kind };
}

export function UnknownRoom() {
  return <DeadEnd title={t("unknownTitle")} detail={t("unknownDetail")} />;
}
