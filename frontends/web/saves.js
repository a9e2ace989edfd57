// The game's record stores, as one snapshot in the browser's storage, or in a downloaded file.
class Saves {
  static REFUSED = 'This browser is not keeping your saves. Download them from the menu before you leave.';

  name = document.body.dataset.saveName;
  key = `candybar:${this.name}`;
  bytes = new Uint8Array(); // the latest, whether or not the browser took them
  trouble = '';
  isDamaged = false; // what is in storage cannot be read, and so is not written over

  constructor(tell) {
    this.tell = tell;
    try {
      localStorage.setItem(`${this.key}:trial`, '');
      localStorage.removeItem(`${this.key}:trial`);
    } catch {
      this.setTrouble(Saves.REFUSED);
    }
  }

  setTrouble(text) {
    if (text && text !== this.trouble) this.tell(text);
    this.trouble = text;
  }

  readStorage() {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  // Gives a run what is in storage, or where that is refused what this page remembers.
  giveTo(run) {
    const stored = this.trouble === Saves.REFUSED && this.bytes.length ? null : this.readStorage();
    try {
      if (stored !== null) this.bytes = fromBase64(stored);
      run.putStores(this.bytes);
    } catch (error) {
      this.isDamaged = true;
      this.setTrouble(`The saves in this browser cannot be read (${error.message}). They are kept, ` +
        'and nothing more is saved until you put a file back from the menu.');
    }
  }

  keep(bytes) {
    this.bytes = bytes.slice();
    if (this.isDamaged) return;
    let letters = '';
    for (let at = 0; at < bytes.length; at += 8192)
      letters += String.fromCharCode(...bytes.subarray(at, at + 8192));
    try {
      localStorage.setItem(this.key, btoa(letters));
      this.setTrouble('');
    } catch {
      this.setTrouble(Saves.REFUSED);
    }
  }

  replace(bytes) {
    this.isDamaged = false;
    this.keep(bytes);
  }

  download() {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([this.bytes], { type: 'application/octet-stream' }));
    link.download = `${this.name}.saves`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  describe() {
    return this.trouble || (this.bytes.length ? 'Your saves are kept in this browser.'
      : 'The game has saved nothing yet.');
  }
}
