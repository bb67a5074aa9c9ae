/** A class's record, driven as a teacher and the pupils' devices drive it. */

import { playOut, standings } from "../../src/pushluck/web/learn/record/game.js";
import { nameOf } from "../../src/pushluck/web/learn/record/pupils.js";
import { newRecord, step } from "../../src/pushluck/web/learn/record/record.js";
import { viewFor } from "../../src/pushluck/web/learn/record/register.js";

export const BEGAN = 7;

export class Teacher {
  scene = { type: "game" };
  sent = 0;

  /** The game has begun, and the door is open. `keeper` holds the record, if it is kept elsewhere. */
  constructor(names, rounds = 3, keeper = null) {
    let own = newRecord();
    this.keeper = keeper ?? {
      record: () => own,
      act(action) {
        own = step(own, action);
      },
    };
    this.act({ type: "set", changes: { rounds, door: { isOpen: true } } });
    this.pupils("list", { pupils: names.map((name) => ({ name })) });
    this.game("start", { began: BEGAN });
  }

  get record() {
    return this.keeper.record();
  }

  act(action) {
    this.keeper.act(action);
  }

  game(what, more) {
    this.act({ type: "game", do: what, ...more });
  }

  pupils(what, more) {
    this.act({ type: "pupils", do: what, ...more });
  }

  id(name) {
    return this.record.pupils.find((pupil) => nameOf(pupil) === name).id;
  }

  names() {
    return this.record.pupils.map(nameOf);
  }

  /** Such as "35 Ann undo": two digits are a roll, and a capital begins a name that is tapped. */
  play(line) {
    for (const word of line.split(" ")) {
      if (/^\d\d$/.test(word)) this.game("enter", { faces: [...word].map(Number) });
      else if (/^[A-Z]/.test(word)) this.game("tap", { pupil: this.id(word) });
      else this.game(word === "on" ? "go on" : word);
    }
    return this;
  }

  /** By name, what was banked in each round on show. */
  points() {
    const lines = standings(this.record.pupils, playOut(this.record.game));
    return Object.fromEntries(lines.map(({ pupil, points }) => [nameOf(pupil), points]));
  }

  view(device) {
    return viewFor(this.record, device, this.scene);
  }

  hear(device, message, number = ++this.sent) {
    this.act({ type: "message", device, body: { ...message, number }, scene: this.scene });
    return this.view(device);
  }

  join(device, name) {
    return this.hear(device, { type: "join", name });
  }

  bank(device, round, scrap, began = BEGAN) {
    return this.hear(device, { type: "bank", began, round, scrap });
  }

  assign(device, name, isShared = false) {
    this.pupils("assign", { device, id: this.id(name), isShared });
  }
}
