/** The campaign, easiest first, in the letters of the `levels` option. Replays depend on every brick. */
export const CAMPAIGN: readonly string[] = [
  // Rainbow
  `
..PPPPP..
.RRRRRRR.
YYYY*YYYY
GGG...GGG
BB.....BB`,
  // Heart
  `
.PPP...PPP.
PPRRP.PPPPP
PPRP*P*PPPP
.PPPPPPPPP.
..VVVVVVV..
...VVVVV...
....VVV....
.....V.....`,
  // Kites
  `
..T...Y...V..
.TTT.YYY.VVV.
TT*TT.2.VV*VV
.TTT.YYY.VVV.
..T...Y...V..
.............
..2.......2..`,
  // Fish
  `
.....BBB.....
...TTTTTT...R
.TTTTBTTTT.RR
TT*TTBTTTTRRR
TTTTTBT*TT.RR
.GGGGGGGG...R
....BBB......`,
  // Pyramid
  `
......*......
.....YYY.....
....RR2RR....
...PP2*2PP...
..VVV222VVV..
.BBBBB*BBBBB.
TTTTTT.TTTTTT`,
  // Rocket
  `
Y.....P.....Y
.....PPP.....
..Y..TTT.....
.....T2T..Y..
.....T2T.....
Y...BTTTB....
...BBTTTBB..Y
...B.***.B...
.....RYR.....
......R......`,
  // Fuse
  `
VVVVVVVVVVVVV
B***********B
B*TTTTTTTTT*B
G*GGGGGGGGG*G
22222...22222
.==.......==.`,
  // Toadstool
  `
....PPPPP....
..PPY*PPYPP..
.PPPYYPPPPYP.
PYPPPPP*YPPPP
PPP2222222PPP
.....RRR.....
.....R*R.....
G.G.GRRRG.G.G`,
  // Chequers
  `
2.2.2.2.2.2.2
.R.R.R*R.R.R.
2.2.2.2.2.2.2
.G.*.G.G.*.G.
2.2.2.2.2.2.2
.B.B.B*B.B.B.
=.....=.....=`,
  // Sailing boat
  `
......PP...YY
......2....YY
....T.2R.....
...TT.2RR....
..T*T.2R*R...
.TTTT.2RRRR..
......2......
.P222222222P.
..PPPP*PPPP..
BB.BB.=.BB.BB`,
  // Butterfly
  `
VV...R.R...VV
VBBV..2..VBBV
VB*BV.3.VB*BV
VBBBBV3VBBBBV
.VVVVV3VVVVV.
..PPPP3PPPP..
.PY*P.2.P*YP.
.PPP.....PPP.`,
  // Columns
  `
2222222222222
RR.YY.*.YY.RR
RR.YY.2.YY.RR
*R.Y*.2.*Y.R*
RR.YY.2.YY.RR
22.22.2.22.22
=...=...=...=`,
  // Owl
  `
..V.......V..
..VVVVVVVVV..
.VYYYV2VYYYV.
.VY*YV2VY*YV.
.VYYYVRVYYYV.
.2BBBBRBBBB2.
.22BTBTBTB22.
..22BTBTB22..
==..R...R..==`,
  // Bullseye
  `
...2222222...
..2PPPPPPP2..
.2PP33333PP2.
.2P3Y***Y3P2.
.2P3Y***Y3P2.
.2PP33333PP2.
..2PPPPPPP2..
...22===22...`,
  // Storm
  `
....TTTT.....
..TT2222TTT..
.T22*22*222T.
.T222222222T.
..===YYY===..
B...YYY....B.
.B.YY*YY..B..
B....YY..B...
.B..YY....B..
....Y........`,
  // Crown
  `
*.....*.....*
Y..P..Y..P..Y
YY.Y.YYY.Y.YY
YYYYYY2YYYYYY
R2RR2R3R2RR2R
2B22G2*2G22B2
3333333333333
.==.......==.`,
  // Zigzag
  `
PPPPPP*PPPPPP
2222222222222
========..RRR
YYY*YYYYYYYYY
2222222222222
TTT..========
BBBBBBBBB*BBB`,
  // Robot
  `
......*......
......3......
..222222222..
=.2TTT2TTT2.=
3B2T*T2T*T2B3
=.2TTT3TTT2.=
..222222222..
..2P=P=P=P2..
..333333333..`,
  // Cups
  `
3333333333333
.............
=P*P=.2.=V*V=
=222=.2.=222=
=====.*.=====
.............
.2G2.=Y=.2G2.
.G*G.=3=.G*G.
.222.....222.`,
  // Castle
  `
P.....P.....P
2.2..222..2.2
333..3*3..333
2B2..333..2B2
2222222222222
3*33V333V33*3
22222...22222
33333...33333
===.......===`,
  // Skull
  `
...3333333...
..322222223..
.32222*22223.
.32==222==23.
.32=*222*=23.
.33222.22233.
..332222233..
...4.4.4.4...
...3333333...`,
  // Vault
  `
4444444444444
3*333333333*3
33==YYYYY==33
22=YY4*4YY=22
22=YY444YY=22
33====3====33
3*333333333*3
4444444444444
.==...=...==.`,
];
