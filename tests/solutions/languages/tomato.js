// Right, with one call for every ten cells. It reads its input by a path that only the judge has.
const [cols, , ...days] = require('fs').readFileSync('./dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
const ripe = [...days.keys()].filter((cell) => days[cell] === 1);

function ripen(cell, day) {
  if (days[cell] !== 0) return;
  days[cell] = day;
  ripe.push(cell);
}

function lastDay(next) {
  if (next === ripe.length) return 1;
  let day = 1;
  for (const end = next + 10; next < end && next < ripe.length; next++) {
    const cell = ripe[next];
    day = days[cell];
    ripen(cell - cols, day + 1);
    ripen(cell + cols, day + 1);
    if (cell % cols > 0) ripen(cell - 1, day + 1);
    if (cell % cols < cols - 1) ripen(cell + 1, day + 1);
  }
  return Math.max(day, lastDay(next));
}

const last = lastDay(0) - 1;
console.log(days.includes(0) ? -1 : last);
