import { foldText, isPlayer, type Player, parsePlayer } from "./names.ts";

/** One way in which tags write a player. */
export interface Spelling extends Player {
  /** The whole tag, folded. */
  text: string;
}

export function parseSpelling(tag: string): Spelling {
  return { ...parsePlayer(tag), text: foldText(tag) };
}

/** The spellings that a typed name means: those of that player if there is one, and else all that hold the text. */
export function spellingsOf<Name extends Spelling>(text: string, names: Iterable<Name>): Set<Name> {
  const [player, part, all] = [parsePlayer(text), foldText(text), [...names]];
  // A surname alone is a part, though some cut-off tag may hold no more than it.
  const known = player.key.length > 1 && all.some(({ key }) => key === player.key);
  return new Set(all.filter((name) => (known ? isPlayer(name, player) : name.text.includes(part))));
}
