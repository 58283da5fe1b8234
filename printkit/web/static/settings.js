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
    pack ? this.#describe(pack) : this.offer(address.getAll("with"));
    this.#fill(address);
    this.form.onsubmit = (event) => event.preventDefault();
    this.form.oninput = (event) => {
      if (event.target.name === "size") localStorage.setItem("paper", event.target.value);
      this.onChange();
    };
  }

  #describe(pack) {
    const labels = Object.entries(pack.options).map(([name, option]) =>
      make("label", {}, option.help || name, controlFor(`set.${name}`, option)));
    $("options").append(...labels);
    this.offer(pack.sections.filter((section) => section.optional).map((section) => section.name));
    for (const { name } of pack.sections) this.form.elements.only.add(new Option(`Only “${name}”`, name));
    $("only").hidden = pack.sections.length < 2;
  }

  // A box for each optional section. A ticked one stays, even if its section is gone, so that it can be unticked.
  offer(sections) {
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
    // What the form has no control for is passed on, for the server to use or to refuse.
    this.others = [];
    for (const [name, value] of address) {
      const control = controls.find((each) => each.name === name && (name !== "with" || each.value === value));
      if (!control) {
        if (!VIEW.includes(name)) this.others.push([name, value]);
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
      } else if (control.value !== usualValue(control)) {
        settings.append(control.name, control.value);
      }
    }
    for (const pair of this.others) settings.append(...pair);
    const view = [...new URLSearchParams(location.search)].filter(([name]) => VIEW.includes(name));
    history.replaceState(null, "", `?${new URLSearchParams([...view, ...settings])}${location.hash}`);
    return settings;
  }
}
