// The connection to the table, which mends itself.

const HEARTBEAT = 2500;
const PATIENCE = 4000;
const LONGEST_RETRY = 2000;

export class Line {
  #socket = null;
  #silence = 0;
  #retry = 0;
  #failures = 0;

  constructor({ opened, heard, lost }) {
    Object.assign(this, { opened, heard, lost });
    setInterval(() => this.#ping(PATIENCE), HEARTBEAT);
    // Safari drops the socket of a locked phone, and may go on saying that it is open.
    const check = () => !document.hidden && (this.#socket ? this.#ping(1000) : this.#connect());
    document.addEventListener("visibilitychange", check);
    addEventListener("pageshow", check);
    addEventListener("online", check);
    this.#connect();
  }

  send(message) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(message));
    return open;
  }

  #ping(patience) {
    if (!this.send({ say: "ping" }) || (this.#silence && patience === PATIENCE)) return;
    this.#expectWithin(patience);
  }

  #expectWithin(patience) {
    clearTimeout(this.#silence);
    this.#silence = patience && setTimeout(() => this.#drop(), patience);
  }

  #connect() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket = socket;
    this.#expectWithin(PATIENCE);
    socket.onopen = () => this.opened();
    socket.onclose = () => this.#drop();
    socket.onmessage = (event) => {
      this.#failures = 0;
      this.#expectWithin(0);
      this.heard(JSON.parse(event.data));
    };
  }

  #drop() {
    const socket = Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null });
    socket.close();
    this.#socket = null;
    this.#expectWithin(0);
    this.lost();
    const wait = Math.min(LONGEST_RETRY, 100 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }
}
