const PATHS = {
  chat: "M4 5h16v11H10l-4.5 4v-4H4z",
  chatOff: "M4 5h16v11H10l-4.5 4v-4H4zM3 2.5l18 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.4 3.4 0 0 1 0 6.2M18 14.5q3.5 1.5 3.5 5.5",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
};

/** A line drawing on a 24 by 24 grid: one of the shared ones by `name`, or your own `path`. */
export function Icon(props: { name: keyof typeof PATHS } | { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"path" in props ? props.path : PATHS[props.name]} />
    </svg>
  );
}
