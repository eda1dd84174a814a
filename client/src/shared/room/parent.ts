import { type ComponentChildren, createContext } from "preact";

/** What the room that asked for this one has to say on its page. Null if there is none. */
export const ParentBanner = createContext<ComponentChildren>(null);
