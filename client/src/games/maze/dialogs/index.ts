import type { FunctionComponent } from "preact";
import { ClassControls } from "../classroom/ClassControls";
import { Versions } from "../classroom/Versions";
import type { Editor, Sheet } from "../editor";
import { ShareSearch } from "../embed/ShareSearch";
import { Entries } from "../lesson/Entries";
import { Starter } from "../lesson/Starter";
import { SolverSheet } from "../panel/Controls";
import { Compare } from "./Compare";
import { Export } from "./Export";
import { Resize, Retitle } from "./forms";
import { Generate } from "./Generate";
import { Help } from "./Help";
import { Import } from "./Import";

export const SHEETS: Record<Sheet, FunctionComponent<{ editor: Editor }>> = {
  generate: Generate,
  import: Import,
  export: Export,
  resize: Resize,
  title: Retitle,
  class: ClassControls,
  versions: Versions,
  solver: SolverSheet,
  compare: Compare,
  entries: Entries,
  starter: Starter,
  share: ShareSearch,
  help: Help,
};
