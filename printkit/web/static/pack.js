// Opens one pack in the studio. An address with settings says all, and one without opens the game as she last had it.

import { addControls } from "./controls.js";
import { $, notify, setAddress } from "./dom.js";
import { isFont } from "./files.js";
import { Fonts } from "./fonts.js";
import { note, noted } from "./kept.js";
import { followSheetLanguage, lastLanguage, rememberLanguage, usualLanguage } from "./languages.js";
import { GameMemory, lastWithFacts, leaving } from "./lists/memory.js";
import { PICTURES, readingSettings, withChanges } from "./lists/reading.js";
import { showUnusual } from "./lists/unusual.js";
import { usualPaper } from "./paper.js";
import { useLabelsOf } from "./problems.js";
import { Studio } from "./studio.js";
import { say } from "./words.js";

/** @param {URLSearchParams} settings */
const inOrder = (settings) => `${[...settings].sort()}`;

/** @param {Pack} pack @param {Catalog} catalog @param {AbortSignal} view */
export const openPack = (pack, catalog, view) => void new PackView(pack, catalog, view);

class PackView {
  #pack;
  #studio;
  #settings;
  #lists;
  #fonts;
  #memory;
  /** The settings that belong to the list, and not to this game. */
  #ofList;
  /** The form's settings when the list last took its own from them. */
  #taken = new URLSearchParams();
  /** @type {URLSearchParams | null} The settings that an address, or the button for the usual ones, has displaced. */
  #earlier = null;
  /** Whether the address has brought sums that have nothing to do with the list at hand. */
  #cameForFacts = false;
  /** @type {string | undefined} The sums, or the list's id, that the settings were last kept for. "" is the sample. */
  #keptFor;

  /** @param {Pack} pack @param {Catalog} catalog @param {AbortSignal} view */
  constructor(pack, catalog, view) {
    const namedKey = `printkit/named/${pack.name}`;
    this.#pack = pack;
    this.#studio = new Studio(
      {
        title: pack.title,
        about: pack.about,
        isNamed: (noted(namedKey) ?? `${pack.is_for_pupils}`) === "true",
        takesList: pack.takes_data,
        order: () => this.#order(),
        onChange: () => this.#changed(),
        onOtherList: () => this.#followList(),
        onPupils: (isNamed) => {
          note(namedKey, `${isNamed}`);
          this.#refresh();
        },
        addFonts: (chosen) => this.#fonts.add(chosen),
        addFiles: (chosen) => this.#addFiles(chosen),
      },
      catalog,
      view,
    );
    this.#settings = this.#studio.settings;
    this.#lists = this.#studio.lists;
    this.#fonts = new Fonts(() => this.#refresh());
    this.#memory = new GameMemory(pack.name, this.#lists);
    this.#ofList = readingSettings(pack, catalog);
    Object.assign($("to-editor"), { hidden: false, onclick: () => this.#lists?.putInUse() });
    addControls(pack, catalog.reading);
    followSheetLanguage(pack, this.#settings);
    useLabelsOf(pack);
    this.#settings.offer(pack.sections);
    this.#followAddress();
    this.#keep();
    this.#refresh();
  }

  // Sums take the place of the list.
  get #isOnFacts() {
    return Boolean(this.#lists && this.#settings.control("facts").value.trim());
  }

  get #usesList() {
    return Boolean(this.#lists?.fileName) && !this.#isOnFacts;
  }

  #followAddress() {
    const [settings, address, last] = [this.#settings, new URLSearchParams(location.search), this.#memory.last()];
    settings.fill(address);
    // A parameter that is no setting, such as an advertiser's, says nothing.
    const saysAll = Boolean(location.hash) || [...address.keys()].some((name) => settings.has(name));
    if (!saysAll) this.#reopen(last);
    // An address that holds a list also says how to read it.
    else if (!location.hash) this.#restoreReading();
    if (!location.hash && (saysAll || !last)) settings.fill([["facts", this.#pack.usual_facts]]);
    if (!saysAll) return;
    // The list's choice of pictures would change what a bookmark has always given.
    if (settings.has(PICTURES)) settings.reset(PICTURES);
    settings.fill([["size", usualPaper()], ...address]);
    this.#cameForFacts = this.#isOnFacts && last?.get("facts") !== settings.control("facts").value;
  }

  // The paper is that in her printer, so another list does not change it.
  #followList() {
    const paper = this.#settings.control("size").value;
    this.#reopen(this.#lists?.fileName ? this.#memory.last() : null);
    this.#settings.fill([["size", paper]]);
  }

  /** @param {URLSearchParams | null} last How she last had the game with the list at hand, if she has had it. */
  #reopen(last) {
    this.#fill(last ?? [["language", lastLanguage()], ...this.#memory.carried()], () => false);
    this.#restoreReading();
    this.#taken = this.#settings.current();
  }

  #restoreReading() {
    this.#studio.restoreListReading(this.#pack, (name) => this.#settings.reset(name));
  }

  /**
   * Gives the form these settings, and else the usual ones.
   * @param {Iterable<[string, string]>} settings
   * @param {(name: string) => boolean} stays Says which of the form's settings stay as they are.
   */
  #fill(settings, stays) {
    const staying = leaving(this.#settings.current(), (name) => !stays(name));
    this.#settings.resetAll();
    // The language comes first, since the usual title depends on it.
    const language = new Map(settings).get("language") ?? usualLanguage();
    this.#settings.fill([["size", usualPaper()], ["language", language], ...staying, ...settings]);
  }

  /** @param {string} name */
  #isOfList(name) {
    return this.#ofList.some(({ setting }) => setting === name);
  }

  // Returns the game's own settings. With no list to keep it, the choice of pictures is among them.
  #ofGame() {
    return leaving(this.#settings.current(), (name) => this.#isOfList(name) && (name !== PICTURES || this.#usesList));
  }

  #changed() {
    this.#lists?.putInUse();
    // One section alone was wanted of the sample, but not of the list that has taken its place.
    if (this.#keptFor === "" && this.#usesList) this.#settings.reset("only");
    if (!this.#isOnFacts) this.#cameForFacts = false;
    this.#keep();
    this.#refresh();
  }

  // Stores the settings at once, so that leaving the page loses none.
  #keep() {
    const [lists, current, ofGame] = [this.#lists, this.#settings.current(), this.#ofGame()];
    const facts = current.get("facts");
    const content = facts ?? (lists?.fileName ? lists.id : "");
    if (content !== this.#keptFor) {
      const last = facts ? lastWithFacts(this.#pack.name, facts) : this.#memory.last();
      this.#earlier = last?.get("facts") === facts && inOrder(last) !== inOrder(ofGame) ? last : null;
    }
    this.#keptFor = content;
    if (lists && this.#usesList) {
      lists.remember({ reading: withChanges(lists.reading, this.#ofList, this.#taken, current) });
      this.#taken = current;
    }
    this.#memory.keep(ofGame, !this.#cameForFacts);
  }

  #refresh() {
    this.#studio.refresh({ listFile: this.#lists?.fileName ?? "", takesFacts: this.#pack.takes_facts });
    const chosen = this.#applicable(this.#settings.current());
    const hash = this.#lists?.isGuest ? this.#lists.inAddress.hash : "";
    $("to-editor").href = `?edit&${new URLSearchParams([["from", this.#pack.name], ...chosen])}${hash}`;
    this.#showUnusual();
  }

  #showUnusual() {
    const [ofGame, earlier] = [this.#ofGame(), this.#earlier];
    // The list and the sums are what the game is made of, and no settings to her.
    /** @param {string} name */
    const isContent = (name) => name === "facts" || this.#isOfList(name);
    const usual = new URLSearchParams({ size: usualPaper(), language: usualLanguage() });
    // Asking for new puzzles is no change to be reminded of.
    const unusual = leaving(
      ofGame,
      (name) => isContent(name) || name === "seed" || usual.get(name) === ofGame.get(name),
    );
    const toUsual = () => {
      this.#earlier = ofGame;
      rememberLanguage(null);
      this.#fill([], isContent);
      this.#changed();
    };
    const toEarlier = () => {
      this.#earlier = null;
      this.#fill(earlier ?? [], (name) => this.#isOfList(name));
      this.#changed();
    };
    showUnusual(unusual, toUsual, earlier && inOrder(earlier) !== inOrder(ofGame) ? toEarlier : null);
  }

  /**
   * Leaves out the settings for reading a list, if they would be applied to the sample or the sums.
   * @param {URLSearchParams} all
   */
  #applicable(all) {
    return leaving(all, (name) => !this.#usesList && this.#isOfList(name) && name !== PICTURES);
  }

  /** @returns {Promise<Order>} */
  async #order() {
    const search = `?${new URLSearchParams([["pack", this.#pack.name], ...this.#settings.current()])}`;
    setAddress({ search, ...this.#lists?.inAddress });
    const list = this.#lists && !this.#isOnFacts ? await this.#lists.order() : { files: [] };
    const fonts = await this.#fonts.files();
    return {
      ...list,
      pack: this.#pack.name,
      settings: `${this.#applicable(new URLSearchParams(this.#settings.forOrder()))}`,
      fonts: fonts.map(({ name }) => name),
      files: [...list.files, ...fonts],
    };
  }

  /** @param {File[]} files */
  #addFiles(files) {
    if (this.#lists) this.#lists.add(files);
    else if (files.every(isFont)) this.#fonts.add(files);
    else notify(say("This game takes no list. To add names, drop the file on “Your class”."));
  }
}
