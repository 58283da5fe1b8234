drill-columns: {blocks: [drill: &columns {title: Sums, take: 3, data: {facts: "subtract:1000 times:12..99 by 12..99"}}]}
drill-mixed: {blocks: [drill: &mixed {take: 4, data: {facts: "time:15 fractions:4 percent decimals"}}], choices: {ink: gray}}
drill-keys: {blocks: [answers: {}], beside: [drill: *columns, drill: *mixed]}
