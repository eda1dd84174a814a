import { useEffect, useState } from "preact/hooks";
import type { AnyKind, RoomList as Description } from "../../shared/kind";
import { isPlainClick, navigate } from "../../shared/navigation";
import { connection } from "../../shared/net/connection";
import type { Listing } from "../../shared/net/protocol";
import { ignoreRefusal } from "../../shared/net/refusal";
import { t } from "../../shared/texts";
import { Button } from "../../shared/ui";
import { OwnCard } from "./OwnCard";

const REFRESH_MS = 3_000;

/** A page of a list, kept fresh while the tab is visible, and read again when `edits` changes. */
function useListing(shelf: string, kind: string, page: number, edits: number): Listing | null {
  const [listing, setListing] = useState<Listing | null>(null);
  useEffect(() => {
    let current = true;
    let asking = false;
    async function refresh() {
      if (asking || document.hidden) return;
      asking = true;
      const fresh = await connection
        .request<Listing>("list", { shelf, kind, page, tidy: true })
        .catch(ignoreRefusal);
      asking = false;
      if (fresh && current) setListing(fresh);
    }
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      current = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [shelf, kind, page, edits]);
  return listing;
}

export function RoomList({ kind, list }: { kind: AnyKind; list: Description<unknown> }) {
  const [page, setPage] = useState(0);
  const [edits, setEdits] = useState(0);
  const listing = useListing(list.name, kind.name, page, edits);
  // A last page whose rooms have all gone gives way to the one before.
  useEffect(() => {
    if (listing?.rooms.length === 0) setPage((page) => Math.max(0, page - 1));
  }, [listing]);
  if (!listing || (listing.rooms.length === 0 && !list.empty)) return null;

  const Card = list.Card ?? kind.Card;
  return (
    <section class="listing" aria-label={list.title()}>
      <h2>{list.title()}</h2>
      {listing.rooms.length === 0 && <p class="listing-empty">{list.empty?.()}</p>}
      <ul>
        {listing.rooms.map(({ room, card, present, time }) => (
          <li key={room} data-settles>
            <a
              class={list.accept ? "card card-accept" : "card"}
              href={`/r/${room}`}
              onClick={list.accept ? (event) => accept(event, room) : undefined}
            >
              <Card card={card} present={present} />
              {list.accept && <span class="button button-primary">{t("accept")}</span>}
            </a>
            {list.name === "mine" && (
              <OwnCard room={room} time={time} onRemoved={() => setEdits((count) => count + 1)} />
            )}
          </li>
        ))}
      </ul>
      {(page > 0 || listing.more) && (
        <div class="row">
          <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
            {t("newer")}
          </Button>
          <Button disabled={!listing.more} onClick={() => setPage(page + 1)}>
            {t("older")}
          </Button>
        </div>
      )}
    </section>
  );
}

function accept(click: MouseEvent, room: string): void {
  if (!isPlainClick(click)) return;
  click.preventDefault();
  navigate(`/r/${room}`, { play: true });
}
