import { useState } from "preact/hooks";
import { dotted, type Hosted, termsText } from "../../duel";
import { Invitation, type Room, RoomLayout } from "../../shared/room";
import { Button, useTitle } from "../../shared/ui";
import { useNoReload } from "../../shared/upgrade";
import { Downloads } from "./panel/Downloads";
import { Entry } from "./panel/Entry";
import { Organiser } from "./panel/Organiser";
import { Prompt } from "./panel/Prompt";
import type { Tournament } from "./state";
import { Crosstable } from "./tables/Crosstable";
import { Games } from "./tables/Games";
import { Standings } from "./tables/Standings";
import { t } from "./texts";
import { usePlayMyGame } from "./usePlayMyGame";
import { Wall } from "./wall/Wall";
import { stageText, titleOf } from "./words";

const TABS = ["standings", "games", "crosstable", "wall"] as const;
type Tab = (typeof TABS)[number];

/** By room. It outlasts the page, so that the back button leads to where a game was picked. */
const lastTabs = new Map<string, Tab>();

export function Page({ room, hosted }: { room: Room<Tournament>; hosted: Hosted }) {
  const state = room.state.value;
  const [tab, setTab] = useState(lastTabs.get(room.code) ?? "standings");
  const [isProjected, setProjected] = useState(false);
  const hasBegun = state.rounds.length > 0;
  const stage = stageText(state, state.rounds.length);
  useTitle(dotted(titleOf(state), stage));
  useNoReload(isProjected);
  usePlayMyGame(room, room.code, !isProjected);

  function choose(chosen: Tab) {
    lastTabs.set(room.code, chosen);
    setTab(chosen);
  }

  const views = {
    standings: (
      <>
        <Standings room={room} />
        {hasBegun && <Downloads room={room} />}
      </>
    ),
    games: <Games room={room} info={hosted.info} />,
    crosstable: <Crosstable room={room} />,
    wall: <Wall room={room} hosted={hosted} isProjected={isProjected} onProject={setProjected} />,
  };
  const terms = termsText(hosted.info, state.game);
  const length = !hasBegun && state.total_rounds && t("roundCount", { count: state.total_rounds });
  const isMine = state.owner === room.me;
  const list = (listed: boolean) => room.request("set_private", { private: !listed });
  return (
    <RoomLayout
      room={room}
      visibility={{ listed: !state.game.private, onSwitch: isMine ? list : undefined }}
      status={
        <div class="tournament-status">
          <h1>
            <bdi>{titleOf(state)}</bdi>
          </h1>
          <p class="muted">{dotted(stage, t(state.system), length || null, terms)}</p>
          <Prompt room={room} />
        </div>
      }
      board={
        <div class="tournament-main">
          {hasBegun && (
            <nav class="tournament-tabs" aria-label={t("views")}>
              {TABS.map((each) => (
                <Button key={each} aria-pressed={each === tab} onClick={() => choose(each)}>
                  {t(each)}
                </Button>
              ))}
            </nav>
          )}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that a keyboard can scroll it */}
          <section class="tournament-view" tabIndex={0} aria-label={t(tab)}>
            {state.status === "open" && isMine && (
              <div class="tournament-invitation">
                <Invitation code={room.code} />
              </div>
            )}
            {views[tab]}
          </section>
        </div>
      }
    >
      {state.status !== "finished" && (
        <div class="tournament-buttons">
          {isMine && <Organiser room={room} />}
          <Entry room={room} />
        </div>
      )}
    </RoomLayout>
  );
}
