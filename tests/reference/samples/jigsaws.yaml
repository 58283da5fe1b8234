jigsaw: {blocks: &jigsaw [jigsaw: {title: Jigsaw, data: {facts: "times:6"}, shape: triangle, level: easy}], sheet: true}
jigsaw-key: {blocks: [answers: {}], beside: *jigsaw}
