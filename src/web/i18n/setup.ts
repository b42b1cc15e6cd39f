import type { SetupProblem } from "../../rules/setup.ts";
import { opposite } from "../../rules/types.ts";
import { pieceName } from "./common.ts";
import { t } from "./locale.ts";
import { pointName } from "./points.ts";

/** What keeps a setup from being played, as a sentence. */
export function describeSetupProblem({
  code,
  color = "red",
  role = "general",
  squares,
  message,
}: SetupProblem): string {
  const piece = pieceName({ color, role });
  if (code === "setup.missing-general") return t.setup.missing(piece);
  if (code === "setup.too-many")
    return t.setup.tooMany(piece, squares.length, role === "general" ? 1 : role === "pawn" ? 5 : 2);
  if (code === "setup.impossible-point") return t.setup.impossible(piece, pointName(squares[0], color));
  if (code === "setup.generals-face") return t.setup.generalsFace;
  if (code === "setup.opponent-in-check")
    return t.setup.inCheck(t.common.colors[color], t.common.colors[opposite(color)]);
  return message;
}
