// The left half of each mole, at 6, 8, 10, 12 and 14 pixels, from the top row down. A letter is a colour in
// make-images.js. The kinds differ in outline too: a good mole has a halo, a bad one horns, and a whacked one is flat.

/** @param {string[]} drawings */
const inRows = (...drawings) => drawings.map((drawing) => drawing.split(" "));

export const MOLES = {
  good: inRows(
    ".YY ... .TT TKT TTP TTT",
    "..YY .... ..TT .TTT .TKT .TTP .TTT GGGG",
    "...YY ..... ...TT ..TTT .TTKT .TTTP .TKTT .TTKK .TTTT GGGGG",
    "...YYY ...... ....TT ..TTTT .TTKTT .TTKTT .TTTTP .TTKTT .TTTKK .TTTTT .PPTTT GGGGGG",
    "....YYY ...Y... ....YYY ....... ....TTT ..TTTTT ..TTKTT .TTTKTT .TTTTTP .TTKTTT .TTTKKK .TTTTTW .TPPTTT GGGGGGG",
  ),
  bad: inRows(
    "R.. RVV VYV VVV VWW VVV",
    "R... RR.. .VVV .VYV .VVV .VWW .VVV GGGG",
    "R.... RR... .RVVV .VYVV .VYYV .VVVV .VWWW .VWVV .VVVV GGGGG",
    "R..... RR.... .RRVVV .VVVVV .VYVVV .VYYYV .VVVVV .VVVVP .VVWWW .VVWVV .VVVVV GGGGGG",
    ".R..... .RR.... .RRRVVV ..VVVVV .VVYVVV .VVYYVV .VVYYYV .VVVVVV .VVVVVP .VVWWWW .VVWVVV .VVVVVV .VPPVVV GGGGGGG",
  ),
  whacked: inRows(
    "... Y.. ..Y .AA AKA AAA",
    ".... .... .Y.. ...Y ..AA AKKA AAAP GGGG",
    "..... .Y... ...Y. ..... .AAAA AKAKA AAKAA AKAKA AAAAP GGGGG",
    "...... .Y.... YYY..Y .Y.... ...... ..AAAA .AKAKA AAAKAA AAKAKA AAAAAP AAAAAA GGGGGG",
    "....... ....... ..Y.... .YYY..Y ..Y.... ....... ...AAAA .AAAAAA .AKAKAA AAAKAAA AAKAKAP AAAAAAA APPAAKK GGGGGGG",
  ),
};
