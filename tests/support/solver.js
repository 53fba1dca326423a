// A search of the game tree that shares nothing with the core, and knows no nim-sum.
const known = new Map();

export const letter = (index) => String.fromCharCode(65 + index);

function moves(heaps, counts) {
  return heaps.flatMap((size, index) => {
    const offered = counts[index] ?? Array.from({ length: size }, (_, less) => less + 1);
    return offered
      .filter((count) => count <= size)
      .map((count) => ({ move: `${letter(index)}${count}`, heaps: heaps.with(index, size - count) }));
  });
}

/** `counts` lists what may be taken from each heap that is not plain Nim. */
export function moverWins(heaps, { misere = false, counts = [] } = {}) {
  const key = JSON.stringify([counts.length ? heaps : heaps.toSorted(), misere, counts]);
  if (!known.has(key)) {
    const next = moves(heaps, counts);
    known.set(key, next.length ? next.some((option) => !moverWins(option.heaps, { misere, counts })) : misere);
  }
  return known.get(key);
}

export function winningMove(heaps, rules = {}) {
  return moves(heaps, rules.counts ?? []).find((option) => !moverWins(option.heaps, rules))?.move;
}

export function losingMove(heaps, rules = {}) {
  return moves(heaps, rules.counts ?? []).find((option) => moverWins(option.heaps, rules))?.move;
}

export const nimSum = (heaps) => heaps.reduce((sum, size) => sum ^ size, 0);
