import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type VmCallResult,
} from 'quickjs-emscripten-core';
import { transform } from 'sucrase';
import { own } from '../base/own.ts';
import { crashFrom, faultFrom, FILE, FLOOD, TOO_LONG, type Fault, type Thrown } from './faults.ts';
import { HARNESS } from './guest/harness.ts';
import { urlParts } from './host.ts';
import { CODE_LIMITS } from './limits.ts';

/** What an exercise expects of the code, and lends to it. */
export interface Contract {
  exports: string;
  /** Source of `(exported, refuse) => function`, for an export that is not itself a function. */
  invoke?: string;
  given?: Readonly<Record<string, (...args: never[]) => unknown>>;
}

export interface Surroundings {
  /** Source that defines `Zod`. */
  zod?: string;
  /** Wraps each entry into learner code. The interpreter cannot stop a long native call itself. */
  watch?: <T>(work: () => T) => T;
}

export type Returned = ({ value: unknown } | { fault: Fault }) & { logs: string[] };

export interface Sandbox {
  /** Set if the code would not load, or has since done something fatal. */
  readonly fault?: Fault;
  /** What the code logged as it loaded. */
  logs: string[];
  call: (args: readonly unknown[]) => Returned;
}

const PAGES_A_MB = 16;
const START_MB = 16;
/** Any larger, and the host's own stack overflows first in a browser. */
const STACK_BYTES = 64 * 1024;
const NEARLY_FULL = (CODE_LIMITS.memoryMb / 2) * 2 ** 20;
/** A busy machine can stall a short call past its time. Only one that keeps working is stopped. */
const GRACE_CHECKS = 2;
const KEPT = { lines: 30, letters: 500 };

function compiled(code: string): string | Fault {
  if (new TextEncoder().encode(code).length > CODE_LIMITS.bytes) return TOO_LONG;
  try {
    const body = transform(code, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    }).code;
    // Nothing is added above the first line, so line numbers stay the learner's own.
    return `(function (exports, require, module) {${body}\n})`;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    return {
      message: `Syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}`,
      line: loc?.line,
      fatal: true,
    };
  }
}

/** Each sandbox is a new interpreter with its own memory, which goes when the sandbox does. */
export async function openSandbox(
  code: string,
  contract: Contract,
  { zod, watch = (work) => work() }: Surroundings = {},
): Promise<Sandbox> {
  // The interpreter's own memory limit does not hold, but WebAssembly's does.
  const wasmMemory = new WebAssembly.Memory({
    initial: START_MB * PAGES_A_MB,
    maximum: CODE_LIMITS.memoryMb * PAGES_A_MB,
  });
  const runtime = (
    await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))
  ).newRuntime();
  const vm = runtime.newContext();
  let deadline = Infinity;
  let lateChecks = 0;
  let output = 0;
  let logs: string[] = [];
  let ended: Fault | undefined;
  runtime.setMaxStackSize(STACK_BYTES);
  runtime.setInterruptHandler(
    () =>
      output > CODE_LIMITS.outputBytes ||
      (performance.now() > deadline && ++lateChecks > GRACE_CHECKS),
  );

  const functions: NonNullable<Contract['given']> = {
    ...contract.given,
    given: () => Object.keys(contract.given ?? {}),
    url: urlParts,
    log(line: string) {
      output += Math.max(line.length, CODE_LIMITS.outputBytes / CODE_LIMITS.logLines);
      if (logs.length < KEPT.lines) logs.push(line.slice(0, KEPT.letters));
    },
  };
  const host = vm.newFunction('host', (name, json) => {
    if (output > CODE_LIMITS.outputBytes) throw new Error(FLOOD.message);
    const result = own(
      functions,
      vm.getString(name),
    )?.(...(JSON.parse(vm.getString(json)) as never[]));
    return vm.newString(JSON.stringify(result ?? null));
  });

  if (zod) vm.unwrapResult(vm.evalCode(zod, 'zod.js'));
  const harness = vm.unwrapResult(
    vm.callFunction(vm.unwrapResult(vm.evalCode(HARNESS, 'harness.js')), vm.undefined, host),
  );
  const [load, call, describe] = ['load', 'call', 'describe'].map((name) =>
    vm.getProp(harness, name),
  ) as [QuickJSHandle, QuickJSHandle, QuickJSHandle];

  function thrownBy(error: QuickJSHandle): Thrown | undefined {
    deadline = performance.now() + CODE_LIMITS.callMs;
    const described = vm.callFunction(describe, vm.undefined, error);
    const isFull = wasmMemory.buffer.byteLength > NEARLY_FULL && vm.sameValue(error, vm.null);
    error.dispose();
    return described.error || isFull
      ? undefined
      : described.value.consume((json) => JSON.parse(vm.getString(json)) as Thrown);
  }

  /** Gives the text that the work returned, or what went wrong. */
  function enter(work: () => VmCallResult<QuickJSHandle>): string | Fault {
    [logs, output, lateChecks] = [[], 0, 0];
    try {
      return watch(() => {
        deadline = performance.now() + CODE_LIMITS.callMs;
        const result = work();
        if (output > CODE_LIMITS.outputBytes) return FLOOD;
        if (result.error) return faultFrom(thrownBy(result.error));
        const text = result.value.consume((value) => vm.getString(value));
        return text.length > CODE_LIMITS.outputBytes ? FLOOD : text;
      });
    } catch (error) {
      return crashFrom(error);
    }
  }

  const source = compiled(code);
  const loaded =
    typeof source !== 'string'
      ? source
      : enter(() => {
          const module = vm.evalCode(source, FILE);
          if (module.error) return module;
          const invoke = vm.unwrapResult(vm.evalCode(contract.invoke ?? '(exported) => exported'));
          return vm.callFunction(
            load,
            vm.undefined,
            module.value,
            vm.newString(contract.exports),
            invoke,
          );
        });
  if (typeof loaded !== 'string') ended = { ...loaded, fatal: true };

  return {
    get fault() {
      return ended;
    },
    logs,
    call(args) {
      if (ended) return { fault: ended, logs: [] };
      const result = enter(() =>
        vm
          .newString(JSON.stringify(args))
          .consume((json) => vm.callFunction(call, vm.undefined, json)),
      );
      if (typeof result === 'string') return { value: (JSON.parse(result) as unknown[])[0], logs };
      if (result.fatal) ended = result;
      return { fault: result, logs };
    },
  };
}
