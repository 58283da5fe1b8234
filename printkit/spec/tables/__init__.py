"""Tables from CSV, TSV, plain lists, XLSX and ODS, with every cell as the text that a spreadsheet shows."""
