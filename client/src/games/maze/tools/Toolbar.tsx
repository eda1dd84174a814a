import { Button, Icon } from "../../../shared/ui";
import type { Tools } from "../board/tools";
import type { Editor, Sheet } from "../editor";
import { OPEN, WALL } from "../model/grid";
import type { Maze } from "../model/maze";
import { t } from "../texts";
import { IconButton, MenuItem } from "./IconButton";
import { ICONS } from "./icons";
import { Menu } from "./Menu";

const COSTS = [2, 3, 4, 5, 6, 7, 8, 9];

export function Toolbar({ editor }: { editor: Editor }) {
  const { tools, maze } = editor;
  const hindrance = tools.hindrance.value;
  return (
    <div class="maze-island maze-toolbar">
      {hindrance ? (
        <p class="muted">{maze.rights.value && hindrance}</p>
      ) : (
        <>
          <ToolButtons tools={tools} />
          <hr />
          <History maze={maze} />
        </>
      )}
      <MainMenu editor={editor} />
    </div>
  );
}

function ToolButtons({ tools }: { tools: Tools }) {
  const tool = tools.tool.value;
  const ink = tools.inking ? tools.ink.value : undefined;
  const costly = ink !== undefined && ink > OPEN;
  const other = tool === "start" || tool === "goal" || tool === "pan" ? tool : undefined;
  const chooseInk = (tile: number) => ({
    "aria-pressed": ink === tile,
    onClick: () => tools.chooseInk(tile),
  });
  const take = (name: Exclude<typeof tool, "brush">) => ({
    icon: name,
    label: t(`${name}Tool`),
    "aria-pressed": tool === name,
    onClick: () => tools.toggle(name),
  });
  return (
    <>
      <IconButton icon="wall" label={t("wallTool")} shortcut="W" {...chooseInk(WALL)} />
      <IconButton icon="erase" label={t("eraseTool")} shortcut="E" {...chooseInk(OPEN)} />
      <Menu label={t("costTool")} active={costly} face={costly ? ink : <Icon path={ICONS.cost} />}>
        <p class="muted">{t("costHint")}</p>
        <div class="maze-costs">
          {COSTS.map((cost) => (
            <Button
              key={cost}
              aria-label={t("cost", { cost })}
              style={{ "--cost": `${cost}` }}
              {...chooseInk(cost)}
            >
              {cost}
            </Button>
          ))}
        </div>
      </Menu>
      <hr />
      <IconButton shortcut="L" {...take("line")} />
      <IconButton shortcut="R" {...take("rectangle")} />
      <Menu label={t("moreTools")} active={!!other} face={<Icon path={ICONS[other ?? "more"]} />}>
        <MenuItem {...take("start")} />
        <MenuItem {...take("goal")} />
        <MenuItem shortcut="H" {...take("pan")} />
      </Menu>
    </>
  );
}

function History({ maze }: { maze: Maze }) {
  // `aria-disabled`, because a disabled button would drop the keyboard's focus.
  const step = (name: "undo" | "redo", possible: boolean) => ({
    icon: name,
    label: t(name),
    "aria-disabled": !possible,
    onClick: () => possible && maze.ask(name),
  });
  return (
    <>
      <IconButton
        shortcut="Ctrl+Z"
        {...step("undo", maze.may("undo") || maze.unanswered.value > 0)}
      />
      <IconButton shortcut="Ctrl+Shift+Z" {...step("redo", maze.may("redo"))} />
    </>
  );
}

function MainMenu({ editor }: { editor: Editor }) {
  const { maze } = editor;
  const opens = (sheet: Sheet) => ({ onClick: () => editor.open(sheet) });

  return (
    <Menu label={t("menu")} face={<Icon path={ICONS.menu} />}>
      {maze.may("replace") && (
        <>
          <MenuItem icon="generate" label={t("generateItem")} {...opens("generate")} />
          <MenuItem icon="resize" label={t("resizeItem")} {...opens("resize")} />
          <MenuItem icon="title" label={t("titleItem")} {...opens("title")} />
          <MenuItem icon="clear" label={t("clear")} onClick={() => maze.ask("clear")} />
          <hr />
        </>
      )}
      <MenuItem icon="import" label={t("importItem")} {...opens("import")} />
      <MenuItem icon="export" label={t("exportItem")} {...opens("export")} />
      <MenuItem icon="fork" label={t("fork")} onClick={editor.fork} />
      <hr />
      <MenuItem icon="race" label={t("entriesItem")} {...opens("entries")} />
      {maze.may("manage") && (
        <MenuItem icon="versions" label={t("versionsItem")} {...opens("versions")} />
      )}
      {maze.may("manage") && <MenuItem icon="lock" label={t("classItem")} {...opens("class")} />}
      <MenuItem icon="help" label={t("howTo")} shortcut="?" {...opens("help")} />
    </Menu>
  );
}
