// The one connection to the game. It is made again whenever it is lost.

/** By the number that starts a binary message, as in Packets.java. */
const KINDS = ["", "terrain", "tile", "outlines", "movers", "raster", "ghosts"];

const events = new EventTarget();

/** @type {Map<number, (answer: unknown) => void>} */
const waiting = new Map();
let asked = 0;

/** @type {WebSocket} */
let socket;

/**
 * @template {keyof Messages} K
 * @param {K} type
 * @param {(message: Messages[K]) => void} listener
 */
export function on(type, listener) {
  events.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/**
 * @param {string} type
 * @param {unknown} detail
 */
const emit = (type, detail) => events.dispatchEvent(new CustomEvent(type, { detail }));

/**
 * @param {string} type
 * @param {object} fields
 */
export function tell(type, fields = {}) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
}

/**
 * The answer is undefined if there is none, or if the connection is lost.
 * @template T
 * @param {string} type
 * @param {object} fields
 * @returns {Promise<T | undefined>}
 */
export function ask(type, fields) {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(undefined);
  tell(type, { number: ++asked, ...fields });
  return new Promise((resolve) => waiting.set(asked, /** @type {(answer: unknown) => void} */ (resolve)));
}

/**
 * @param {string} action
 * @param {Record<string, Value>} fields
 * @returns {Promise<Verdict | undefined>}
 */
export const act = (action, fields = {}) => ask("act", { value: { action, with: fields } });

export function connect() {
  socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  socket.onopen = () => emit("connection", true);
  socket.onmessage = ({ data }) => {
    if (data instanceof ArrayBuffer) return emit(KINDS[new DataView(data).getInt32(0, true)], new DataView(data, 4));
    const { type, body } = JSON.parse(data);
    if (type !== "reply") return emit(type, body);
    waiting.get(body.number)?.(body.answer);
    return waiting.delete(body.number);
  };
  socket.onclose = () => {
    for (const resolve of waiting.values()) resolve(undefined);
    waiting.clear();
    emit("connection", false);
    setTimeout(connect, 1500);
  };
}
