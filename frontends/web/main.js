// The page: it runs the game at the pace of real time, and stops it when the player is away.
class GamePage {
  // A game that is later than this gives up on catching up.
  static MOST_LAG_MS = 250;

  screen = new GameScreen();
  speaker = new Speaker();
  saves = new Saves((text) => this.tell(text));
  controls = new Controls(this);
  run = null;
  wantsText = false;
  isOnCall = false; // the game has been paused, and not resumed
  resumesWithFocus = false;
  isLoading = false;

  constructor() {
    this.followButtons();
    this.followAttention();
    this.showKeypad(matchMedia('(pointer: coarse)').matches);
    // Inside another page, such as a lesson, the game waits for a click.
    if (window.top === window) this.start();
    else this.veil('Click or touch to play');
    const frame = () => {
      requestAnimationFrame(frame);
      if (document.hasFocus() && !$('menu').open) this.controls.lookAtGamepads();
      this.advance();
    };
    frame();
  }

  get isWaiting() { return !$('veil').hidden; }

  veil(text) {
    if ($('veil').textContent !== text) $('veil').textContent = text;
    $('veil').hidden = !text;
  }

  tell(text) {
    $('notice').textContent = text;
    $('notice').hidden = false;
  }

  showKeypad(isShown) {
    document.body.classList.toggle('has-keypad', isShown);
    $('show-keypad').checked = isShown;
  }

  async start() {
    if (this.isLoading) return;
    Object.assign(this, { run: null, isLoading: true, isOnCall: false, resumesWithFocus: false });
    this.veil('Loading…');
    try {
      const run = await PhoneRun.open(this.listener(), Date.now(), Date.now());
      this.saves.giveTo(run);
      Object.assign(this, { run, time: 0, realTime: performance.now(), lastInputTime: 0 });
      this.veil('');
    } catch (error) {
      this.veil(`This browser cannot run the game.\n${error.message}`);
    }
    this.isLoading = false;
  }

  listener() {
    return {
      size: (width, height) => this.screen.resize(width, height),
      picture: (rgba) => this.screen.show(rgba),
      sound: (frames, count) => this.speaker.take(frames, count),
      save: (bytes) => this.saves.keep(bytes),
      state: (state) => {
        this.wantsText = state.wantsText;
        this.screen.light(state, this.time);
        this.controls.vibrate(this.isOnCall ? 0 : state.vibration, this.realTime);
        this.veil(this.isOnCall || state.isPaused ? 'Paused\nClick or touch to go on' : '');
      },
      end: (exitCode, why) => this.finish(exitCode ? `The game failed: ${why}` : 'The game has ended'),
    };
  }

  finish(text) {
    this.run = null;
    this.controls.vibrate(0, 0);
    this.veil(`${text}\nClick or touch to play again`);
  }

  timeNow(realNow = performance.now()) {
    return this.time + Math.min(realNow - this.realTime, GamePage.MOST_LAG_MS);
  }

  // Each input gets a millisecond of its own, so that a quick tap is never lost.
  send(input) {
    if (!this.run) return;
    this.lastInputTime = Math.max(Math.floor(this.timeNow()), this.lastInputTime) + 1;
    this.run.give(this.lastInputTime, input);
  }

  advance(least = 0) {
    if (!this.run) return;
    const realNow = performance.now();
    this.time = Math.max(this.timeNow(realNow), least);
    this.realTime = realNow;
    try {
      this.run.runUntil(Math.floor(this.time), this.speaker.isListening);
    } catch (error) {
      this.finish(`The game crashed: ${error.message}`);
    }
    this.speaker.flush();
  }

  // Begins a phone call. A hidden page gets no more frames, so the game is run here to hear of it.
  call(resumesWithFocus) {
    this.controls.releaseAll();
    if (!this.run || this.isWaiting) return;
    Object.assign(this, { isOnCall: true, resumesWithFocus });
    this.send({ kind: 'pause' });
    this.advance(this.lastInputTime);
  }

  goOn() {
    if (!this.run) {
      this.start();
      return;
    }
    this.isOnCall = this.resumesWithFocus = false;
    this.send({ kind: 'resume' });
    this.advance(this.lastInputTime);
  }

  perform(action) {
    if (action === 'goOn' || (action === 'pause' && this.isWaiting)) {
      this.goOn();
    } else if (action === 'pause') {
      this.call(false);
    } else if (action === 'mute') {
      this.speaker.isMuted = !this.speaker.isMuted;
      $('mute').setAttribute('aria-pressed', this.speaker.isMuted);
    } else if (document.fullscreenElement) {
      document.exitFullscreen();
    } else {
      document.documentElement.requestFullscreen?.().catch(() => {});
    }
  }

  followAttention() {
    const comeBack = () => {
      if (this.resumesWithFocus && !document.hidden && document.hasFocus()) this.goOn();
    };
    addEventListener('blur', () => this.call(true));
    addEventListener('focus', comeBack);
    document.addEventListener('visibilitychange', () => document.hidden ? this.call(true) : comeBack());
    // Many games save only in destroyApp.
    addEventListener('pagehide', (event) => event.persisted || this.run?.quit());
    // The same game in another tab has saved.
    addEventListener('storage', ({ key }) => key === this.saves.key && this.run && this.saves.giveTo(this.run));
    for (const name of ['pointerdown', 'pointerup', 'touchend', 'keydown'])
      addEventListener(name, () => this.speaker.wake(), true);
    addEventListener('pointerdown', () => window.focus(), true);
  }

  followButtons() {
    const actions = { pause: 'pause', mute: 'mute', 'full-screen': 'fullScreen', veil: 'goOn' };
    for (const [id, action] of Object.entries(actions)) $(id).onclick = () => this.perform(action);
    // A button that was clicked must not keep the space bar from the game.
    for (const button of document.querySelectorAll('header button, main button'))
      button.onmousedown = (event) => event.preventDefault();
    $('full-screen').hidden = !document.fullscreenEnabled;
    $('notice').onclick = () => { $('notice').hidden = true; };
    $('show-keypad').onchange = ({ target }) => this.showKeypad(target.checked);
    $('open-menu').onclick = () => {
      this.call(false);
      $('save-state').textContent = this.saves.describe();
      $('download').disabled = !this.saves.bytes.length;
      $('menu').showModal();
    };
    $('menu').onclose = () => this.run && this.isOnCall && this.goOn();
    $('download').onclick = () => this.saves.download();
    $('put-back').onclick = () => $('save-file').click();
    $('save-file').onchange = ({ target }) => target.files.length && this.putBack(target.files[0]);
  }

  // The game that is running is dropped unasked, or it would save over what was put back.
  async putBack(file) {
    try {
      if (file.size === 0 || file.size > 1 << 27) throw new Error('it is not a file of saves');
      const bytes = new Uint8Array(await file.arrayBuffer());
      (await PhoneRun.open({}, 0, 0)).putStores(bytes);
      this.run = null;
      this.saves.replace(bytes);
      $('menu').close();
      await this.start();
    } catch (error) {
      $('save-state').textContent = `${file.name} was not put back: ${error.message}.`;
    }
    $('save-file').value = '';
  }
}

window.candybar = { page: new GamePage(), runHeadless };
