// The C++ core, from src/wasm/core.cpp. Both sides wait for each other's answers.

/** Returns the function that asks the core. The core's own questions go to `answer`. */
async function startCore(answer) {
  const {default: createCore} = await import("./core.js");
  const read = address => unpack(core.HEAPU8.subarray(address >>> 0));
  const write = message => pack(message, size => {
    const address = core._fourcheck_inbox(size) >>> 0;
    return core.HEAPU8.subarray(address, address + size);
  });
  const core = await createCore({ask: address => write(answer(read(address)) ?? {})});
  return message => {
    write(message);
    return read(core._fourcheck_answer());
  };
}
