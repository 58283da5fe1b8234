spelling-practice: {blocks: [spelling-practice: {title: Practice, level: easy, data: &words [was, saw, "don't", ice cream, Monday]}]}
scramble: {blocks: [scramble: {title: Scramble, data: *words}]}
missing-letters: {blocks: [missing-letters: {title: Gaps, level: hard, data: *words}]}
alphabetical-order: {blocks: [alphabetical-order: {title: Order, level: easy, data: *words}]}
spelling-test: {blocks: [spelling-test: {title: Test, level: easy, data: *words}]}
read-out-list: {blocks: [read-out-list: {}], beside: [spelling-test: {data: [[was, It was hot.], [saw, I saw a fox.]]}]}
