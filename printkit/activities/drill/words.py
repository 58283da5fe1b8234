WORDS = {
    "drill-example": "Example",
    "drill-decimal": "decimal",
    "drill-ask-sum": "Work out each answer.",
    "drill-ask-columns": "Work out each answer. Start with the ones.",
    "drill-ask-time": "Write the time that each clock shows.",
    "drill-ask-fraction": "Write the fraction of each shape that is shaded.",
    "drill-ask-count": "Count, and write how many there are.",
    "drill-ask-percent": "Write each fraction as a percent.",
    "drill-ask-decimal": "Write each fraction as a decimal.",
    "drill-ask-percent-or-decimal": "Write each fraction as a percent or a decimal, as its line says.",
    "drill-ask-any": "Write the answer to each question.",
    "drill-ask-bank": "Check your answers with those in the box.",
}
