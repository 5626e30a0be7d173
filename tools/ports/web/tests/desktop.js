// The desktop's binary, which says what the page must do.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export function sample(name) {
  return fileURLToPath(new URL(`../../../../tests/data/${name}`, import.meta.url));
}

export function abalone(...words) {
  return execFileSync(process.env.ABALONE, words, { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}

/** What `abalone script` reports, with the options of an address. */
export function script(address, keys, ...more) {
  const options = [...new URLSearchParams(address)].map(([name, value]) => `--${name}=${value}`);
  return JSON.parse(abalone("script", "--json", "--keys", keys, ...options, ...more));
}

/** The moves of a downloaded game. */
export const movesIn = ({ path }) => script("white=human&black=human", "", "--load", path).moves;

/** A step in rows and in numbers, for each of the keypad's directions. */
const STEPS = { kp7: [1, 0], kp9: [1, 1], kp4: [0, -1], kp6: [0, 1], kp1: [-1, -1], kp3: [-1, 0] };

const cellNamed = (name) => [name.charCodeAt(0) - "a".charCodeAt(0), Number(name[1])];
const moved = ([row, number], key) => [row + STEPS[key][0], number + STEPS[key][1]];

function distance([row, number], [otherRow, otherNumber]) {
  const [rows, numbers] = [otherRow - row, otherNumber - number];
  return Math.max(Math.abs(rows), Math.abs(numbers), Math.abs(rows - numbers));
}

function walk(from, to) {
  const key = Object.keys(STEPS).find((each) => distance(moved(from, each), to) < distance(from, to));
  return key ? [key, ...walk(moved(from, key), to)] : [];
}

function isBlack(position, [row, number]) {
  return position.split(" ")[0].split("/")[8 - row]?.[number - Math.max(1, row - 3)] === "b";
}

/** A move of Black's in Abalone: the two ends of its group, and the key of its direction. */
function parse(move, position) {
  const cells = move.match(/../g).map(cellNamed);
  const [head, isBroadside] = [cells[0], cells.length === 3];
  const [direction] = walk(head, cells.at(-1));
  let tail = isBroadside ? cells[1] : head;
  while (!isBroadside && isBlack(position, moved(tail, direction))) {
    tail = moved(tail, direction);
  }
  return { head, tail, direction, target: moved(isBroadside ? head : tail, direction) };
}

export function byKeypad(move, { position, cursor }) {
  const { head, tail, direction } = parse(move, position);
  return [...walk(cellNamed(cursor), head), "kpenter", ...walk(head, tail), "kp5", direction];
}

export function byClicks(move, { position }) {
  const { head, tail, target } = parse(move, position);
  const cells = distance(head, tail) === 0 ? [head, target] : [head, tail, target];
  return cells.map(([row, number]) => `click:${13 + 6 * number - 3 * row},${18 - 2 * row}`);
}

export function byTyping(move) {
  return [":", ...move, "enter"];
}

/** A whole game of the level `expert` against the computer: the keys of each turn, and what follows them. */
export function wholeGame(address, enter) {
  const options = new URLSearchParams(address);
  const terms = ["game", "win"]
    .filter((name) => options.has(name))
    .map((name) => `--${name}=${options.get(name)}`);
  const turns = [{ keys: "kp1", after: script(address, "kp1") }];
  for (let [{ keys, after }] = turns; !after.result;) {
    const thought = abalone("think", "--json", "--level=expert", "--position", after.position, ...terms);
    const turn = enter(JSON.parse(thought).move, after).join(" ");
    const before = after;
    keys += ` ${turn}`;
    after = script(address, keys);
    if (after.moves.length === before.moves.length) {
      throw new Error(`"${turn}" plays nothing on the desktop:\n${after.screen.join("\n")}`);
    }
    turns.push({ keys: turn, after });
  }
  return turns;
}
