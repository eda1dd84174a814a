import { Button, Dialog } from "../../../shared/ui";
import type { Editor } from "../editor";
import { t } from "../texts";

/** Tells the owner what a revert could not take back, and offers a version. */
export function Leftovers({ editor }: { editor: Editor }) {
  const { maze, room } = editor;
  const revert = maze.leftovers.value;
  if (!revert || !maze.may("manage")) return null;
  function close(): void {
    maze.leftovers.value = null;
  }
  function goBack(): void {
    close();
    editor.showVersion(revert?.version ?? null);
  }
  return (
    <Dialog title={t("leftoversTitle", { name: room.nameOf(revert.user) })} onClose={close}>
      {revert.kept?.map((why) => (
        <p key={why}>{t(`${why}Kept`)}</p>
      ))}
      <Button look="primary" onClick={goBack}>
        {t("seeVersion")}
      </Button>
    </Dialog>
  );
}
