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

// The browser's console takes whole lines, so this keeps the start of a line until its end comes.
class ConsoleStream {
  unfinished = '';

  constructor(log) { this.log = log; }

  write(text) {
    const lines = (this.unfinished + text).split('\n');
    this.unfinished = lines.pop();
    for (const line of lines) this.log(line);
  }

  finishLine() { if (this.unfinished) this.write('\n'); }
}

class PhoneRun {
  static parts;

  out = new ConsoleStream(console.log);
  err = new ConsoleStream(console.warn);

  // `listener` may have size, picture, sound, save, trace, print, state and end.
  // With `print`, the text of stdout goes there and not to the console.
  static async open(listener, seed, clockOrigin) {
    PhoneRun.parts ??= Promise.all([unpack('code').then(WebAssembly.compile), unpack('bundle')]);
    const [code, bundle] = await PhoneRun.parts;
    const run = new PhoneRun();
    const imports = { page: run.hostFor(listener), wasi_snapshot_preview1: run.systemFor(listener) };
    // Whatever else a game's C may ask of a system fails, with ENOSYS.
    for (const { module, name } of WebAssembly.Module.imports(code))
      (imports[module] ??= {})[name] ??= () => module === 'env' ? -52 : 52;
    run.c = (await WebAssembly.instantiate(code, imports)).exports;
    run.c.__wasm_call_ctors();
    run.check(run.c.open(run.copyIn(bundle), bundle.length, seed, clockOrigin));
    return run;
  }

  // Views of the instance's memory last only until that grows.
  bytes(at, size) { return new Uint8Array(this.c.memory.buffer, at, size); }

  text(at) {
    const rest = this.bytes(at);
    return at ? new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))) : '';
  }

  hostFor(listener) {
    let pictureSize;
    return {
      size: (width, height) => {
        pictureSize = 4 * width * height;
        listener.size?.(width, height);
      },
      picture: (at) => listener.picture?.(this.bytes(at, pictureSize)),
      sound: (at, count) =>
        listener.sound?.(at ? new Int16Array(this.c.memory.buffer, at, 2 * count) : null, count),
      save: (at, size) => listener.save?.(this.bytes(at, size)),
      trace: (time, event) => listener.trace?.(`${time} ${this.text(event)}\n`),
      state: (isPaused, wantsText, vibration, dimming, isFlashing) =>
        listener.state?.({ isPaused, wantsText, vibration, dimming, isFlashing }),
      end: (exitCode, why) => {
        this.end();
        listener.end?.(exitCode, this.text(why));
      },
    };
  }

  // What the C library needs: stdout, stderr, a clock and `exit`.
  systemFor(listener) {
    const memory = () => new DataView(this.c.memory.buffer);
    const writers = [null, listener.print ?? ((text) => this.out.write(text)), (text) => this.err.write(text)];
    const streams = writers.map((write) => write && { write, decoder: new TextDecoder() });
    return {
      fd_write: (descriptor, pieces, count, written) => {
        const stream = streams[descriptor];
        if (!stream) return 8; // EBADF
        let total = 0;
        for (let i = 0; i < count; i++) {
          const [at, size] = [0, 4].map((field) => memory().getUint32(pieces + 8 * i + field, true));
          stream.write(stream.decoder.decode(this.bytes(at, size), { stream: true }));
          total += size;
        }
        memory().setUint32(written, total, true);
        return 0;
      },
      clock_time_get: (clock, precision, at) => {
        memory().setBigUint64(at, BigInt(Date.now()) * 1000000n, true);
        return 0;
      },
      proc_exit: (code) => { throw new Error(`it called exit(${code})`); },
    };
  }

  // Copies bytes into the instance, with a zero after them, and returns their address.
  copyIn(bytes) {
    const at = this.c.malloc(bytes.length + 1);
    if (!at) throw new Error('out of memory');
    this.bytes(at).set(bytes);
    this.bytes(at)[bytes.length] = 0;
    return at;
  }

  check(refusal) {
    if (refusal) throw new Error(this.text(refusal));
  }

  lend(bytes, take) {
    const at = this.copyIn(bytes), refusal = take(at, bytes.length);
    this.c.free(at);
    this.check(refusal);
  }

  // These two throw if the bytes are refused, and then nothing has changed.
  putStores(bytes) { this.lend(bytes, this.c.put_stores); }
  readScript(text) { this.lend(new TextEncoder().encode(text), this.c.read_script); }

  give(time, { kind, key, x = KEYS.indexOf(key), y = 0, text }) {
    const copy = text ? this.copyIn(new TextEncoder().encode(text)) : 0;
    this.c.give(time, INPUTS.indexOf(kind), x, y, copy);
  }

  end() {
    this.hasEnded = true;
    this.out.finishLine();
    this.err.finishLine();
  }

  // Makes a call that runs the game's own code. If that crashes, the run has ended too.
  play(call) {
    if (this.hasEnded) return;
    try {
      call();
    } catch (error) {
      this.end();
      throw error;
    }
  }

  runUntil(time, isHeard) { this.play(() => this.c.run_until(time, isHeard)); }
  quit() { this.play(() => this.c.quit()); }
}

// For tests: plays a script as `candybar run --headless` does, apart from the game on the page.
async function runHeadless({ script = '', seed = 0, time = -1, trace = true, sound = false } = {}) {
  const result = { trace: '', out: '', samples: [] };
  const run = await PhoneRun.open({
    trace: (line) => { result.trace += line; },
    print: (text) => { result.out += text; },
    sound: (frames, count) => {
      for (let i = 0; i < 2 * count; i++) result.samples.push(frames ? frames[i] : 0);
    },
    end: (exitCode) => { result.exitCode = exitCode; },
  }, seed, 0);
  run.readScript(script);
  const start = performance.now();
  run.play(() => run.c.run_headless(time, trace, sound));
  return { ...result, milliseconds: performance.now() - start };
}
