# What commit b37d70b dealt with seed 9 to a class of three, whose levels were hard, easy and hard.
bingo:
- forest stem root / acorn flower seed / grass garden thorn
- acorn leaf stem / forest thorn seed / cactus branch flower
- acorn cactus garden / grass root forest / stem leaf branch
crossword:
- FOREST....../..O..H....../..O..O..A.../..T.BRANCH../.....N..O.S./......GARDEN/.FLOWER.N.E./..E...A...D./.CACTUS...../..F...STEM..
- '.......B.../....C..ROOT/....A..A.../...ACORN.G./.F..T..C.A./.O..U.THORN/GRASS....D./.E.T.FLOWER/.SEED.E..N./.T.M..A..../......F....'
- '....THORN.G/.......O..A/.....FLOWER/..S....T..D/..E.......E/.LEAF.ACORN/..D.O..A.../...BRANCH../....E..T.../GRASS..U.../....T..STEM'
matching:
- cactus root branch seed acorn thorn leaf stem forest flower garden grass
- acorn branch forest stem thorn grass leaf cactus garden seed flower root
- cactus forest seed stem acorn grass root branch flower leaf thorn garden
tiles:
- 8x8-0HAGZ-9WYWJ-YJZRG-Z24FD-KA5K4-VTK8G-WJ91T-D4A
- 8x8-0T75P-71ZV8-9AE1G-7BE7C-PJZ3R-WWDED-WA159-AFF
- 8x8-0HSQN-XS0TJ-C3ND6-AK8EC-XPQFR-CX4TW-K8M47-DHN
word-search:
- RNDDRFUUATS/EHLSNBESRRS/FMEGMRROBUA/NSRMGTOATOR/CAELATHCNWG/CTAERSAHACF/STHADCMNOLH/OFHFEMNROHT/DACUNMAWSWG/CFLNNNEDCBT/DGNFORESTCT
- MUGWARHFFAB/ASGLCCETLTR/LOAUORHBOEO/GMOWRTHDWAO/ACAANFOREST/RTCACTUSREH/DDBRANCHLWO/EGRASSTEMER/NSNCEGCTDFN/NHFBEWNOOEO/LEAFDERSDFD
- MBHMGCNBRBR/RRRLESWUTOH/GDEESTAOENF/RANAWHSWCRD/CORMAOFSNGS/RGODNRLADHF/CLCTENEFHOT/DCAHENNERUE/HCNARBLEAFF/MDAESRSHFSR/OECACTUSHCM
