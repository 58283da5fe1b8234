# What each section of the layouts in format-1/ printed in release 0.1.0: the layout's own words, and the
# items of the manifest. PDF readers differ on Arabic and Hebrew, so those words are frozen only in their cards.
bingo:
  cards:
    words: bee butterfly camel cat cow crab dog duck elephant fish frog giraffe horse mouse octopus owl penguin pig rabbit
      sheep snail snake turtle whale
    items: bingo 1 | bingo 2 | bingo 3 | bingo 4 | bingo 5 | bingo 6 | bingo 7 | bingo 8 | bingo 9 | bingo 10 | bingo
      11 | bingo 12 | bingo 13 | bingo 14 | bingo 15 | bingo 16 | bingo 17 | bingo 18 | bingo 19 | bingo 20 | bingo 21
      | bingo 22 | bingo 23 | bingo 24 | bingo 25 | bingo 26 | bingo 27 | bingo 28 | bingo 29 | bingo 30 | caller
calibration:
  calibration:
    words: BACK Check Do Give Hold If OFFSET PRINTKIT Print Read The To Turn X Y a actual add and as at back backs both
      build cards check cross every fronts go in is it just keep light lines margin meet not numbers offset on one over
      pass passes print put read real ruler scale sheet should shows side sides size the them then there this through
      to two up variable what where will with you your
    items: 'card front 1 Do backs meet fronts? 1. Print this on both sides, at actual size, just as you will print your
      cards. 2. Check the ruler in the margin with a real one. 3. Turn the sheet over, and go on there. | card back 1
      Hold this side up to the light 1. The cross shows through. Read where it passes the scale X, and then the scale
      Y. 2. Give the two numbers with every build. If X is 1.5 and Y is −2, add: --back-offset 1.5,-2 3. To keep them,
      put them in the variable PRINTKIT_BACK_OFFSET. To check, print this sheet with your offset: both lines should pass
      through 0. If not, add what you read to the offset. X −8 −6 −4 −2 0 2 4 6 8 Y −8 −6 −4 −2 0 2 4 6 8'
chutes:
  board:
    words: Chutes and ladders
    items: square 1 38 | square 2 | square 3 | square 4 14 | square 5 | square 6 | square 7 | square 8 | square 9 31 |
      square 10 | square 11 | square 12 | square 13 | square 14 | square 15 | square 16 6 | square 17 | square 18 | square
      19 | square 20 | square 21 42 | square 22 | square 23 | square 24 | square 25 | square 26 | square 27 | square 28
      84 | square 29 | square 30 | square 31 | square 32 | square 33 | square 34 | square 35 | square 36 44 | square 37
      | square 38 | square 39 | square 40 | square 41 | square 42 | square 43 | square 44 | square 45 | square 46 | square
      47 26 | square 48 | square 49 11 | square 50 | square 51 67 | square 52 | square 53 | square 54 | square 55 | square
      56 53 | square 57 | square 58 | square 59 | square 60 | square 61 | square 62 19 | square 63 | square 64 60 | square
      65 | square 66 | square 67 | square 68 | square 69 | square 70 | square 71 91 | square 72 | square 73 | square 74
      | square 75 | square 76 | square 77 | square 78 | square 79 | square 80 100 | square 81 | square 82 | square 83
      | square 84 | square 85 | square 86 | square 87 24 | square 88 | square 89 | square 90 | square 91 | square 92 |
      square 93 73 | square 94 | square 95 75 | square 96 | square 97 | square 98 78 | square 99 | square 100
every-name:
  names:
    words: ''
    items: piece circle 1 | piece circle 2 | piece circle 3 | piece circle 4 | piece circle 5 | piece circle 6 | piece
      circle 7 | piece circle 8 | piece circle 9 | piece circle 10 | piece circle 11 | piece circle 12
flash-cards:
  cards:
    words: An Awake The To a amphibian an and animal animals asleep at by changes day eats far habitat herbivore hibernate
      hunts insect lives migrate night nocturnal only or other place plant plants predator reptile season sleep that the
      through travel when where winter
    items: card front 1 habitat | card front 2 predator | card front 3 nocturnal | card front 4 migrate | card front 5
      hibernate | card front 6 herbivore | card front 7 🐸 | card front 8 🐢 | card front 9 🐝 | card back 1 The place where
      a plant or an animal lives | card back 2 An animal that hunts other animals | card back 3 Awake at night and asleep
      by day | card back 4 To travel far when the season changes | card back 5 To sleep through the winter | card back
      6 An animal that eats only plants | card back 7 amphibian | card back 8 reptile | card back 9 insect
frog-race:
  board:
    words: Frog race
    items: square 1 | square 2 | square 3 | square 4 14 | square 5 | square 6 | square 7 roll-again | square 8 | square
      9 | square 10 | square 11 | square 12 | square 13 | square 14 | square 15 | square 16 miss-turn | square 17 | square
      18 | square 19 roll-again | square 20 | square 21 | square 22 | square 23 11 | square 24 | square 25 | square 26
      miss-turn | square 27 | square 28 | square 29
  pawns:
    words: ''
    items: piece pawn | piece pawn | piece pawn | piece pawn
  teacher:
    words: ''
    items: ''
greetings:
  cards:
    words: Arabic Chào Dzień Good Greek Hebrew Polish Russian Vietnamese around buổi dobry morning sáng the world Καλημέρα
      Доброе утро
    items: card front 1 Dzień dobry | card front 2 Chào buổi sáng | card front 3 Καλημέρα | card front 4 Доброе утро |
      card front 5 صباح الخير | card front 6 בוקר טוב | card back 1 ☀️ Polish | card back 2 ☀️ Vietnamese | card back
      3 ☀️ Greek | card back 4 ☀️ Russian | card back 5 ☀️ Arabic | card back 6 ☀️ Hebrew
islands:
  warm-up:
    words: Wall Warm at exactly house kinds least of off one three tile up with
    items: tiles 6x6-2R5HW-VJZYS-XRQCS-96180-BTY | tiles 6x6-3V7EE-99G8Z-75KQA-CW8B0-RK4
  boards:
    words: Island
    items: tiles 12x12-3REPW-7HRED-XAZEP-ZKGRF-2DHKZ-4703A-4BQYS-CTWRS-TMVSB-ZW5PM-DRMSB-S0XZX-H7G3R-2NS92-GFP9X-RZ2C
      | tiles 12x12-3XFT5-CBYA8-AENFA-TDSCT-6Q88B-DDYEV-HMTBG-FGTY0-K7BW4-2S96X-S8HRM-7CJS6-E1XFC-4PTKQ-Y08S8-PZA6 | tiles
      12x12-41D12-5WTY1-316R4-BNEDZ-XWCEB-3DFSN-R0SVG-1G0NW-4J257-NN2TQ-X67DE-D97AJ-GV6YR-4SAZ5-1R64B-Z790
odds-and-evens:
  rules:
    words: A Any Be Begin Blue But Came Evens Finish Good Green If Its Land Look Odds On Put Red Roll Stay SuperColoring
      Swap The Then Three When You a about again all and another are art as back backward began below by colors count
      die does draw each ends exactly first follow for forward free from game go goes has here is it know land lands lots
      make many may miss more move never new nothing number of on once only or order over own passed pawn pawns places
      play players printkit published race rescue rest roll rules s same share shows someone square squares start swap
      swapped text the they to too traditional turn until version wait waiting were where whole win you your
    items: ''
  board:
    words: Evens Odds and
    items: square 1 | square 2 | square 3 | square 4 | square 5 | square 6 miss-turn | square 7 | square 8 | square 9
      repeat-move | square 10 | square 11 | square 12 restart | square 13 | square 14 | square 15 | square 16 repeat-move
      | square 17 | square 18 miss-turn | square 19 | square 20 | square 21 wait-for-rescue | square 22 | square 23 restart
      | square 24 | square 25 | square 26 repeat-move | square 27 | square 28 | square 29 miss-turn | square 30 | square
      31 | square 32 | square 33 | square 34 | square 35
  pawns:
    words: Cut Evens Flat Glue No Odds Pawns These along and as counters dashed end fold for just lines of on one ones
      other pawn solid stands tables the time to top two well white work
    items: piece pawn | piece pawn | piece pawn | piece pawn | piece pawn | piece pawn | piece pawn | piece pawn | piece
      pawn | piece pawn | piece pawn | piece pawn | piece pawn | piece pawn | piece pawn | piece pawn | piece circle |
      piece circle | piece circle | piece circle | piece circle | piece circle | piece circle | piece circle
  die:
    words: A Cut Evens Glue Odds along and close cube dashed die each fold inside last line ones paper pips side six solid
      tab the with
    items: die 45.0
  teacher:
    words: Evens For Odds and teacher the
    items: ''
reading-race:
  board:
    words: Reading because could don no off on people race said t yes
    items: square 1 no | square 2 yes | square 3 on | square 4 off | square 5 said miss-turn | square 6 could | square
      7 because | square 8 don't | square 9 people restart | square 10 007 | square 11 no repeat-move | square 12 yes
      | square 13 on wait-for-rescue | square 14 off | square 15 said | square 16 could | square 17 because miss-turn
      | square 18 don't | square 19 people | square 20 007 | square 21 no | square 22 yes | square 23 on | square 24 off
  counters:
    words: A B C D
    items: piece circle 1 | piece circle 2 | piece circle 3 | piece circle 4 | piece circle 5 | piece circle 6 | piece
      circle 7 | piece circle 8 | piece circle 9 | piece circle 10 | piece circle 11 | piece circle 12 | piece square
      A | piece square A | piece square B | piece square B | piece square C | piece square C | piece square D | piece
      square D
  scores:
    words: ''
    items: score-pad
starter:
  rules:
    words: Every My On Points Roll Round Winner a again die game is may one or point roll the two worth you
    items: ''
  boards:
    words: Board
    items: tiles 8x10-31MH8-KTT85-94V10-AT4A3-77V9Q-HVWZJ-5HADE-5Y44K-84HMS-M | tiles 8x10-1YE2X-SKHHA-1VD39-8M1RK-JJT0C-2CHGS-6GRRG-89ZBQ-S6P04-Z
the-board:
  checklist:
    words: A Agree Board Choose Cut Fetch Get Play Print Put Roll Set Spare The Thick Three Who a after and are art as
      at best board card clockwise collect dice each ends field for free game gets goes highest holds how if is keep lost
      minutes number numbered of on one or out own pad page pages paper pen piece pieces play player players points print
      printkit ready rolls round rounds rules s same say score spare starts such text the these three to up who whoever
      winning with youngest
    items: ''
  rules:
    words: A All Everyone Finish First For If Neither Nothing On Pieces Players Take That The Then They Three Try Whoever
      You a add after again agreed all and another as back board can dice each end ends enough even for game gave go goes
      gone happens highest hold holds if is it its keep kind last longer may more most name next number of on one or other
      piece pieces play player point points reach reaches roll round rounds score scores see several someone soon starts
      sum take target that the them they three throw tie to together total turn usual was way whatever where win winner
      winning wins you your
    items: ''
  board:
    words: Board Each Name The Three a again can dice fall field give go how in its kind many of roll says sum target
      then way ways your
    items: field 3 | field 4 | field 5 | field 6 | field 7 | field 8 | field 9 | field 10 | field 11 | field 12 | field
      13 | field 14 | field 15 | field 16 | field 17 | field 18
  pieces:
    words: Board Cut Pieces The along and each field its lines number on piece put the with
    items: piece square 3 | piece square 4 | piece square 5 | piece square 6 | piece square 7 | piece square 8 | piece
      square 9 | piece square 10 | piece square 11 | piece square 12 | piece square 13 | piece square 14 | piece square
      15 | piece square 16 | piece square 17 | piece square 18
  spare:
    words: Board Keep Spare The a gets lost piece pieces sheet this until whole
    items: piece square 3 | piece square 4 | piece square 5 | piece square 6 | piece square 7 | piece square 8 | piece
      square 9 | piece square 10 | piece square 11 | piece square 12 | piece square 13 | piece square 14 | piece square
      15 | piece square 16 | piece square 17 | piece square 18
  scores:
    words: After Board Scores The a down each for holds one piece player point round that write
    items: score-pad | score-pad
  teacher:
    words: A All Board For The are figures for game has one round several teacher the whole
    items: ''
times-bingo:
  cards:
    words: Times tables
    items: bingo 1 | bingo 2 | bingo 3 | bingo 4 | bingo 5 | bingo 6 | caller
vocabulary:
  cards:
    words: A C H₂O Less Times To Water What Where a above as computer does from front habitat home hydrogen ice in is
      its liquid living makes melt number on one or oxygen part parts pay pond price say solid than thing to turn two
      with you zeros
    items: 'card front 1 melt | card front 2 H₂O | card front 2 H₂O | card front 3 < | card front 4 * | card front 5 price
      | card front 6 007 | card front 8 habitat | card back 1 To turn from solid to liquid, as ice does above 0 °C | card
      back 2 Water: two parts hydrogen & one part oxygen | card back 2 Water: two parts hydrogen & one part oxygen | card
      back 3 Less than: 3 < 5 | card back 4 Times, on a computer: 2 * 3 * 4 = 24 | card back 5 What you pay: $5, say,
      or 4,50 € | card back 6 A number with two zeros in front | card back 8 Where a living thing makes its home. A pond
      is one.'
wall-off:
  rules:
    words: A Brick Build Close Count Draw Each For Good If L Never Nobody Off Players Roll Take The U Wall Walls Water
      Whoever You a agree all an and another any anywhere are area areas art at be belongs between board both brick build
      can channel channels claim claimed close closed closes com corner corners count cover cross die different divide
      dot draw draws each edge ends exactly farm faster fits flip for four free from full further game goes grass has
      house houses in inside is it its kinds know lake least legal like line lines may minutes more mossdell most name
      never next no nobody not nowhere number of off on one only or other outer own pages pass pencils players printkit
      published rolls rounds s separated shape share side sides splits symbol text that the their these three tie tile
      tiles to touch touches tree turn turns two wall walled walls water when white who win wins wood write you your yours
    items: ''
  small:
    words: Claim Off Small Wall at board exactly house kinds least one three with
    items: tiles 8x8-11X2M-EAYYX-DXT9R-DTB9R-XYCZ7-0J2V0-GRCTC-XNT | tiles 8x8-0HEHW-54K0F-Y6Z9Z-XJDAD-1A3HE-5X6G3-R64SV-PMX
      | tiles 8x8-0WRQA-10G7V-5E4G1-ACBY0-MAPX7-H8NKY-FHA57-1KB | tiles 8x8-05RTA-RP701-0YVJK-86VKW-AXQWT-ZP5J5-9KD4Z-JMQ
      | tiles 8x8-0JQQN-ACGKR-7CDCR-YR0VG-KJ57G-T9YE9-VZEDJ-ESM
  large:
    words: Claim Large Off Wall at board exactly house kinds least one three with
    items: tiles 10x10-8SG8B-3BVAB-0YGV8-AR9JB-4Y57Z-VQC6A-9V64D-9NZHH-YCH1K-B8QEJ-PEN47-Q | tiles 10x10-4558V-ZEQFN-BXJ7H-EVP4W-YVP5A-XK47Z-QVQ4D-7NZ6M-TEXPP-F49FZ-M8C2E-N
      | tiles 10x10-7WKBK-QBVPF-6EBA4-AZV11-6BTPN-DEJB7-WKFCM-Z44FG-GX5NE-GNEAQ-1HR14-A | tiles 10x10-9CTN4-FFG72-FTBN7-2YQPR-Q4CYT-MKX6M-KJ4F2-TP41Q-3C312-4D6ST-70CK4-4
      | tiles 10x10-4NF64-VRRWE-61T6V-6BKBZ-QP9ZW-52M8P-SM8AK-1JAK7-AFVST-WZ5QZ-ZZEMQ-8
  answers:
    words: Answers Off One Wall areas be board can claimed divide each every into legal tile to way
    items: answer 8x8-11X2M-EAYYX-DXT9R-DTB9R-XYCZ7-0J2V0-GRCTC-XNT | answer 8x8-0HEHW-54K0F-Y6Z9Z-XJDAD-1A3HE-5X6G3-R64SV-PMX
      | answer 8x8-0WRQA-10G7V-5E4G1-ACBY0-MAPX7-H8NKY-FHA57-1KB | answer 8x8-05RTA-RP701-0YVJK-86VKW-AXQWT-ZP5J5-9KD4Z-JMQ
      | answer 8x8-0JQQN-ACGKR-7CDCR-YR0VG-KJ57G-T9YE9-VZEDJ-ESM | answer 10x10-8SG8B-3BVAB-0YGV8-AR9JB-4Y57Z-VQC6A-9V64D-9NZHH-YCH1K-B8QEJ-PEN47-Q
      | answer 10x10-4558V-ZEQFN-BXJ7H-EVP4W-YVP5A-XK47Z-QVQ4D-7NZ6M-TEXPP-F49FZ-M8C2E-N | answer 10x10-7WKBK-QBVPF-6EBA4-AZV11-6BTPN-DEJB7-WKFCM-Z44FG-GX5NE-GNEAQ-1HR14-A
      | answer 10x10-9CTN4-FFG72-FTBN7-2YQPR-Q4CYT-MKX6M-KJ4F2-TP41Q-3C312-4D6ST-70CK4-4 | answer 10x10-4NF64-VRRWE-61T6V-6BKBZ-QP9ZW-52M8P-SM8AK-1JAK7-AFVST-WZ5QZ-ZZEMQ-8
word-dice:
  die-and-spinner:
    words: Roll animals family food holidays how it say school spin sports weather what when where who why
    items: die 30.0 | spinner | spinner
  counters:
    words: Counters Hearts Moons Stars Triangles b d for four p q teams
    items: piece hexagon b | piece hexagon d | piece hexagon p | piece hexagon q | piece hexagon 6 | piece hexagon 9 |
      piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle
      1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece
      circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 |
      piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle 1 | piece circle
      1 | piece circle 1 | score-pad | score-pad | score-pad | score-pad
