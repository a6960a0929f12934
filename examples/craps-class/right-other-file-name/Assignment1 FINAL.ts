import { readLine } from "rollcall/kit";
export interface GameResult { won: boolean; rolls: number }
// Q1 the die
export function rollDie(): number { return Math.floor(Math.random()*6)+1; }
// Q2 the game
export function playGame(): GameResult {
  const a = rollDie()+rollDie();
  if (a===7) { return {won:true,rolls:1}; }
  if (a===11) { return {won:true,rolls:1}; }
  if (a===2||a===3||a===12) { return {won:false,rolls:1}; }
  let b = 0; let c = 1;
  while (!(b===a||b===7)) { b = rollDie()+rollDie(); c++; }
  return {won:a===b,rolls:c};
}
// Q3 the input
export function inputNumberOfGames(): number { return Number(readLine("Enter the number of games to play -> ")); }
// Q4 the output
export function outputGameResult(gameNumber: number, result: GameResult): void {
  if (result.won) { console.log("Game "+gameNumber+" win, number of rolls "+result.rolls); return; }
  console.log("Game "+gameNumber+" lose, number of rolls "+result.rolls);
}
// Q5 the other output
export function outputGameStats(games: number, wins: number): void {
  console.log("Out of "+games+" games, won "+wins+" and lost "+(games-wins)+"\n\nWin percentage is "+(wins/games).toFixed(3));
}
// Q6 all of it
export function main(): void {
  let w = 0; let l = 0;
  const g = inputNumberOfGames();
  while (w+l<g) { const r = playGame(); if (r.won) { w++; } else { l++; } outputGameResult(w+l,r); }
  outputGameStats(g,w);
}
