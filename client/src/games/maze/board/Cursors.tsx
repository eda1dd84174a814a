import type { Maze } from "../model/maze";

/** The same on every page, since it comes from the user's id. */
const hueOf = (user: string): number =>
  [...user].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);

/** Where the others point. The painter says where the tiles are, so panning renders nothing. */
export function Cursors({ maze, me }: { maze: Maze; me: string }) {
  const others = maze.cursors.value.filter(({ user }) => user !== me);
  return (
    <div class="maze-cursors" aria-hidden="true">
      {others.map(({ user, name, at: [x, y] }) => (
        <div
          key={user}
          class="maze-cursor"
          style={{ "--maze-x": `${x}`, "--maze-y": `${y}`, "--hue": `${hueOf(user)}` }}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M1 1l14 5.5-6 2.5-2.5 6z" />
          </svg>
          <bdi>{name}</bdi>
        </div>
      ))}
    </div>
  );
}
