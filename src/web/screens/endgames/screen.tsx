import "./endgames.css";
import type { VNode } from "preact";
import type { ScreenProps } from "../../routes/router.ts";
import { STUDIES } from "./catalogue.ts";
import { Practice } from "./practice.tsx";
import { StudyList } from "./study-list.tsx";

/** `#/endgames` lists the studies, and `#/endgames?study=ID` plays one. */
export function Screen({ params }: ScreenProps): VNode {
  const study = STUDIES.find(({ id }) => id === params.get("study"));
  return study ? <Practice key={study.id} study={study} /> : <StudyList />;
}
