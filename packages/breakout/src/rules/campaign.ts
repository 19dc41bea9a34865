/** The campaign, easiest first, in the letters of the `levels` option. Replays depend on every brick. */
export const CAMPAIGN: readonly string[] = [
  // Rainbow
  `
..RRRRR..
.OOOOOOO.
YYYY*YYYY
GGG...GGG
BB.....BB`,
  // Heart
  `
.RRR...RRR.
RROOR.RRRRR
RROR*R*RRRR
.RRRRRRRRR.
..PPPPPPP..
...PPPPP...
....PPP....
.....P.....`,
  // Kites
  `
..C...Y...P..
.CCC.YYY.PPP.
CC*CC.2.PP*PP
.CCC.YYY.PPP.
..C...Y...P..
.............
..2.......2..`,
  // Fish
  `
.....BBB.....
...CCCCCC...O
.CCCCBCCCC.OO
CC*CCBCCCCOOO
CCCCCBC*CC.OO
.GGGGGGGG...O
....BBB......`,
  // Pyramid
  `
......*......
.....YYY.....
....OO2OO....
...RR2*2RR...
..PPP222PPP..
.BBBBB*BBBBB.
CCCCCC.CCCCCC`,
  // Rocket
  `
Y.....R.....Y
.....RRR.....
..Y..CCC.....
.....C2C..Y..
.....C2C.....
Y...BCCCB....
...BBCCCBB..Y
...B.***.B...
.....OYO.....
......O......`,
  // Fuse
  `
PPPPPPPPPPPPP
B***********B
B*CCCCCCCCC*B
G*GGGGGGGGG*G
22222...22222
.==.......==.`,
  // Toadstool
  `
....RRRRR....
..RRY*RRYRR..
.RRRYYRRRRYR.
RYRRRRR*YRRRR
RRR2222222RRR
.....OOO.....
.....O*O.....
G.G.GOOOG.G.G`,
  // Chequers
  `
2.2.2.2.2.2.2
.O.O.O*O.O.O.
2.2.2.2.2.2.2
.G.*.G.G.*.G.
2.2.2.2.2.2.2
.B.B.B*B.B.B.
=.....=.....=`,
  // Sailing boat
  `
......RR...YY
......2....YY
....C.2O.....
...CC.2OO....
..C*C.2O*O...
.CCCC.2OOOO..
......2......
.R222222222R.
..RRRR*RRRR..
BB.BB.=.BB.BB`,
  // Butterfly
  `
PP...O.O...PP
PBBP..2..PBBP
PB*BP.3.PB*BP
PBBBBP3PBBBBP
.PPPPP3PPPPP.
..RRRR3RRRR..
.RY*R.2.R*YR.
.RRR.....RRR.`,
  // Columns
  `
2222222222222
OO.YY.*.YY.OO
OO.YY.2.YY.OO
*O.Y*.2.*Y.O*
OO.YY.2.YY.OO
22.22.2.22.22
=...=...=...=`,
  // Owl
  `
..P.......P..
..PPPPPPPPP..
.PYYYP2PYYYP.
.PY*YP2PY*YP.
.PYYYPOPYYYP.
.2BBBBOBBBB2.
.22BCBCBCB22.
..22BCBCB22..
==..O...O..==`,
  // Bullseye
  `
...2222222...
..2RRRRRRR2..
.2RR33333RR2.
.2R3Y***Y3R2.
.2R3Y***Y3R2.
.2RR33333RR2.
..2RRRRRRR2..
...22===22...`,
  // Storm
  `
....CCCC.....
..CC2222CCC..
.C22*22*222C.
.C222222222C.
..===YYY===..
B...YYY....B.
.B.YY*YY..B..
B....YY..B...
.B..YY....B..
....Y........`,
  // Crown
  `
*.....*.....*
Y..R..Y..R..Y
YY.Y.YYY.Y.YY
YYYYYY2YYYYYY
O2OO2O3O2OO2O
2B22G2*2G22B2
3333333333333
.==.......==.`,
  // Zigzag
  `
RRRRRR*RRRRRR
2222222222222
========..OOO
YYY*YYYYYYYYY
2222222222222
CCC..========
BBBBBBBBB*BBB`,
  // Robot
  `
......*......
......3......
..222222222..
=.2CCC2CCC2.=
3B2C*C2C*C2B3
=.2CCC3CCC2.=
..222222222..
..2R=R=R=R2..
..333333333..`,
  // Cups
  `
3333333333333
.............
=R*R=.2.=P*P=
=222=.2.=222=
=====.*.=====
.............
.2G2.=Y=.2G2.
.G*G.=3=.G*G.
.222.....222.`,
  // Castle
  `
R.....R.....R
2.2..222..2.2
333..3*3..333
2B2..333..2B2
2222222222222
3*33P333P33*3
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
