# Word searches as the release before the wider ban on rude words printed them, for two copies of two puzzles each.
# A null stands for a grid that spelled something rude. Never edit this file to make a test pass.
words: [cat, dog, fish, bird, lamb, duck, hand, milk, ring, king, jam, van]
cases:
  - level: easy
    seed: 3
    grids:
      - BCBIRDM RAOMFUH FTOKICD FTUDSKU URFKHLG LAMBHSC TKSIDOG
      - LLAHDNJ MDIMJVA INRIAHG KLJLVAN RIAKING NAMMRDI HVJRING
      - OADMUUS DCULFFK CLCDMIR AAKFISH TMDOGDT RBHBIRD MTCGKHU
      - HRHDKDH HKIVIGA IVRANGN HRINGKD VALMILK DMVLAIM JJAMKGJ
  - level: easy
    seed: 4
    grids:
      - null
      - DKKVVAM LDKDJHL RJIAAHK RINGMAJ RAGVANV IMAHIDM LMILKNG
      - ITLAMBK FCATFKC MIUDIDG TBUHSOS UIBMHGU LRRKFAR MDUCKOB
      - JMMILKH AJGHNAH MGRRKRA RLKINGN DVANIGD NLAGRAJ VDIDVNA
  - level: hard
    seed: 1
    grids:
      - MLGHRUL GIDHKLS ORSUFTL DIBICIK FRGOAKK MFIITTD SLUBMAL
      - null
      - FILUOMB OIMGDII KASURGR UBCHOTD KKMDFAS GHUAMCR KDMDLTF
      - null
  - level: hard
    seed: 6
    grids:
      - null
      - KRHMNKM KMGAMDV RINGNNL MAJGNDM VJDJGIL RMHVLRK DJKKHGL
      - TACDILM KTDLBDG CDORUFU ULGOIMM DFASOBF USHMHKR HHKUBAA
      - GNHVDHM NJNKAVN IKLJKNV RIJDJDA MNRINVK RGIGGAL MAJNNLH
