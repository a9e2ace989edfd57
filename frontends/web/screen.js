// The canvas, enlarged by a whole number of the display's own pixels so that it stays sharp.
class GameScreen {
  constructor() {
    this.canvas = $('screen');
    this.context = this.canvas.getContext('2d', { alpha: false });
    new ResizeObserver(() => this.fit()).observe($('stage'));
    addEventListener('resize', () => this.fit());
  }

  resize(width, height) {
    Object.assign(this.canvas, { width, height });
    this.image = new ImageData(width, height);
    this.fit();
  }

  show(rgba) {
    this.image.data.set(rgba);
    this.context.putImageData(this.image, 0, 0);
  }

  fit() {
    const room = $('stage').getBoundingClientRect(), { width, height } = this.canvas;
    const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
    const scale = (Math.floor(most) || most) / devicePixelRatio;
    const centred = (start, space, length) =>
      Math.round((start + (space - length) / 2) * devicePixelRatio) / devicePixelRatio - start;
    Object.assign(this.canvas.style, {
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
      x: along(clientX - box.left, box.width, this.canvas.width),
      y: along(clientY - box.top, box.height, this.canvas.height),
    };
  }

  // The backlight, which may flash twice a second.
  light({ dimming, isFlashing }, time) {
    const dark = isFlashing ? 100 * (Math.floor(time / 250) % 2) : dimming;
    this.canvas.style.filter = dark ? `brightness(${1 - 0.006 * dark})` : '';
  }
}
