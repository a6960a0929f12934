import {readLine} from "rollcall/kit"
export interface GameResult{won:boolean
rolls:number}
     //rolls the die

export function rollDie( ):number{return (Math.random( )*6|0)+1}
//plays
  export function playGame( ):GameResult{
const s=rollDie( )+rollDie( );let n=1
        if(s===7||s===11)return{won:true,rolls:n}
   else if(s===2||s===3
||s===12)return{won:false,rolls:n}
else{while(true){const t=rollDie( )+rollDie( )
n++
              if(t===7)return{won:false,rolls:n}
if(t===s)return{won:true,rolls:n}}}}
//asks
export function inputNumberOfGames( ):number{return Number(readLine("games?"))}
//says who won
export function outputGameResult(gameNumber:number,result:GameResult):void{console.log("Game "+gameNumber
+(result.won?" win":" lose")+", number of rolls "
+result.rolls)}
    //says totals
export function outputGameStats(games:number,wins:number):void{console.log("Out of "+games+" games, won "+wins+" and lost "+(games-wins))
console.log("Win percentage is "+wins/games)}
//does everything
export function main( ):void{const g=inputNumberOfGames( );let w=0
for(let i=1;i<=g;i++){const r=playGame( );if(r.won)w++
outputGameResult(i,r)}
          outputGameStats(g,w)}
