// The network's two inner loops, in WebAssembly for its vector instructions, which JavaScript lacks.
// A layer's input is a list of `count` rows, each with a value. All other arguments are byte addresses.
import compile from 'watr/compile';

export interface Kernels {
  /** Adds each listed row of `weights`, times its value, to `sums`. */
  add(weights: number, rows: number, values: number, count: number, sums: number): void;
  /**
   * Takes an AdaGrad step on each listed row, given the loss's `gradient` at the sums and its mean square.
   * Adds the gradient at each value to `slopes`. `squares` holds each row's sum of squared gradients.
   */
  learn(
    weights: number,
    rows: number,
    values: number,
    count: number,
    gradient: number,
    slopes: number,
    squares: number,
    meanSquare: number,
    rate: number,
  ): void;
}

export const LANES = 4;
/** As many vectors as stay in the processor's registers. */
const REGISTERS = 8;

const each = (count: number, code: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => code(i)).join(' ');

const parameters = (names: string, type = 'i32'): string => names.replace(/\w+/g, `(param $$$& ${type})`);
const load = (address: string, vector: number): string => `(v128.load offset=${16 * vector} (local.get $${address}))`;
const store = (address: string, vector: number, value: string): string =>
  `(v128.store offset=${16 * vector} (local.get $${address}) ${value})`;
const item = (list: string): string => `(i32.add (local.get $${list}) (local.get $at))`;

/** Runs `body` for each item of the list, with `$at` as its offset and `$row` as the address of its weights. */
const overRows = (width: number, body: string): string => `
  (local.set $at (i32.const 0))
  (block $done (loop $next
    (br_if $done (i32.ge_u (local.get $at) (i32.shl (local.get $count) (i32.const 2))))
    (local.set $row (i32.add (local.get $weights) (i32.mul (i32.load ${item('rows')}) (i32.const ${4 * width}))))
    ${body}
    (local.set $at (i32.add (local.get $at) (i32.const 4)))
    (br $next)))`;

function add(width: number): string {
  const held = Math.min(REGISTERS, width / LANES);
  const stripe = (first: number): string => `
    ${each(held, (i) => `(local.set $sum${i} ${load('sums', first + i)})`)}
    ${overRows(
      width,
      `(local.set $value (v128.load32_splat ${item('values')}))
      ${each(held, (i) => `(local.set $sum${i} (f32x4.add (local.get $sum${i}) (f32x4.mul (local.get $value) ${load('row', first + i)})))`)}`,
    )}
    ${each(held, (i) => store('sums', first + i, `(local.get $sum${i})`))}`;
  return `(func (export "add") ${parameters('weights rows values count sums')}
    (local $at i32) (local $row i32) (local $value v128) ${each(held, (i) => `(local $sum${i} v128)`)}
    ${each(width / LANES / held, (i) => stripe(i * held))})`;
}

const learn = (width: number): string => `
  (func (export "learn") ${parameters('weights rows values count gradient slopes squares')}
    ${parameters('meanSquare rate', 'f32')}
    (local $at i32) (local $row i32) (local $square i32) (local $value f32) (local $sum f32)
    (local $step v128) (local $slope v128) (local $weight v128) (local $own v128)
    ${overRows(
      width,
      `(local.set $value (f32.load ${item('values')}))
      (local.set $square (i32.add (local.get $squares) (i32.shl (i32.load ${item('rows')}) (i32.const 2))))
      (local.set $sum (f32.add (f32.load (local.get $square))
        (f32.mul (local.get $meanSquare) (f32.mul (local.get $value) (local.get $value)))))
      (f32.store (local.get $square) (local.get $sum))
      (local.set $step (f32x4.splat (f32.div (f32.mul (local.get $rate) (local.get $value)) (f32.sqrt (local.get $sum)))))
      (local.set $slope (v128.const f32x4 0 0 0 0))
      ${each(
        width / LANES,
        (i) => `
        (local.set $weight ${load('row', i)})
        (local.set $own ${load('gradient', i)})
        (local.set $slope (f32x4.add (local.get $slope) (f32x4.mul (local.get $weight) (local.get $own))))
        ${store('row', i, '(f32x4.sub (local.get $weight) (f32x4.mul (local.get $step) (local.get $own)))')}`,
      )}
      (f32.store ${item('slopes')}
        (f32.load ${item('slopes')}) ${each(LANES, (i) => `(f32x4.extract_lane ${i} (local.get $slope)) (f32.add)`)})`,
    )})`;

const modules = new Map<number, WebAssembly.Module>();

/** The loops for rows of `width` weights, which is a power of two and at least `LANES`. */
export function kernelsFor(width: number, memory: WebAssembly.Memory): Kernels {
  const source = () => `(module (import "network" "memory" (memory 0)) ${add(width)} ${learn(width)})`;
  const module = modules.get(width) ?? new WebAssembly.Module(compile(source()));
  modules.set(width, module);
  return new WebAssembly.Instance(module, { network: { memory } }).exports as unknown as Kernels;
}
