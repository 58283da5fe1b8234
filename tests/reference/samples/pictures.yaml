image: {blocks: [image: {file: flag.png, size: 30mm}]}
image-cover: {blocks: [image: {file: flag.png, size: 30mm, fit: cover}]}
