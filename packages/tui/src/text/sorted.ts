/** How many of these rising numbers are at most `limit`. */
export function countUpTo(numbers: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((numbers[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function runningTotals<Item>(items: Item[], sizeOf: (item: Item) => number): number[] {
  let total = 0;
  return items.map((item) => {
    total += sizeOf(item);
    return total;
  });
}
