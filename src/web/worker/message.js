// A message is {head, files}, with a Map from path to bytes. src/web/message.hpp has the packed form.
const NUMBER_SIZE = 4;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", {ignoreBOM: true});

function textsOf({head = {}, files = new Map()}) {
  return [encoder.encode(JSON.stringify(head)), ...[...files].flatMap(([path, bytes]) => [encoder.encode(path), bytes])];
}

/** `makeRoom` is given the size, and returns the bytes to fill. */
function pack(message, makeRoom) {
  const texts = textsOf(message);
  const bytes = makeRoom(texts.reduce((size, text) => size + NUMBER_SIZE + text.length, NUMBER_SIZE));
  const numbers = new DataView(bytes.buffer, bytes.byteOffset);
  numbers.setUint32(0, texts.length, true);
  let at = NUMBER_SIZE;
  for (const text of texts) {
    numbers.setUint32(at, text.length, true);
    bytes.set(text, at + NUMBER_SIZE);
    at += NUMBER_SIZE + text.length;
  }
}

function unpack(bytes) {
  const numbers = new DataView(bytes.buffer, bytes.byteOffset);
  let at = NUMBER_SIZE;
  const take = () => {
    const start = at + NUMBER_SIZE;
    at = start + numbers.getUint32(at, true);
    return bytes.slice(start, at);
  };
  const message = {head: JSON.parse(decoder.decode(take())), files: new Map()};
  for (let taken = 1; taken < numbers.getUint32(0, true); taken += 2) message.files.set(decoder.decode(take()), take());
  return message;
}
