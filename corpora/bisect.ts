/** The length of the leading run that passes `test`, by bisection. */
export function countWhile<T>(items: ArrayLike<T>, test: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
