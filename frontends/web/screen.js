// The game's picture, made as large as the page has room for, and kept sharp.
class GameScreen {
  // A whole number of the display's pixels to each of the game's is sharpest. It is chosen if it
  // gives at least this much of the size that would fit.
  static ENOUGH = 0.88;

  canvas = $('screen');
  picture = document.createElement('canvas');

  constructor() {
    this.resize(this.canvas.width, this.canvas.height);
    new ResizeObserver(() => this.fit()).observe($('stage'));
    addEventListener('resize', () => this.fit());
  }

  resize(width, height) {
    Object.assign(this.picture, { width, height });
    this.image = new ImageData(width, height);
    document.body.style.setProperty('--aspect', width / height);
    this.fit();
  }

  show(rgba) {
    this.image.data.set(rgba);
    this.picture.getContext('2d').putImageData(this.image, 0, 0);
    this.draw();
  }

  draw() {
    const context = this.canvas.getContext('2d', { alpha: false });
    context.imageSmoothingEnabled = false;
    context.drawImage(this.picture, 0, 0, this.canvas.width, this.canvas.height);
  }

  // For any other size, the canvas is the next whole number larger, and the browser shrinks it.
  // That blends only the edges of the game's pixels.
  fit() {
    const room = $('stage').getBoundingClientRect(), { width, height } = this.picture;
    const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
    const isWhole = Math.floor(most) >= GameScreen.ENOUGH * most;
    const scale = (isWhole ? Math.floor(most) : most) / devicePixelRatio;
    const times = isWhole ? 1 : Math.ceil(most);
    Object.assign(this.canvas, { width: width * times, height: height * times });
    this.draw();
    const centred = (start, space, length) =>
      Math.round((start + (space - length) / 2) * devicePixelRatio) / devicePixelRatio - start;
    Object.assign(this.canvas.style, {
      imageRendering: isWhole ? 'pixelated' : 'auto',
      width: `${width * scale}px`,
      height: `${height * scale}px`,
      left: `${centred(room.left, room.width, width * scale)}px`,
      top: `${centred(room.top, room.height, height * scale)}px`,
    });
  }

  // The picture's pixel that is nearest to a pointer.
  pixelAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const along = (offset, length, pixels) =>
      Math.max(0, Math.min(Math.floor(offset / length * pixels), pixels - 1));
    return {
      x: along(clientX - box.left, box.width, this.picture.width),
      y: along(clientY - box.top, box.height, this.picture.height),
    };
  }

  // The backlight, which may flash twice a second.
  light({ dimming, isFlashing }, time) {
    const dark = isFlashing ? 100 * (Math.floor(time / 250) % 2) : dimming;
    this.canvas.style.filter = dark ? `brightness(${1 - 0.006 * dark})` : '';
  }
}
