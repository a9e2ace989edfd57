// Turns the keyboard, fingers and gamepads into the phone's input, and knows who holds what down.
class Controls {
  // What is not one of the phone's keys is an action of the page's.
  static BY_NAME = {
    ArrowUp: 'UP', ArrowDown: 'DOWN', ArrowLeft: 'LEFT', ArrowRight: 'RIGHT', Enter: 'FIRE',
    ' ': 'FIRE', F1: 'SOFT1', q: 'SOFT1', F2: 'SOFT2', w: 'SOFT2', Backspace: 'CLEAR', '*': 'STAR',
    z: 'STAR', '#': 'POUND', x: 'POUND', F3: 'pause', Escape: 'pause', m: 'mute', F11: 'fullScreen',
  };

  // The buttons of the standard layout, as the desktop window has them.
  static BY_BUTTON = {
    0: 'FIRE', 1: 'SOFT2', 2: 'SOFT1', 4: 'SOFT1', 5: 'SOFT2', 6: 'STAR', 7: 'POUND', 9: 'pause',
    12: 'UP', 13: 'DOWN', 14: 'LEFT', 15: 'RIGHT',
  };

  held = new Map(); // from each finger, key or gamepad to what it holds
  down = new Set();

  // `page` has send, perform, wantsText, isWaiting and screen.
  constructor(page) {
    this.page = page;
    addEventListener('keydown', (event) => this.keyDown(event));
    addEventListener('keyup', (event) => this.hold(event.code, []));
    for (const keys of document.querySelectorAll('.keys')) this.followKeypad(keys);
    this.followScreen(page.screen);
  }

  // A key is down from its first holder's press to its last one's release.
  hold(holder, names) {
    if (names.length) this.held.set(holder, names);
    else this.held.delete(holder);
    const before = this.down;
    this.down = new Set([...this.held.values()].flat());
    for (const name of before) if (!this.down.has(name)) this.change(name, false);
    for (const name of this.down) if (!before.has(name)) this.change(name, true);
  }

  change(name, isDown) {
    document.querySelector(`[data-key="${name}"]`)?.classList.toggle('is-down', isDown);
    if (isDown && !KEYS.includes(name)) this.page.perform(name);
    else if (isDown && this.page.isWaiting) this.page.perform('goOn');
    else if (KEYS.includes(name)) this.page.send({ kind: isDown ? 'press' : 'release', key: name });
  }

  // A gamepad is left out, or its next look would find its buttons pressed anew.
  releaseAll() {
    for (const holder of [...this.held.keys()]) if (holder !== 'gamepads') this.hold(holder, []);
  }

  keyDown(event) {
    const isAltGraph = event.getModifierState('AltGraph');
    const isForBrowser = event.metaKey || ((event.ctrlKey || event.altKey) && !isAltGraph);
    const isForButton = event.target.closest?.('header') && ['Enter', ' '].includes(event.key);
    if (isForBrowser || isForButton || $('menu').open) return;
    const isPrintable = [...event.key].length === 1;
    // The number row is for numbers, also where a layout has accents on it.
    const name = Controls.BY_NAME[isPrintable ? event.key.toLowerCase() : event.key] ??
      event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
    if (isPrintable && this.page.wantsText && !this.page.isWaiting)
      this.page.send({ kind: 'type', text: event.key });
    else if (!name) return;
    else if (!event.repeat) this.hold(event.code, [name]);
    event.preventDefault();
  }

  // Eight ways, of which the four straight ones are the wider.
  static directions(x, y, deadZone) {
    if (Math.hypot(x, y) < deadZone) return [];
    const across = Math.abs(x) > 0.62 * Math.abs(y) ? [x < 0 ? 'LEFT' : 'RIGHT'] : [];
    return Math.abs(y) > 0.62 * Math.abs(x) ? [...across, y < 0 ? 'UP' : 'DOWN'] : across;
  }

  // A thumb that came down on the direction pad steers until it lifts. Any other may slide.
  keysUnder({ clientX, clientY }, isSteering) {
    if (!isSteering) {
      const key = document.elementFromPoint(clientX, clientY)?.closest('.keys > b')?.dataset.key;
      return key ? [key] : [];
    }
    const pad = $('pad').getBoundingClientRect();
    return Controls.directions((clientX - pad.left) / pad.width - 0.5,
      (clientY - pad.top) / pad.height - 0.5, 0.08);
  }

  followKeypad(keys) {
    const fingers = new Map(); // whether each is steering
    const move = (event) => {
      if (fingers.has(event.pointerId))
        this.hold(event.pointerId, this.keysUnder(event, fingers.get(event.pointerId)));
    };
    keys.addEventListener('pointerdown', (event) => {
      fingers.set(event.pointerId, Boolean(event.target.closest('#pad')));
      keys.setPointerCapture(event.pointerId);
      move(event);
    });
    keys.addEventListener('pointermove', move);
    keys.addEventListener('lostpointercapture', (event) => {
      fingers.delete(event.pointerId);
      this.hold(event.pointerId, []);
    });
    keys.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  // The phone knows one pointer, so a second finger on the screen is passed over.
  followScreen(screen) {
    let finger = null, place;
    screen.canvas.addEventListener('pointerdown', (event) => {
      if (finger !== null || event.button !== 0) return;
      screen.canvas.setPointerCapture(finger = event.pointerId);
      this.page.send({ kind: 'down', ...(place = screen.pixelAt(event)) });
    });
    screen.canvas.addEventListener('pointermove', (event) => {
      const { x, y } = screen.pixelAt(event);
      if (event.pointerId === finger && (x !== place.x || y !== place.y))
        this.page.send({ kind: 'drag', ...(place = { x, y }) });
    });
    screen.canvas.addEventListener('lostpointercapture', (event) => {
      if (event.pointerId !== finger) return;
      finger = null;
      this.page.send({ kind: 'up', ...place });
    });
  }

  // In an iframe that may not use gamepads, asking for them throws.
  static gamepads() {
    try {
      return [...navigator.getGamepads()].filter(Boolean);
    } catch {
      return [];
    }
  }

  lookAtGamepads() {
    this.hold('gamepads', Controls.gamepads().flatMap(({ buttons, axes }) => [
      ...buttons.map((button, i) => button.pressed && Controls.BY_BUTTON[i]).filter(Boolean),
      ...Controls.directions(axes[0] ?? 0, axes[1] ?? 0, 0.5),
    ]));
  }

  // Browsers want a length, so a long buzz is asked for again before each part runs out.
  vibrate(strength, now) {
    if (strength === (this.strength ?? 0) && !(strength && now - this.buzzTime > 800)) return;
    Object.assign(this, { strength, buzzTime: now });
    if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(strength ? 1000 : 0);
    for (const { vibrationActuator } of Controls.gamepads())
      vibrationActuator?.playEffect?.('dual-rumble',
        { duration: strength ? 1000 : 0, strongMagnitude: strength / 100 }).catch(() => {});
  }
}
