// Preloaded in the rehearsal. V8 refuses bytecode that was saved under other flags than those that a program starts with.
require('node:v8').setFlagsFromString = () => {};
