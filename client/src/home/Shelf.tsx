import { useEffect, useState } from "preact/hooks";
import { kindNamed } from "../kinds";
import { connection } from "../net/connection";
import type { Listing } from "../net/protocol";
import { ignoreRefusal } from "../net/refusal";
import { texts } from "../texts";
import { Button } from "../ui";

const t = texts("common");
const REFRESH_MS = 4_000;

/** A page of a list, kept fresh while the tab is visible. */
function useListing(shelf: string, page: number): Listing | null {
  const [listing, setListing] = useState<Listing | null>(null);
  useEffect(() => {
    let current = true;
    let asking = false;
    async function refresh() {
      if (asking || document.hidden) return;
      asking = true;
      const fresh = await connection.request<Listing>("list", { shelf, page }).catch(ignoreRefusal);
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
  }, [shelf, page]);
  return listing;
}

/** A list of rooms. With no `empty` text it is left out while it has none. */
export function Shelf({ name, title, empty }: { name: string; title: string; empty?: string }) {
  const [page, setPage] = useState(0);
  const listing = useListing(name, page);
  if (!listing || (listing.rooms.length === 0 && page === 0 && !empty)) return null;
  return (
    <section class="shelf" aria-label={title}>
      <h2>{title}</h2>
      {listing.rooms.length === 0 && <p class="shelf-empty">{empty}</p>}
      <ul>
        {listing.rooms.map(({ room, kind, card, present }) => {
          const Card = kindNamed(kind)?.Card;
          return (
            Card && (
              <li key={room}>
                <a class="card" href={`/r/${room}`}>
                  <Card card={card} present={present} />
                </a>
              </li>
            )
          );
        })}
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
