export default {
  shelfTitle: "Live games",
  shelfEmpty: "No public games right now.",
} as const;
