// The program behind --emit-tsd calls `assert`, which -sSTRICT leaves out of Emscripten 3.1.58.
addToLibrary({
  $assert: (holds, message) => holds || abort(message),
});
extraLibraryFuncs.push('$assert');
