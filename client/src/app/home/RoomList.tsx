import { useEffect, useState } from "preact/hooks";
import type { AnyKind, Shelf as Description } from "../../shared/kind";
import { isPlainClick, navigate } from "../../shared/navigation";
import { connection } from "../../shared/net/connection";
import type { Listing } from "../../shared/net/protocol";
import { ignoreRefusal } from "../../shared/net/refusal";
import { texts } from "../../shared/texts";
import { Button } from "../../shared/ui";

const t = texts("common");
const REFRESH_MS = 3_000;

/** A page of a list, kept fresh while the tab is visible. */
function useListing(shelf: string, kind: string, page: number): Listing | null {
  const [listing, setListing] = useState<Listing | null>(null);
  useEffect(() => {
    let current = true;
    let asking = false;
    async function refresh() {
      if (asking || document.hidden) return;
      asking = true;
      const fresh = await connection
        .request<Listing>("list", { shelf, kind, page })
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
  }, [shelf, kind, page]);
  return listing;
}

export function Shelf({ kind, shelf }: { kind: AnyKind; shelf: Description<unknown> }) {
  const [page, setPage] = useState(0);
  const listing = useListing(shelf.name, kind.name, page);
  // A last page whose rooms have all gone gives way to the one before.
  useEffect(() => {
    if (listing?.rooms.length === 0) setPage((page) => Math.max(0, page - 1));
  }, [listing]);
  if (!listing || (listing.rooms.length === 0 && !shelf.empty)) return null;

  const Card = shelf.Card ?? kind.Card;
  return (
    <section class="shelf" aria-label={shelf.title()}>
      <h2>{shelf.title()}</h2>
      {listing.rooms.length === 0 && <p class="shelf-empty">{shelf.empty?.()}</p>}
      <ul>
        {listing.rooms.map(({ room, card, present }) => (
          <li key={room}>
            <a
              class={shelf.accept ? "card card-accept" : "card"}
              href={`/r/${room}`}
              onClick={shelf.accept ? (event) => accept(event, room) : undefined}
            >
              <Card card={card} present={present} />
              {shelf.accept && <span class="button button-primary">{t("accept")}</span>}
            </a>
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
