image: {blocks: [image: {file: flag.png, size: 30mm}]}
image-cover: {blocks: [image: {file: flag.png, size: 30mm, fit: cover}]}
svg-features:
  blocks: [image: {file: features.svg, size: 100x75mm}]
  files:
    features.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 200 150">
        <style>.line { fill: none; stroke: #1459b8; stroke-width: 6 } g > .warm { fill: orange }</style>
        <defs>
          <path id="star" d="M20 2 31 36 2 15h36L9 36z"/>
          <symbol id="dot" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1.2" fill="currentColor"/></symbol>
          <clipPath id="two"><circle cx="14" cy="20" r="13"/><path d="M18 12v16h20V12z"/></clipPath>
          <clipPath id="ring"><path clip-rule="evenodd" d="M2 2h36v36H2zM12 12h16v16H12z"/></clipPath>
          <clipPath id="round" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>
          <mask id="wedge"><path d="M20 2 38 38H2z" fill="#fff"/></mask>
          <g id="stripes"><path d="M0 0h40v40H0z" fill="gold"/><path d="M0 15h40v10H0z" fill="teal"/></g>
        </defs>
        <use xlink:href="#star" fill="crimson"/>
        <use xlink:href="#star" x="40" fill="crimson" fill-rule="evenodd"/>
        <g><rect class="warm" x="83" y="5" width="34" height="30" rx="14" ry="6"/></g>
        <path d="M125 20a15 10 30 1 1 15 12zM165 30q8-40 16-10t16-10" fill="pink" stroke="#000"/>
        <g class="line">
          <path d="m5 70 14-22 14 22"/>
          <path d="m45 70 14-22 14 22" stroke-linejoin="round" stroke-linecap="round"/>
          <path d="m85 70 14-22 14 22" stroke-linejoin="bevel" stroke-linecap="square"/>
          <circle cx="140" cy="58" r="13" stroke-width="3" stroke-dasharray="8 3" stroke-dashoffset="-4"/>
          <circle r="6" stroke-width="3" transform="translate(180 58) rotate(30) scale(2.4 -1)"/>
        </g>
        <use xlink:href="#stripes" y="76" clip-path="url(#two)"/>
        <use xlink:href="#stripes" x="40" y="76" clip-path="url(#ring)"/>
        <use xlink:href="#stripes" transform="translate(82 82) scale(.9 .7)" clip-path="url(#round)"/>
        <g transform="translate(120 76)" mask="url(#wedge)"><use xlink:href="#stripes"/></g>
        <use xlink:href="#dot" x="165" y="81" width="30" height="30" color="green"/>
        <path d="M0 130h120v6H0z"/>
        <g opacity=".6"><circle cx="14" cy="133" r="12" fill="red"/><circle cx="28" cy="133" r="12" fill="blue"/></g>
        <g fill-opacity=".6"><circle cx="58" cy="133" r="12" fill="red"/><circle cx="72" cy="133" r="12" fill="blue"/></g>
        <rect x="92" y="122" width="22" height="22" fill="gold" stroke="red" stroke-width="6" stroke-opacity=".5"/>
        <rect x="129" y="122" width="22" height="22" fill="gold" stroke="red" stroke-width="6" paint-order="stroke"/>
        <circle cx="195" cy="145" r="25" fill="purple"/>
      </svg>
svg-labels: &svg-labels
  blocks:
    - row: [image: {file: fish.svg, size: 30mm}, image: {file: fish.svg, size: 24mm, fit: cover}, image: {file: cat.svg, size: 24mm}]
    - pieces: {size: 18mm, labels: [fish.svg, cat.svg]}
  files:
    fish.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40">
        <path d="M42 20 59 7q-5 13 0 26z" fill="#d96200"/>
        <path d="M2 20C12-1 36-1 47 20 36 41 12 41 2 20z" fill="#fdb54b"/>
        <path d="M22 11q5 9 0 18" fill="none" stroke="#d96200" stroke-width="2.5" stroke-linecap="round"/>
        <circle cx="13" cy="17" r="2"/>
      </svg>
    cat.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
        <path d="M4 3l11 8h10l11-8 1 20c0 19-34 19-34 0z"/>
        <g fill="#fff"><circle cx="13" cy="21" r="3"/><circle cx="27" cy="21" r="3"/></g>
        <path d="M14 29q6 5 12 0" fill="none" stroke="#fff" stroke-linecap="round"/>
      </svg>
svg-gray: {<<: *svg-labels, choices: {ink: gray}}
svg-outline: {<<: *svg-labels, choices: {ink: outline}}
