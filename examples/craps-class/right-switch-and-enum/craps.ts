import { readLine } from 'rollcall/kit'

export interface GameResult { won: boolean, rolls: number }
enum Status { Continue, Won, Lost }

/* Rolls a die */
export function rollDie(): number
{
	return Math.floor(Math.random() * 600) % 6 + 1
}

/* Plays a game, like in the textbook */
export function playGame(): GameResult
{
	let status: Status
	let rolls = 1
	const point = rollDie() + rollDie()
	switch (point)
	{
		case 7: case 11: status = Status.Won; break
		case 2: case 3: case 12: status = Status.Lost; break
		default: status = Status.Continue
	}
	while (status === Status.Continue)
	{
		rolls += 1
		switch (rollDie() + rollDie())
		{
			case point: status = Status.Won; break
			case 7: status = Status.Lost; break
		}
	}
	return { rolls: rolls, won: status === Status.Won }
}

/* Gets input */
export function inputNumberOfGames(): number
{
	console.log('Enter the number of games to play')
	return Number(readLine('> '))
}

/* Shows a result */
export function outputGameResult(gameNumber: number, result: GameResult): void
{
	switch (result.won)
	{
		case true: console.log('GAME ' + gameNumber + ' WIN, NUMBER OF ROLLS ' + result.rolls); break
		default: console.log('GAME ' + gameNumber + ' LOSE, NUMBER OF ROLLS ' + result.rolls)
	}
}

/* Shows stats */
export function outputGameStats(games: number, wins: number): void
{
	console.log('OUT OF ' + games + ' GAMES, WON ' + wins + ' AND LOST ' + (games - wins))
	console.log('WIN PERCENTAGE IS ' + Math.round(wins / games * 1000) / 1000)
}

/* Driver */
export function main(): void
{
	const games = inputNumberOfGames()
	let wins = 0, counter = 1
	do
	{
		const result = playGame()
		if (result.won) ++wins
		outputGameResult(counter, result)
	} while (++counter <= games)
	outputGameStats(games, wins)
}
