import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A tile's height over its width, names included. wall.css lays a tile out to match. */
const TILE_ASPECT = 1.32;

/** The largest width at which so many tiles all fit in the element that gets `ref`. */
export function useTileSize(count: number, smallest: number) {
  const ref = useRef<HTMLUListElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setBox(entry.contentRect));
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);
  const sizes = Array.from({ length: count }, (_, index) =>
    Math.min(box.width / (index + 1), box.height / Math.ceil(count / (index + 1)) / TILE_ASPECT),
  );
  return { ref, size: Math.floor(Math.max(smallest, ...sizes)) };
}
