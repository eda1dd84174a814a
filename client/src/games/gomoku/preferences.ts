// What a reader has chosen for every game in this browser.
import { isOn, remembered } from "../../shared/remembered";
import { levelOf } from "./game";

export const numbered = remembered("gridhall.gomoku.numbered", isOn);
export const level = remembered("gridhall.gomoku.level", levelOf);
