// The form, and the address that holds its values. Only what differs from the default is in the address.

import { $, make } from "./dom.js";

const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "DO", "SV", "NI", "PR", "BZ"];
const VIEW = ["pack", "edit"];

function usualPaper() {
  const region = new Intl.Locale(navigator.language).maximize().region;
  return localStorage.getItem("paper") ?? (LETTER_REGIONS.includes(region) ? "letter" : "a4");
}

function controlFor(name, option) {
  const usual = String(option.default);
  if (option.kind === "switch") return make("input", { name, type: "checkbox", defaultChecked: usual === "true" });
  if (option.kind === "choice") {
    return make("select", { name }, ...option.choices.map((each) => new Option(each, each, each === usual, each === usual)));
  }
  const limits = { type: "number", min: option.min ?? "", max: option.max ?? "", step: option.kind === "number" ? "any" : 1 };
  return make("input", { name, defaultValue: usual, ...(option.kind === "text" ? {} : limits) });
}

const usualValue = (control) =>
  control.options ? ([...control.options].find((each) => each.defaultSelected)?.value ?? "") : control.defaultValue;

export class Settings {
  // Called after every change.
  onChange = () => {};

  constructor(pack) {
    this.form = $("settings");
    const address = new URLSearchParams(location.search);
    pack ? this.#describe(pack) : this.offer(address.getAll("with").map((name) => ({ name, optional: true })));
    this.#fill(address);
    this.showWhatApplies();
    this.form.onsubmit = (event) => event.preventDefault();
    this.form.oninput = (event) => {
      if (event.target.name === "size") localStorage.setItem("paper", event.target.value);
      this.showWhatApplies();
      this.onChange();
    };
  }

  #describe(pack) {
    const labels = Object.entries(pack.options).map(([name, option]) =>
      make("label", {}, option.help || name, controlFor(`set.${name}`, option)));
    $("options").append(...labels);
    this.offer(pack.sections);
  }

  // Controls that matter only for some builds appear for those, and stay while they hold a value.
  showWhatApplies(built) {
    const { seed, duplex, "back-offset": offset, "reverse-backs": reverse } = this.form.elements;
    $("seed").hidden &&= !(seed.value || built?.random);
    $("offset").hidden &&= !(offset.value || built?.how_to_print);
    $("reverse").hidden = duplex.value !== "manual";
    reverse.checked &&= duplex.value === "manual";
    if (built) seed.placeholder = built.seed;
  }

  forgetSections() {
    for (const box of this.form.querySelectorAll("[name=with]")) box.checked = false;
    this.form.elements.only.value = "";
  }

  // What is chosen stays, even if its section is gone, so that the choice can be undone.
  offer(all) {
    const only = this.form.elements.only;
    const chosen = only.value;
    const names = [...new Set([...all.map(({ name }) => name), chosen])].filter(Boolean);
    only.replaceChildren(only.options[0], ...names.map((name) => new Option(`Only “${name}”`, name)));
    only.value = chosen;
    $("only").hidden = names.length < 2 && !chosen;
    const sections = all.filter(({ optional }) => optional).map(({ name }) => name);
    const boxes = [...this.form.querySelectorAll("[name=with]")];
    for (const box of boxes) if (!box.checked && !sections.includes(box.value)) box.labels[0].remove();
    for (const value of sections.filter((name) => !boxes.some((box) => box.value === name))) {
      $("options").append(make("label", {}, `Add the part “${value}”`, make("input", { type: "checkbox", name: "with", value })));
    }
    $("options").hidden = !$("options").elements.length;
  }

  #fill(address) {
    if (!address.has("size")) address.set("size", usualPaper());
    const controls = [...this.form.elements].filter((control) => control.name);
    for (const [name, value] of address) {
      const control = controls.find((each) => each.name === name && (name !== "with" || each.value === value));
      if (!control) {
        // The server may know it or refuse it. Emptying its field takes it away.
        const extra = make("input", { name, value });
        if (!VIEW.includes(name)) this.form.lastElementChild.append(make("label", {}, name, extra));
      } else if (control.type === "checkbox") {
        control.checked = name === "with" || value === "true";
      } else {
        if (control.options && ![...control.options].some((each) => each.value === value)) control.add(new Option(value));
        control.value = value;
      }
    }
  }

  set(name, value) {
    this.form.elements[name].value = value;
    this.onChange();
  }

  // Also writes them to the address.
  current() {
    const settings = new URLSearchParams();
    for (const control of [...this.form.elements].filter((each) => each.name)) {
      if (control.type === "checkbox") {
        const value = control.name === "with" ? control.value : control.checked;
        if (control.checked !== control.defaultChecked) settings.append(control.name, value);
      } else if (control.value !== usualValue(control) && (control.value || control.type !== "number")) {
        settings.append(control.name, control.value);
      }
    }
    const view = [...new URLSearchParams(location.search)].filter(([name]) => VIEW.includes(name));
    history.replaceState(null, "", `?${new URLSearchParams([...view, ...settings])}${location.hash}`);
    return settings;
  }
}
