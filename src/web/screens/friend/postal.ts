import * as v from "valibot";
import { InputError } from "../../../base/errors.ts";
import { compareLetters, type Letter, letterSchema, tableOf, writerAt } from "../../../remote/letter.ts";
import { type Action, Refusal } from "../../../remote/messages.ts";
import { type Color, opposite } from "../../../rules/types.ts";
import { encodeShare, unpackShare } from "../../files/share.ts";
import { t } from "../../i18n/locale.ts";
import { keep, keptVersion, ownName, readKept } from "../../live-view/friend-games.ts";
import { href } from "../../routes/router.ts";
import { toast } from "../../ui/toast.tsx";
import { FriendGame, type Trouble } from "./game.ts";

/** The letter in a link, if its whole game is legal. */
export function openLetter(text: string): Letter | Trouble {
  try {
    const letter = v.parse(letterSchema, unpackShare(text));
    tableOf(letter, 0);
    return readKept(letter.game)?.token ? "damaged" : letter;
  } catch (error) {
    if (error instanceof InputError && error.code === "link.version") return "later-release";
    if (error instanceof InputError || error instanceof Refusal || v.isValiError(error)) return "damaged";
    throw error;
  }
}

/** A game by correspondence. What this browser has kept is the game; a link can only continue it. */
export class PostalGame extends FriendGame {
  /** A letter that does not continue the game, until the user has chosen between them. */
  rival: Letter | undefined;
  private letter: Letter;
  private readonly stopFollowing: () => void;

  constructor(received: Letter, fromLink: boolean) {
    super(received.game);
    const kept = readKept(this.id)?.letter;
    this.letter = kept ?? received;
    const standing = kept && fromLink && compareLetters(received, kept, kept.to);
    if (standing === "different") this.rival = received;
    if (standing === "known" && received.to !== this.letter.to) toast(t.friend.ownLink);
    else if (standing === "known" && received.log.length < this.letter.log.length) toast(t.friend.oldLink);
    if (standing === "reply") this.adopt(received);
    else this.show(this.letter);
    // Each reply tends to open in a new tab, which the earlier ones follow.
    this.stopFollowing = keptVersion.subscribe(() => {
      const latest = readKept(this.id)?.letter;
      const same = this.state.color && JSON.stringify(latest?.log) === JSON.stringify(this.letter.log);
      if (latest && !same) this.show(latest);
    });
  }

  /** The address to send, if the friend has something to read. */
  get reply(): string | undefined {
    const { color } = this.state;
    const { letter } = this;
    const written = this.live.outcome ? letter.log.at(-1)?.[0] === color : this.due !== color;
    if (!color || !written) return undefined;
    return href("friend", { letter: encodeShare(JSON.stringify({ ...letter, to: opposite(color) })) });
  }

  can(action: Action): boolean {
    const { table, color } = this.state;
    return color === this.due && !table.live.outcome && table.allows(color, action);
  }

  act(action: Action): void {
    if (!this.can(action)) return;
    const { to, log } = this.letter;
    this.state.table.apply({ by: to, action, atMs: Date.now() });
    this.letter = { ...this.letter, log: [...log, [to, action]] };
    this.viewed.value = undefined;
    keep(this.id, { letter: this.letter });
    this.update();
    this.remember();
  }

  join(): void {
    const { to, names } = this.letter;
    // The subscription then shows it.
    keep(this.id, {
      letter: { ...this.letter, names: { ...names, [to]: ownName.peek().trim() || names[to] } },
    });
  }

  settleRival(follow: boolean): void {
    const { rival, entry } = this;
    this.rival = undefined;
    if (rival && follow) {
      // The other line may be just as long, and must still be saved.
      keep(this.id, { entry: entry && { ...entry, revision: 0 } });
      this.adopt(rival);
    } else this.update();
  }

  close(): void {
    this.stopFollowing();
  }

  protected override get due(): Color {
    return writerAt(this.state.table);
  }

  private adopt(received: Letter): void {
    const { to, names } = this.letter;
    this.letter = { ...received, to, names: { ...received.names, [to]: names[to] } };
    keep(this.id, { letter: this.letter });
    this.show(this.letter);
  }

  private show(letter: Letter): void {
    this.letter = letter;
    const { to, names } = letter;
    const seats = { red: { name: names.red, present: true }, black: { name: names.black, present: true } };
    const [color, offered] = readKept(this.id)?.letter ? [to, undefined] : [undefined, to];
    this.seat({ table: tableOf(letter, Date.now()), round: 0, seats, color, offered });
  }
}
