quiz-easy:
  blocks: [quiz: {title: Pets, level: easy, data: &pets [[cat, It purrs], [horse, It neighs], [hamster, 🐹], [snake, It hisses]]}]
quiz-choices: {blocks: [quiz: &choices {kind: choice, level: easy, ask: both, data: *pets}]}
quiz-sums-outline: {blocks: [quiz: {data: {facts: "times:3,4"}}], choices: {ink: outline}}
quiz-keys: {blocks: [answers: {}], beside: [quiz: {data: *pets}, quiz: *choices]}
