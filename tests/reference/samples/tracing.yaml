tracing: {blocks: [tracing: {title: Trace, data: [[dog, 🐕], [Émile, ""], [ice cream, 🍦]]}]}
tracing-outline: {blocks: [tracing: {trace: outline, height: 20mm, data: [jump]}]}
