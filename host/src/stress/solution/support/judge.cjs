// Node loads this before a solution, so that it finds its input in every way that works on the judge.
const fs = require('fs');

// Many solutions read /dev/stdin on Linux, and a file of their own anywhere else.
if (process.platform !== 'linux') {
  // These set themselves up for the real system when they are first used.
  void [process.stdout, process.stderr];
  Object.defineProperty(process, 'platform', { value: 'linux' });
}

// The judge also has ./dev/stdin. Windows has neither.
const isMissingInput = (path) =>
  typeof path === 'string' && /^(\.?\/)?dev\/stdin$/.test(path) && !fs.existsSync(path);

function redirect(owner, name, instead) {
  const original = owner[name];
  owner[name] = (path, ...rest) =>
    isMissingInput(path) ? instead(...rest) : original.call(owner, path, ...rest);
}

redirect(fs, 'readFileSync', (...rest) => fs.readFileSync(0, ...rest));
redirect(fs, 'readFile', (...rest) => fs.readFile(0, ...rest));
redirect(fs, 'openSync', () => 0);
redirect(fs, 'createReadStream', (options) =>
  fs.createReadStream(null, { ...(typeof options === 'string' ? { encoding: options } : options), fd: 0 }));
redirect(fs.promises, 'readFile', async (options) => fs.readFileSync(0, options));
