// One run of the game, in a WebAssembly instance of its own. web.c is the other side.

const $ = (id) => document.getElementById(id);

// In the order of cb_input_kind and cb_key.
const INPUTS = ['press', 'release', 'down', 'drag', 'up', 'command', 'type', 'pause', 'resume'];
const KEYS = [...'0123456789', 'STAR', 'POUND', 'UP', 'DOWN', 'LEFT', 'RIGHT', 'FIRE', 'SOFT1',
  'SOFT2', 'CLEAR'];

function fromBase64(text) {
  const letters = atob(text), bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

async function unpack(id) {
  const packed = new Blob([fromBase64($(id).textContent)]).stream();
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream('deflate')));
  return new Uint8Array(await unpacked.arrayBuffer());
}

// In a function that has a `try`, every call goes out through JavaScript, which alone can catch a
// longjmp. Emscripten's way back in takes four frames, too many for 2,048 calls; ours takes one.
function shortenInvokes(imports) {
  let table, stackSave, stackRestore, setThrew;
  const functions = [];
  const find = (index) => functions[index] ??= table.get(index);
  for (const name of Object.keys(imports).filter((each) => each.startsWith('invoke_'))) {
    const signature = name.slice('invoke_'.length);
    const land = (thrown, stack) => {
      if (thrown instanceof Error) throw thrown;
      stackRestore(stack);
      setThrew(1, 0);
      return signature[0] === 'j' ? 0n : 0;
    };
    // A list of arguments would take both time and stack.
    const few = (index, a, b, c) => {
      const stack = stackSave();
      try { return find(index)(a, b, c); } catch (thrown) { return land(thrown, stack); }
    };
    const many = (index, ...rest) => {
      const stack = stackSave();
      try { return find(index)(...rest); } catch (thrown) { return land(thrown, stack); }
    };
    imports[name] = signature.length <= 4 ? few : many;
  }
  return (exports) => {
    ({ __indirect_function_table: table, stackSave, stackRestore, setThrew } = exports);
  };
}

class PhoneRun {
  static parts;

  // `listener` may have size, picture, sound, save, trace, print, state and end.
  static async open(listener, seed, clockOrigin) {
    PhoneRun.parts ??= Promise.all([unpack('code').then(WebAssembly.compile), unpack('bundle')]);
    const [code, bundle] = await PhoneRun.parts;
    const run = new PhoneRun();
    run.module = await new Promise((resolve, reject) => makePhone({
      host: run.hostFor(listener),
      print: listener.print,
      instantiateWasm(imports, done) {
        const connect = shortenInvokes(imports.env);
        WebAssembly.instantiate(code, imports).then((instance) => {
          connect(instance.exports);
          done(instance);
        }).catch(reject);
        return {};
      },
    }).then(resolve, reject));
    run.check(run.module._web_open(run.copyIn(bundle), bundle.length, seed, clockOrigin));
    return run;
  }

  // Views of the instance's memory are lent for the call.
  hostFor(listener) {
    const bytes = (at, size) => this.module.HEAPU8.subarray(at, at + size);
    const text = (at) => this.module.UTF8ToString(at);
    let pictureSize;
    return {
      size: (width, height) => {
        pictureSize = 4 * width * height;
        listener.size?.(width, height);
      },
      picture: (at) => listener.picture?.(bytes(at, pictureSize)),
      sound: (at, count) =>
        listener.sound?.(at ? this.module.HEAP16.subarray(at / 2, at / 2 + 2 * count) : null, count),
      save: (at, size) => listener.save?.(bytes(at, size)),
      trace: (time, event) => listener.trace?.(`${time} ${text(event)}\n`),
      state: (isPaused, wantsText, vibration, dimming, isFlashing) =>
        listener.state?.({ isPaused, wantsText, vibration, dimming, isFlashing }),
      end: (exitCode, why) => {
        this.hasEnded = true;
        listener.end?.(exitCode, text(why));
      },
    };
  }

  // With a zero after them.
  copyIn(bytes) {
    const at = this.module._malloc(bytes.length + 1);
    if (!at) throw new Error('out of memory');
    this.module.HEAPU8.set(bytes, at);
    this.module.HEAPU8[at + bytes.length] = 0;
    return at;
  }

  check(refusal) {
    if (refusal) throw new Error(this.module.UTF8ToString(refusal));
  }

  lend(bytes, take) {
    const at = this.copyIn(bytes), refusal = take(at, bytes.length);
    this.module._free(at);
    this.check(refusal);
  }

  // These two throw if the bytes are refused, and then nothing has changed.
  putStores(bytes) { this.lend(bytes, this.module._web_put_stores); }
  readScript(text) { this.lend(new TextEncoder().encode(text), this.module._web_read_script); }

  give(time, { kind, key, x = KEYS.indexOf(key), y = 0, text }) {
    const copy = text ? this.copyIn(new TextEncoder().encode(text)) : 0;
    this.module._web_give(time, INPUTS.indexOf(kind), x, y, copy);
  }

  runUntil(time, isHeard) { if (!this.hasEnded) this.module._web_run_until(time, isHeard); }
  quit() { if (!this.hasEnded) this.module._web_quit(); }
}

// For tests: plays a script as `candybar run --headless` does, apart from the game on the page.
async function runHeadless({ script = '', seed = 0, time = -1, trace = true, sound = false } = {}) {
  const result = { trace: '', out: '', samples: [] };
  const run = await PhoneRun.open({
    trace: (line) => { result.trace += line; },
    print: (line) => { result.out += `${line}\n`; },
    sound: (frames, count) => {
      for (let i = 0; i < 2 * count; i++) result.samples.push(frames ? frames[i] : 0);
    },
    end: (exitCode) => { result.exitCode = exitCode; },
  }, seed, 0);
  run.readScript(script);
  const start = performance.now();
  run.module._web_run_headless(time, trace, sound);
  return { ...result, milliseconds: performance.now() - start };
}
