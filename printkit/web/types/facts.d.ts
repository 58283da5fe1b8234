// The menus for maths facts, from fact_menus.py.

interface OfferedTopic {
  label: string;
  start: string;
  menus: FactMenu[];
}

interface FactMenu {
  label: string;
  help: string;
  choices: [piece: string, label: string][];
  default: string;
  is_multiple: boolean;
}
