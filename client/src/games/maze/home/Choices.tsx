import { createRoom } from "../../../shared/navigation";
import { Choice } from "../../../shared/ui";
import { t } from "../texts";
import { Preview } from "./Preview";
import { BLANK, pictureOf } from "./presets";

const PICTURE = pictureOf([
  "S.#....",
  "#.#.##.",
  "..#..#.",
  ".###.#.",
  ".....#.",
  ".#####.",
  "...#G..",
]);

export function Choices() {
  return (
    <Choice
      title={t("newMaze")}
      detail={t("pitch")}
      picture={<Preview grid={PICTURE} />}
      onChoose={() => createRoom("maze", { ...BLANK })}
    />
  );
}
