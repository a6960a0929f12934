import {readLine} from 'rollcall/kit';
export type GameResult = {won: boolean; rolls: number};
/** Die. */
export const rollDie = () => Math.floor(Math.random() * 6) + 1;
/** Game. */
export const playGame = (): GameResult => {
  const point = rollDie() + rollDie();
  if ([7, 11].indexOf(point) >= 0) return {won: true, rolls: 1};
  if ([2, 3, 12].indexOf(point) >= 0) return {won: false, rolls: 1};
  const next = rollDie() + rollDie();
  let rolls = 2;
  while (next !== point && next !== 7) {
    rolls++;
  }
  return {won: next === point, rolls};
};
/** Input. */
export const inputNumberOfGames = () => parseInt(readLine('Games? '));
/** Result. */
export const outputGameResult = (n: number, r: GameResult) => {
  console.log(`Game ${n} ${r.won ? 'win' : 'lose'}, number of rolls ${r.rolls}`);
};
/** Stats. */
export const outputGameStats = (g: number, w: number) => {
  console.log(`Out of ${g} games, won ${w} and lost ${g - w}\nWin percentage is ${w / g}`);
};
/** Main. */
export const main = () => {
  const played = [...Array(inputNumberOfGames())].map(() => playGame());
  for (const [i, r] of played.entries()) outputGameResult(i + 1, r);
  outputGameStats(played.length, played.filter(r => r.won).length);
};
