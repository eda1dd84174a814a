export default {
  shelfTitle: "Live mazes",
  shelfEmpty: "No public mazes right now.",
} as const;
