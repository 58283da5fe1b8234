# The marks and the questions of spelling sheets that have been printed. Never edit this file to make a test pass.
words:
- because
- was
- saw
- Monday
- ice cream
- élève
cases:
- level: easy
  seed: '1'
  sheets:
  - 'MR9MM: wsa, uecsbea, elvéè, yMndao, asw, eic aemcr'
  - 'CP9HW: ice cre_m, w_s, él_ve, b_cause, Mo_day, s_w'
  - 'JW9RR: ice cream, because, saw, Monday, was, élève'
- level: medium
  seed: '2'
  sheets:
  - 'CC6WX: yonadM, eci mcera, aws, ucbesea, asw, vèéle'
  - 'RK9XR: él_ve, ice __eam, beca__e, Mond__, wa_, sa_'
  - 'PN2MJ: ice cream, saw, because, élève, was, Monday'
- level: hard
  seed: '483920'
  sheets:
  - 'NH2NX: usecaeb, léveè, onaMdy, swa, cei racme, aws'
  - 'TN9JK: wa_, é__ve, sa_, be_a__e, i__ _r_am, M_n__y'
  - 'PN2MJ: élève, Monday, saw, because, ice cream, was'
