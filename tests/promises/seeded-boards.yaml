# The boards that release 0.1.0 dealt, in the order of the manifest. The choices are arguments of printkit.build.

the pack as it comes:
  pack: wall-off
  choices: {}
  codes:
    - 8x8-11X2M-EAYYX-DXT9R-DTB9R-XYCZ7-0J2V0-GRCTC-XNT
    - 8x8-0HEHW-54K0F-Y6Z9Z-XJDAD-1A3HE-5X6G3-R64SV-PMX
    - 8x8-0WRQA-10G7V-5E4G1-ACBY0-MAPX7-H8NKY-FHA57-1KB
    - 8x8-05RTA-RP701-0YVJK-86VKW-AXQWT-ZP5J5-9KD4Z-JMQ
    - 8x8-0JQQN-ACGKR-7CDCR-YR0VG-KJ57G-T9YE9-VZEDJ-ESM
    - 10x10-8SG8B-3BVAB-0YGV8-AR9JB-4Y57Z-VQC6A-9V64D-9NZHH-YCH1K-B8QEJ-PEN47-Q
    - 10x10-4558V-ZEQFN-BXJ7H-EVP4W-YVP5A-XK47Z-QVQ4D-7NZ6M-TEXPP-F49FZ-M8C2E-N
    - 10x10-7WKBK-QBVPF-6EBA4-AZV11-6BTPN-DEJB7-WKFCM-Z44FG-GX5NE-GNEAQ-1HR14-A
    - 10x10-9CTN4-FFG72-FTBN7-2YQPR-Q4CYT-MKX6M-KJ4F2-TP41Q-3C312-4D6ST-70CK4-4
    - 10x10-4NF64-VRRWE-61T6V-6BKBZ-QP9ZW-52M8P-SM8AK-1JAK7-AFVST-WZ5QZ-ZZEMQ-8

the pack with a number:
  pack: wall-off
  choices: {seed: 7, options: {small: 2, large: 1}}
  codes:
    - 8x8-0EBPP-4N9C0-TSCT2-JH51J-Z1VPD-NP2AM-RW1T6-09M
    - 8x8-19WGA-5K2PR-JYF6X-GFF03-5ZFRE-PS4BY-JJWX7-04P
    - 10x10-906M9-1QP3B-7ASCT-VQBHZ-SSPPK-6H4BS-X9A16-HRYE3-NMV6T-QYMD5-9GHAC-F

the pack with zero:
  pack: wall-off
  choices: {seed: 0, options: {small: 1, large: 1}}
  codes:
    - 8x8-0GK57-Q2RA5-9Z619-KR2GT-0R8B4-5N4X8-879Q0-SVZ
    - 10x10-0W2NS-NH8TC-YE5RZ-GXK2J-W6B18-1526C-7QN15-2EXCF-J2EZC-MA4FR-5C63P-X

the pack with leading zeros:
  pack: wall-off
  choices: {seed: '007', options: {small: 1, large: 0}}
  codes:
    - 8x8-0H7R1-1TDTJ-SM7V8-6YT6T-QFJXW-TA0TJ-K3KT8-9FT

the pack with words:
  pack: wall-off
  choices: {seed: Class 4b, options: {small: 1, large: 1}}
  codes:
    - 8x8-0ABGK-D5Y3K-1MDJT-JAQH7-D9WZX-29XZ6-1PK8T-349
    - 10x10-0T26F-57J69-S0A25-TCFQT-PH4BQ-X97YX-WKP0B-CFK74-HVTFX-MGESK-BHJ3G-M

the pack with other letters:
  pack: wall-off
  choices: {seed: Żółw 🐢, options: {small: 1, large: 1}}
  codes:
    - 8x8-0H2R1-EQ3JV-WKENB-WFQ7C-7NZZD-RH4DH-XX75N-KS6
    - 10x10-4JCHC-HB9P4-6EZ0X-W1XAV-FXPYS-1G8TT-BA6T4-V8H2T-W4R81-JVAD0-ED5KW-M

more boards than usual:
  pack: wall-off
  choices: {seed: 7, options: {small: 12, large: 0}}
  codes:
    - 8x8-0EBPP-4N9C0-TSCT2-JH51J-Z1VPD-NP2AM-RW1T6-09M
    - 8x8-19WGA-5K2PR-JYF6X-GFF03-5ZFRE-PS4BY-JJWX7-04P
    - 8x8-0QRET-AWGD2-296HR-5HRTS-Q4TQN-QKEA5-ZR2HM-HX4
    - 8x8-17PH2-GHB5Y-PK38A-NNTYA-FHHRF-8NPSW-957BW-BAF
    - 8x8-08PW4-51YFF-2HCXQ-QZW26-4F6S8-K9EAT-2W3P0-PWS
    - 8x8-1ARX5-TR73T-SZDPR-5TYNP-FEZH2-BVMGV-449Q1-DF2
    - 8x8-12WAC-JQZ6C-6Q6GD-CV2M7-BAX4Z-4SWY1-VFJJD-9P0
    - 8x8-159X5-RMKT9-6Y1GG-V9VX0-X44V4-FBQNV-TSKBT-KJ1
    - 8x8-0STNA-S9RC2-X9RKN-6ZTKV-K6T6S-W0CHY-XMPDE-GB4
    - 8x8-12B4D-M80SG-TDEM5-FTJ6G-KZMCH-XHCRQ-BPER0-Y43
    - 8x8-11S59-RRDXC-CPDWX-EBCGY-1APCR-JVTCE-KCMDK-S36
    - 8x8-0HT4M-25NGM-BYWD1-W6F8B-84ESW-DB2XQ-49GEW-S8R

a class set:
  pack: wall-off
  choices: {seed: 7, copies: 3, options: {small: 1, large: 1}}
  codes:
    - 8x8-0EBPP-4N9C0-TSCT2-JH51J-Z1VPD-NP2AM-RW1T6-09M
    - 10x10-906M9-1QP3B-7ASCT-VQBHZ-SSPPK-6H4BS-X9A16-HRYE3-NMV6T-QYMD5-9GHAC-F
    - 8x8-0SNVN-ADRRN-BX7BH-QDEEA-HGX36-EWZHV-B8SH4-GBT
    - 10x10-4FKKA-3344Q-4NDBQ-Q5BNY-PY3PX-CKM09-CSTEV-YNBRT-P2WND-3QGGS-DGFS4-D
    - 8x8-12NEP-DPE3D-XEQ6D-V9HC8-K5Q6Z-9MF4G-GNZ2T-B86
    - 10x10-4JH7V-1NRFY-AJKS8-K4KAK-8PGNN-V8ETH-RV84Q-283AH-MCVJE-6Z9R9-NQSNR-S

one section:
  pack: wall-off
  choices: {seed: 7, only: [large], options: {large: 2}}
  codes:
    - 10x10-906M9-1QP3B-7ASCT-VQBHZ-SSPPK-6H4BS-X9A16-HRYE3-NMV6T-QYMD5-9GHAC-F
    - 10x10-9PXKF-0DA5R-97GCT-3SQX6-SHDGK-RZ1RR-Z8R93-T300M-94YRK-PGDSZ-Y3B05-F

only the answers:
  pack: wall-off
  choices: {seed: 7, only: [answers], options: {small: 2, large: 1}}
  codes:
    - 8x8-0EBPP-4N9C0-TSCT2-JH51J-Z1VPD-NP2AM-RW1T6-09M
    - 8x8-19WGA-5K2PR-JYF6X-GFF03-5ZFRE-PS4BY-JJWX7-04P
    - 10x10-906M9-1QP3B-7ASCT-VQBHZ-SSPPK-6H4BS-X9A16-HRYE3-NMV6T-QYMD5-9GHAC-F

only the answers of a class set:
  pack: wall-off
  choices: {seed: 7, only: [answers], copies: 2, options: {small: 1, large: 1}}
  codes:
    - 8x8-0EBPP-4N9C0-TSCT2-JH51J-Z1VPD-NP2AM-RW1T6-09M
    - 10x10-906M9-1QP3B-7ASCT-VQBHZ-SSPPK-6H4BS-X9A16-HRYE3-NMV6T-QYMD5-9GHAC-F
    - 8x8-0SNVN-ADRRN-BX7BH-QDEEA-HGX36-EWZHV-B8SH4-GBT
    - 10x10-4FKKA-3344Q-4NDBQ-Q5BNY-PY3PX-CKM09-CSTEV-YNBRT-P2WND-3QGGS-DGFS4-D

boards and answers:
  pack: wall-off
  choices: {seed: 42, include: [answers], options: {small: 1, large: 1}}
  codes:
    - 8x8-0BJ07-ZR61V-HSDQM-E990T-9KFZC-J83W1-B2ZDB-W32
    - 10x10-4JCD5-BPBEM-2KTJJ-K1YZ6-X554R-CDN91-R11T5-2WTV4-VQ7FG-BT6HY-WT8JP-7
    - 8x8-0BJ07-ZR61V-HSDQM-E990T-9KFZC-J83W1-B2ZDB-W32
    - 10x10-4JCD5-BPBEM-2KTJJ-K1YZ6-X554R-CDN91-R11T5-2WTV4-VQ7FG-BT6HY-WT8JP-7

a layout with a seed of its own:
  stored: islands.yaml
  choices: {options: {boards: 1}}
  codes:
    - 6x6-2R5HW-VJZYS-XRQCS-96180-BTY
    - 6x6-3V7EE-99G8Z-75KQA-CW8B0-RK4
    - 12x12-3REPW-7HRED-XAZEP-ZKGRF-2DHKZ-4703A-4BQYS-CTWRS-TMVSB-ZW5PM-DRMSB-S0XZX-H7G3R-2NS92-GFP9X-RZ2C

a seed in place of the layout's:
  stored: islands.yaml
  choices: {seed: 8, options: {boards: 1}}
  codes:
    - 6x6-50RBJ-HD4KD-QMM19-7C3H4-H7A
    - 6x6-3MJD9-BH553-661QD-V7HHC-2Y3
    - 12x12-09TEX-KHPHQ-VYVA8-RYPXZ-R0EN1-ZM066-PD2S0-0ZBQY-P0NRJ-7GCA9-ZFH7W-9F302-268B3-37H74-GXY2P-A6V1

two boards in one section:
  choices: {seed: 3}
  sections:
    - name: pair
      blocks:
        - tiles: {grid: 6x6}
        - text: Between
        - tiles: {}
  codes:
    - 6x6-4NYJ2-3JB67-2WMJP-MZHZP-CG9
    - 8x8-1B6ZZ-A62BT-BECRT-XCVW9-5THHA-RFABX-S3D59-MSJ

sections without names:
  choices: {seed: 3}
  sections:
    - blocks:
        - text: First
    - blocks:
        - tiles: {grid: 6x6}
    - repeat: 2
      blocks:
        - tiles: {grid: 6x6}
  codes:
    - 6x6-7AB6T-W7791-14REC-M6W8K-WVX
    - 6x6-2FJDR-K4THS-XTVMV-KWSGW-PCE
    - 6x6-6KSD2-YFQHN-95PPV-MNWSJ-SYR

a random board after a given one:
  choices: {seed: 3}
  sections:
    - blocks:
        - tiles: {code: 6x6-30636-QEASG-PEF0H-ZC3TD-4ET}
        - tiles: {grid: 6x6}
  codes:
    - 6x6-30636-QEASG-PEF0H-ZC3TD-4ET
    - 6x6-3XRKZ-STFJW-SB416-MJ1W8-0TY

rows and columns:
  choices: {seed: 3}
  sections:
    - name: nest
      blocks:
        - tiles: {grid: 6x6, size: 40mm}
        - row: [{column: [{tiles: {grid: 6x6}}, {row: [{tiles: {grid: 7x6}}]}]}, {tiles: {grid: 6x7}}]
        - column: [{tiles: {grid: 6x6, size: 40mm}}]
  codes:
    - 6x6-0V4E2-T99X4-B46GC-ZSK4P-QQP
    - 6x6-0MFB6-V2ZBA-MCXWY-8VNJ7-HYT
    - 7x6-0ABYX-X192W-C9WH6-5MN1N-JQE9W-V
    - 6x7-51Q7A-K8KGF-00HXM-ABD4E-Z8K2X-Z
    - 6x6-6VR80-WZR6H-SBDNE-MSH0T-764

many sizes:
  choices: {seed: 3}
  sections:
    - blocks:
        - tiles: {grid: 7x7}
    - blocks:
        - tiles: {grid: 9x12}
    - blocks:
        - tiles: {grid: 20x6}
    - blocks:
        - tiles: {grid: 15x15}
    - blocks:
        - tiles: {grid: 20x20}
  codes:
    - 7x7-238F7-6P1CH-WJ8AV-PNT9E-52Z07-8WPAD
    - 9x12-D03A6-6CJSQ-N7WT4-YD8TZ-10QMD-JC394-WDAGF-0GTPA-J6A9T-WNA53-9959Z-GFGPF
    - 20x6-0HES4-52BK9-PB78N-H7JDB-M649Y-QN7G1-GK71C-VHAMT-BWKAY-H1JZC-T8Z9T-V8A2X-TSWPC-WG
    - 15x15-0NSH1-YVENV-A2K3S-YR9B9-KQVR2-FJJ6P-666F1-28ED5-SQB7A-M10K0-HJR9J-T4CM9-DXN5Y-25VF8-WYX42-29DS8-CKD3B-TNM69-G8ZPG-M7P93-S4PS6-MQJM3-0Z5HM-5CSTA-A
    - 20x20-BDV7E-TZEZH-39FXD-XES0F-D6GH5-SQPMJ-PT9TV-A5C04-BMH7V-JD9PT-34NK4-JQVW2-V90GZ-Z7VZ2-RG0M1-2Y5MC-PJQZV-Y4GWW-WHCK5-Y7ZSC-381XD-MZ9CD-YRSJW-4VA3X-MR017-4VFE4-4R23T-ZVSKK-6Q46M-68CAE-N2MKM-AKSDR-9G7PV-TPXQ5-81G9R-KV6G4-1W3C4-KT1ZC-ZH69K-3HYA8-Q057F-XJD6F-H

the fronts of cards:
  choices: {seed: 3}
  sections:
    - name: deck
      blocks:
        - cards: {data: [a, b, c], front: [{text: '${1}'}, {tiles: {grid: 6x6}}], back: [{text: Back}]}
  codes:
    - 6x6-17YH3-D0DR3-HM59E-N6M0W-055
    - 6x6-3WAXC-TJ7Y3-7D73F-XZB57-D9G
    - 6x6-51AS1-56HXW-NAVTM-7JNB0-AZN

the fronts of two decks:
  choices: {seed: 3}
  sections:
    - name: decks
      blocks:
        - cards: {data: [a, b], front: [{tiles: {grid: 6x6}}]}
        - cards: {data: [c, d], front: [{tiles: {grid: 7x7}}]}
  codes:
    - 6x6-874WE-K51C3-07JZT-CHBEC-0Y8
    - 6x6-6P8S3-RCZBD-435TG-Z4M4B-AWR
    - 7x7-140BA-A1WCD-26WZS-FVCDN-SH9X8-DJKRH
    - 7x7-1VS1J-G490Q-51R1X-8V7TV-W45DG-41782

two boards on a front:
  choices: {seed: 3}
  sections:
    - name: deck
      blocks:
        - cards: {size: index, data: [a, b], front: [{row: [{tiles: {grid: 6x6}}, {column: [{tiles: {grid: 6x6}}]}]}]}
  codes:
    - 6x6-17YH3-D0DR3-HM59E-N6M0W-055
    - 6x6-7EG5P-RZH7R-A5G6Z-MCAAV-992
    - 6x6-3WAXC-TJ7Y3-7D73F-XZB57-D9G
    - 6x6-17ZMK-Y35B0-T15HH-PWTGY-T12

boards before and after a deck:
  choices: {seed: 3}
  sections:
    - name: mixed
      blocks:
        - tiles: {grid: 6x6}
        - cards: {data: [a, b], front: [{tiles: {grid: 6x6}}]}
        - tiles: {grid: 6x6}
  codes:
    - 6x6-5W64D-RR2EY-ZF23R-5XTVE-K15
    - 6x6-85T07-EQNM5-0HZBJ-V957E-1RM
    - 6x6-4YT7N-SRPCN-2QDC4-6XTVZ-XTV
    - 6x6-3AVRT-XM0S0-TDBN1-3BT2J-FSJ

cards with copies:
  choices: {seed: 3}
  sections:
    - name: deck
      blocks:
        - cards: {data: [{Name: a, Copies: 2}, {Name: b, Copies: 0}, {Name: c, Copies: 1}], copies: $Copies, front: [{tiles: {grid: 6x6}}]}
  codes:
    - 6x6-17YH3-D0DR3-HM59E-N6M0W-055
    - 6x6-17YH3-D0DR3-HM59E-N6M0W-055
    - 6x6-51AS1-56HXW-NAVTM-7JNB0-AZN

cards in repeats of a class set:
  choices: {seed: 3, copies: 2}
  sections:
    - name: deck
      repeat: 2
      blocks:
        - cards: {data: [a, b], front: [{tiles: {grid: 6x6}}]}
  codes:
    - 6x6-17YH3-D0DR3-HM59E-N6M0W-055
    - 6x6-3WAXC-TJ7Y3-7D73F-XZB57-D9G
    - 6x6-3JRHT-R5SZX-9M6KP-7V98V-DMD
    - 6x6-50V3G-9978E-D0PKE-WCG22-PRR
    - 6x6-51NGA-65CNN-D0VMN-W1VER-JSP
    - 6x6-06SPE-C94DQ-R98KK-SMS0N-CEF
    - 6x6-860FK-ZXQES-TZTAZ-8VXY6-HSG
    - 6x6-3DGXJ-F2F2G-406SH-SST74-X74
