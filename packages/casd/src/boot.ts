// The entry point of `casd`.
import { runBundle } from '@cas/protocol/bundle-loader';

// The daemon brings its own undici, which installs these. On the way it reads this one, and Node would load its copy.
Reflect.deleteProperty(globalThis, 'Headers');

runBundle('./daemon.cjs');
