# Codes that release 0.1.0 printed, with their tiles: brick, wood, grass, ~ for water, farm and tree.
- code: 6x6-4HN1M-599FM-H7AKJ-G7RFK-MZ2
  tiles: |
    ~wfbbb
    ~~~fwt
    bffgtg
    ttt~gg
    ftg~w~
    ftwwb~
- code: 8x8-11X2M-EAYYX-DXT9R-DTB9R-XYCZ7-0J2V0-GRCTC-XNT
  tiles: |
    ffbtttt~
    w~~~ttt~
    ffb~tb~f
    twwg~~~w
    twwtgffw
    ttwtt~~f
    wtgbb~~g
    gtggb~gg
- code: 8x10-2MB5C-W517R-EGSAM-X47FF-QKG1A-KNPBK-VB1Q9-ZZZTG-J26SY-5
  tiles: |
    f~wtbggt
    t~~fbbgt
    t~~ftw~t
    tgggwwt~
    wwgttbt~
    b~~ftgbt
    f~bfftbb
    t~btffft
    tt~g~ftt
    wwwg~~gg
- code: 10x10-6RM5C-2RSRD-5N283-8NGV9-YHK9C-R7TG6-RB9EV-V40CV-EM43Z-1HG4W-5CV52-6
  tiles: |
    ~~~~gttbgg
    gbggffwbtg
    g~gwffwftg
    ~~gwfbgggg
    ww~wtbtftb
    ~gbfftbftb
    g~bftt~f~t
    tt~~~gww~~
    tttw~tb~fg
    tggw~t~~wg
- code: 13x7-04XCP-G6RRK-2FR4G-HSYSR-ATQ38-M0TCK-Z0AWT-MGQCH-Z2YV5-QPJ8G-NC
  tiles: |
    bffw~ttbtt~tt
    fff~wffbtt~~t
    gbf~~fgwgwwwt
    g~~fft~~~tbgg
    gttfbtt~ffbgg
    g~~gfttwgfgww
    bbtgfffbggbbg
- code: 6x20-0GP3Z-RP8K6-63EFW-YX1W6-1F8VB-T9VE5-0G24F-MFT41-0X1H2-TVFDP-8VFGY-K59N6-5W00P-6P
  tiles: |
    gfggwt
    tfgwww
    bff~wt
    bffttg
    gtfttg
    wffwtg
    fffgbt
    ffgg~t
    ggg~~t
    fwggtb
    f~f~~b
    ~~t~~f
    ~~wbfg
    wt~wbw
    bt~fgg
    gbtfgg
    gtfffg
    tgffgg
    tbfg~~
    ttww~g
- code: 20x20-11V8D-34VE3-5TYCH-3C6N4-61XVA-J8JW5-AMMNV-H87JC-2JD1N-G0JQS-YXEN4-DGX16-D4JD8-PVVGB-HZRG6-54R3S-6BMVR-MQ43T-Y0D45-1A5A5-58TBR-6BTFT-95AYR-TEF6N-CYE30-HXGVE-PCWFS-ESRY0-RJZM3-JTKKM-NJ1QR-XPDTY-4578S-MCQ30-WJWG5-C76TC-YTNV6-6926Q-8QHQ2-6RN00-Y9KEP-XHGP8-R
  tiles: |
    bggg~gtttt~wwwggff~~
    bgb~~gwttt~~wggbff~~
    tfwww~~tftttwbtwf~ff
    t~f~w~f~~ttttttbt~bw
    t~~fbbb~~twtttwwwwgf
    ~tgwwwffbbbgttttffgg
    t~bgggg~gtbbwftffggg
    ~~btggw~gfgggfffftt~
    ttttfgf~gggg~ttwwww~
    t~btt~~ggg~b~ttgftw~
    t~fft~bbwg~~tttgt~ff
    tffbtfwbgt~f~~bg~~bw
    fbtgtfw~fbtwfftgtt~t
    wwwg~~f~f~~bbg~ffttf
    bb~g~~fwt~ttgg~tttwf
    gt~tbtggttfffffggtbt
    tt~~ttgggggfffgbgwww
    gggbwtgtwwgf~gwbbtgw
    g~wfgggbwtggtg~wttgg
    ~~ffgggtttttgg~wtt~~
