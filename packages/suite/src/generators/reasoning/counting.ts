import { numberKind } from "../ask.ts";
import { drawUntil } from "../dice.ts";
import { at, spelledOut, sum, times } from "../lists.ts";

function countPaths(rows: string[]): number {
  const ways: number[] = [1];
  for (const row of rows) {
    [...row].forEach((cell, x) => {
      ways[x] = cell === "#" ? 0 : (ways[x] ?? 0) + (ways[x - 1] ?? 0);
    });
  }
  return at(ways, -1);
}

const gridPaths = numberKind("grid-paths", (dice, hard) => {
  const size = hard ? 10 : 5;
  const rows = drawUntil(
    () => times(size, () => times(size, () => (dice.oneIn(7) ? "#" : ".")).join("")),
    (drawn) => countPaths(drawn) > size && drawn.join("").split("#").length > 3,
  );
  const grid = rows.map((row) => [...row].join(" ")).join("\n");
  return {
    wordings: [
      `In this grid "." is open and "#" is blocked.\n\n${grid}\n\nHow many paths lead from the top-left cell to the bottom-right cell, moving one cell right or one cell down at each step and using only open cells?`,
      `A token starts in the upper-left square of the board below and must reach the lower-right square. Each move takes it one square down or one square right, and never onto a "#". Count its possible routes.\n\n${grid}`,
    ],
    answer: countPaths(rows),
  };
});

const coinChange = numberKind("coin-change", (dice, hard) => {
  const coins = [dice.int(2, 3), ...dice.distinctInts(hard ? 4 : 2, 5, 19)].sort((a, b) => a - b);
  const total = hard ? dice.int(60, 90) : dice.int(22, 40);
  const ways = times<number>(total + 1, (amount) => (amount === 0 ? 1 : 0));
  for (const coin of coins) {
    for (let amount = coin; amount <= total; amount++)
      ways[amount] = at(ways, amount) + at(ways, amount - coin);
  }
  return {
    wordings: [
      `Coins come in the values ${spelledOut(coins)}, with no limit on any. In how many ways can they make exactly ${total}, if the order of the coins does not matter?`,
      `A shop has plenty of stamps worth ${spelledOut(coins)} cents. How many different collections of stamps are worth exactly ${total} cents? Collections differ only in how many of each value they hold, which may be none.`,
    ],
    answer: at(ways, total),
  };
});

const multiples = numberKind("multiples", (dice, hard) => {
  const divisors = dice.sample([4, 6, 9, 10, 14, 15, 21, 22, 35], hard ? 4 : 2);
  const low = hard ? dice.int(1000, 4000) : dice.int(10, 99);
  const high = low + (hard ? dice.int(5000, 9000) : dice.int(200, 800));
  const span = times(high - low + 1, (index) => low + index);
  return {
    wordings: [
      `How many whole numbers from ${low} to ${high} inclusive are divisible by exactly one of ${spelledOut(divisors)}?`,
      `Tickets are numbered from ${low} through ${high}, both included. A ticket wins if its number is a multiple of one, and only one, of ${spelledOut(divisors)}. How many tickets win?`,
    ],
    answer: span.filter((n) => divisors.filter((divisor) => n % divisor === 0).length === 1).length,
  };
});

const digitSums = numberKind("digit-sums", (dice, hard) => {
  const high = hard ? dice.int(23_000, 69_999) : dice.int(120, 699);
  const target = hard ? dice.int(17, 28) : dice.int(6, 16);
  let answer = 0;
  for (let n = 1; n <= high; n++) {
    let total = 0;
    for (let rest = n; rest > 0; rest = Math.floor(rest / 10)) total += rest % 10;
    if (total === target) answer++;
  }
  return {
    wordings: [
      `How many positive whole numbers no greater than ${high} have decimal digits that add up to ${target}?`,
      `The pages of an archive are numbered from one to ${high}. On how many pages is the sum of the page number's digits ${target}?`,
    ],
    answer,
  };
});

const inversions = numberKind("inversions", (dice, hard) => {
  const list = dice.distinctInts(hard ? 28 : 7, 10, 99);
  return {
    wordings: [
      `In the list below, how many pairs of numbers, adjacent or not, have the larger number before the smaller?\n\n${list.join(", ")}`,
      `${list.join(", ")}\n\nCount the inversions in this sequence: the pairs of positions, at any distance, where the earlier entry is greater than the later one.`,
    ],
    answer: sum(list.map((value, index) => list.slice(index).filter((later) => later < value).length)),
  };
});

export const COUNTING = [gridPaths, coinChange, multiples, digitSums, inversions];
