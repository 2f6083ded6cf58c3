import { checkKeys, numbersIn, rowsOf } from "../fixtures/check-keys.ts";
import { TRACKING } from "./tracking.ts";

checkKeys(TRACKING, {
  // Follows the one position backwards through the steps.
  "card-shuffle"(text) {
    const cards = text.match(/: ([a-z, ]+)\./)[1].split(", ");
    let place = Number(text.match(/(?:is|ends) at position (\d+)/)[1]);
    for (const step of text.match(/^(Swap|Reverse|Move) .+/gm).reverse()) {
      const [a, b] = numbersIn(step);
      if (step.startsWith("Move")) place = place === cards.length ? a : place + Number(place >= a);
      else if (step.startsWith("Swap") ? place === a || place === b : place >= a && place <= b)
        place = a + b - place;
    }
    return (option) => option === cards[place - 1];
  },
  "robot-walk"(text) {
    const walked = [0, 0, 0, 0];
    let bearing = 0;
    for (const [turn, length] of rowsOf(text, /turn (\w+) and walk (\d+)/g)) {
      bearing += { right: 1, around: 2, left: 3 }[turn];
      walked[bearing % 4] += Number(length);
    }
    const [north, east, south, west] = walked;
    return (option) => option === `(${east - west}, ${north - south})`;
  },
  // Undoes the rolls, last first, on the vector that ends pointing up.
  "rolling-cube"(text) {
    let [east, north, up] = [0, 0, 1];
    for (const roll of text
      .match(/(?:in order|moves are): ([a-z, ]+)/)[1]
      .split(", ")
      .reverse()) {
      const sign = roll === "north" || roll === "east" ? 1 : -1;
      if (roll.endsWith("th")) [north, up] = [-sign * up, sign * north];
      else [east, up] = [-sign * up, sign * east];
    }
    const face =
      ["bottom", "", "top"][up + 1] + ["south", "", "north"][north + 1] + ["west", "", "east"][east + 1];
    return (option) => option === text.match(new RegExp(`[:,] ${face} (\\w+)`))[1];
  },
  brackets: () => (option) => {
    let marks = option.replaceAll(" ", "");
    for (const _ of option) marks = marks.replace(/\(\)|\[]|{}/, "");
    return marks === "";
  },
});
