// Emscripten's way to give the module a function. See core.cpp.
addToLibrary({fourcheck_ask: request => Module.ask(request)});
