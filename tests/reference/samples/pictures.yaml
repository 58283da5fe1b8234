image: {blocks: [image: {file: flag.png, size: 30mm}]}
