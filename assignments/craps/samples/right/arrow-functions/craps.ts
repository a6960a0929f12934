import { readLine } from 'rollcall/kit'

type GameResult = { won: boolean; rolls: number }

const FACES = [4, 1, 6, 3, 5, 2]
const NATURALS = new Set([7, 11])
const CRAPS = new Set([2, 3, 12])

// one die, looked up
const rollDie = (): number => FACES[(Math.random() * FACES.length) | 0]

// both dice
const throwDice = () => [rollDie(), rollDie()].reduce((a, b) => a + b)

// one whole game
const playGame = (): GameResult => {
  const sums = [throwDice()]
  const [point] = sums
  if (NATURALS.has(point) || CRAPS.has(point)) return { won: NATURALS.has(point), rolls: 1 }
  do sums.push(throwDice())
  while (![7, point].includes(sums.at(-1)!))
  return { won: sums.at(-1) === point, rolls: sums.length }
}

// the question
const inputNumberOfGames = (): number => +readLine('How many games? ')

// one line of the report
const outputGameResult = (gameNumber: number, { won, rolls }: GameResult): void =>
  console.log('Game', gameNumber, won ? 'WIN,' : 'LOSE,', 'number of rolls', rolls)

// the end of the report
const outputGameStats = (games: number, wins: number): void => {
  console.log(`\nOut of ${games.toLocaleString('en-US')} games, won ${wins} and lost ${games - wins}.`)
  console.log('Win percentage is', wins / games)
}

// everything together
const main = (): void => {
  const results = Array.from({ length: inputNumberOfGames() }, () => playGame())
  results.forEach((result, index) => outputGameResult(index + 1, result))
  outputGameStats(results.length, results.filter(({ won }) => won).length)
}

export { rollDie, playGame, inputNumberOfGames, outputGameResult, outputGameStats, main }
export type { GameResult }
