import { checkKeys, numbersIn } from "../fixtures/check-keys.ts";
import { COUNTING } from "./counting.ts";

const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

checkKeys(COUNTING, {
  "grid-paths"(text) {
    const grid = text.match(/^[.# ]+$/gm).map((row) => row.split(" "));
    const walk = (x, y) => {
      if (grid[y]?.[x] !== ".") return 0;
      return x + y === 2 * grid.length - 2 ? 1 : walk(x + 1, y) + walk(x, y + 1);
    };
    return walk(0, 0);
  },
  "coin-change"(text) {
    const coins = numbersIn(text);
    const ways = (left, n) => {
      if (left === 0) return 1;
      return left < 0 || n < 0 ? 0 : ways(left - coins[n], n) + ways(left, n - 1);
    };
    return ways(coins.pop(), coins.length - 1);
  },
  // Inclusion and exclusion: a set of k divisors counts k times, with alternating sign.
  multiples(text) {
    const [low, high, ...divisors] = numbersIn(text);
    let total = 0;
    for (let bits = 1; bits < 2 ** divisors.length; bits++) {
      const set = divisors.filter((_, i) => (bits >> i) & 1);
      const lcm = set.reduce((a, b) => (a * b) / gcd(a, b));
      total -= (-1) ** set.length * set.length * (Math.floor(high / lcm) - Math.floor((low - 1) / lcm));
    }
    return total;
  },
  "digit-sums"(text) {
    const count = (high, target) => {
      if (high < 0 || target < 0) return 0;
      if (high === 0) return Number(target === 0);
      let total = 0;
      for (let last = 0; last < 10; last++) total += count(Math.floor((high - last) / 10), target - last);
      return total;
    };
    return count(...numbersIn(text));
  },
  // Insertion sort makes one swap for each inversion.
  inversions(text) {
    const list = numbersIn(text);
    let swaps = 0;
    for (let end = 1; end < list.length; end++) {
      for (let i = end; list[i - 1] > list[i]; i--, swaps++) [list[i - 1], list[i]] = [list[i], list[i - 1]];
    }
    return swaps;
  },
});
