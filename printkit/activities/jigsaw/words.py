WORDS = {
    "jigsaw-triangle": "Cut out the {count} pieces, and make one large triangle.",
    "jigsaw-hexagon": "Cut out the {count} pieces, and make a hexagon.",
    "jigsaw-square": "Cut out the {count} pieces, and make one large square.",
    "jigsaw-rule": "Edges that touch must match.",
    "jigsaw-easy": "Each shaded edge needs a white one, and the thick lines go on the outside.",
    "jigsaw-hard": "The answers on the outside match nothing.",
}
