# Cards in six languages, with a color that reaches past the cuts.
printkit: 1
title: Good morning
sections:
  - name: cards
    blocks:
      - text: "## Good morning around the world"
      - cards:
          size: 85x55mm
          bleed: 2mm
          color: $Color
          front:
            - text: "# $Greeting"
          back:
            - text: "## ☀️ $Language"
          data:
            - {Language: Polish, Greeting: Dzień dobry, Color: red}
            - {Language: Vietnamese, Greeting: Chào buổi sáng, Color: orange}
            - {Language: Greek, Greeting: Καλημέρα, Color: yellow}
            - {Language: Russian, Greeting: Доброе утро, Color: green}
            - {Language: Arabic, Greeting: صباح الخير, Color: blue}
            - {Language: Hebrew, Greeting: בוקר טוב, Color: purple}
