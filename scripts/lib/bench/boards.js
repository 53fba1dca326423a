// The boards on which Hard has most to do.
const listOf = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join("-");
const tree = (root) => listOf(30, (edge) => `${edge && root + 1 + (edge >> 1)}:${root + edge + 1}`);
const each = (games, boards) => Object.fromEntries(games.map((game) => [game, boards]));

export const MOST_HEAPS = `heaps=${listOf(26, () => 10_000)}`;

/** For each `game` of a link, boards at its limits. Hard works longest on a lost one. */
export const LARGEST_BOARDS = {
  ...each(
    ["nim", "upto:3", "take:2-5-7", "squares", "kayles", "kayles&rule=misere", "grundy", "lasker", "pyramid", "octal:0.4756475647564756", "staircase"],
    [MOST_HEAPS, MOST_HEAPS.replace("10000", "9999")],
  ),
  ...each(["moore:1", "moore:12", "moore:25"], [MOST_HEAPS, MOST_HEAPS.replace("10000", "9999")]),
  ...each(["lasker&rule=misere", "grundy&rule=misere", "octal:0.4756475647564756&rule=misere"], ["heaps=40", "heaps=20-20"]),
  ...each(["turtles", "mock-turtles", "ruler"], [`board=${"H".repeat(32)}`, `board=T${"H".repeat(31)}`]),
  ...each(["nimble", "silver"], [`board=${listOf(16, (coin) => 2 * coin + 1)}`, `board=${listOf(16, (coin) => 16 + coin)}`]),
  ...each(["count:3", "count:9999", "ring:2", "ring:16"], ["heaps=10000", "heaps=9999"]),
  wythoff: ["heaps=6180-9999", "heaps=9000-9999"],
  fibonacci: ["heaps=6765", "heaps=10000"],
  northcott: [`board=${listOf(8, () => "1:8")}`, `board=2:8-${listOf(7, () => "1:8")}`],
  hackenbush: [`board=${tree(1)}-${tree(41)}`],
  chomp: ["board=10x12"],
};
