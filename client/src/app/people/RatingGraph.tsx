import { language } from "../../shared/language/catalogue";
import { peopleText as t } from "../../shared/people";
import { dateText } from "./parts";

function hourText(time: number): string {
  return new Date(time).toLocaleTimeString(language.value.tag, { timeStyle: "short" });
}

/** Ratings over time, on axes that just hold them. */
export function RatingGraph({ points }: { points: [time: number, rating: number][] }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < 2) return null;
  const ratings = points.map(([, rating]) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const x = (time: number) => (100 * (time - first[0])) / (last[0] - first[0] || 1);
  const y = (rating: number) => (high > low ? (100 * (high - rating)) / (high - low) : 50);
  const line = points.map(([time, rating]) => `${x(time)},${y(rating)}`).join(" ");
  const when = dateText(first[0]) === dateText(last[0]) ? hourText : dateText;
  return (
    <div
      class="graph"
      role="img"
      aria-label={t("graph", { first: first[1], last: last[1], low, high })}
    >
      <div class="graph-ratings">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      <div class="graph-dates">
        <span>{when(first[0])}</span>
        <span>{when(last[0])}</span>
      </div>
    </div>
  );
}
