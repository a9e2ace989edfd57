// Carries the mix to the sound card, in pieces that are set end to end a little ahead of its clock.
class Speaker {
  static RATE = 44100;
  static CUSHION = 0.06; // seconds held back against a late frame
  static BACKLOG = 0.3; // the most that may wait

  isMuted = false;
  pieces = [];
  count = 0;
  nextFrame = 0; // on the card's clock

  // A browser allows sound only once the user has done something, so every such event calls this.
  wake() {
    if (!window.AudioContext) return;
    this.context ??= new AudioContext({ sampleRate: Speaker.RATE, latencyHint: 'interactive' });
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }

  get isListening() { return !this.isMuted && this.context?.state === 'running'; }

  // Null frames are silence.
  take(frames, count) {
    if (frames) this.pieces.push({ start: this.count, frames: frames.slice() });
    this.count += count;
  }

  flush() {
    const { pieces, count, context } = this;
    this.pieces = [];
    this.count = 0;
    if (!pieces.length || !this.isListening) {
      this.nextFrame = count ? 0 : this.nextFrame;
      return;
    }
    const lead = this.nextFrame / Speaker.RATE - context.currentTime;
    if (lead > Speaker.BACKLOG) return;
    if (lead <= 0) this.nextFrame = Math.round((context.currentTime + Speaker.CUSHION) * Speaker.RATE);
    const buffer = context.createBuffer(2, count, Speaker.RATE);
    for (const channel of [0, 1]) {
      const samples = buffer.getChannelData(channel);
      for (const { start, frames } of pieces)
        for (let i = 0; 2 * i < frames.length; i++) samples[start + i] = frames[2 * i + channel] / 32768;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.nextFrame / Speaker.RATE);
    this.nextFrame += count;
  }
}
