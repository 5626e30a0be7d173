// What the page says around the picture. It follows the program's language.

const french = {
  language: "fr",
  picture: "Écran du jeu. Son texte suit ; Maj+Tab mène aux boutons.",
  open: "Ouvrir",
  files: "Fichiers",
  keypad: "Pavé",
  otherLanguage: "English",
  fullScreen: "Plein écran",
  close: "Fermer",
  hint: "Conseil",
  save: "Sauver",
  undo: "Reprendre",
  redo: "Rejouer",
  enter: "Entrée",
  back: "Retour",
  options: "Options",
  numLock: "Verr Num",
  dropHere: "Déposez des parties, un dossier ou un zip",
  filesRemark: "Ils restent dans ce navigateur. Une archive les copie tous, et « Ouvrir » la restaure.",
  backup: "Archive",
  noFiles: "Aucun fichier. Chaque partie jouée sera gardée ici.",
  storageRefused: "Ce navigateur refuse de garder des fichiers.",
  findFile: "Chercher un nom",
  moreFiles: "La suite",
  inMemory: "en mémoire seulement",
  download: "Télécharger",
  asRecord: "En texte",
  unsaved: "Le navigateur n’a pas pu garder cette partie. Le jeu continue : téléchargez-la par « Fichiers ».",
  unstored:
    "Le navigateur n’a pas pu tout garder. Le jeu continue : téléchargez par « Fichiers » ce qui n’est qu’en mémoire.",
  badAddress: "Des options de l’adresse sont ignorées :",
  tooLarge: "Rien n’est ouvert : la page prend 1 Gio au plus à la fois.",
  emptyFolder: "Ce dossier ne contient aucun fichier.",
  unreadable: "Ce fichier ne peut pas être lu :",
  notCopied: "Le navigateur refuse l’accès au presse-papiers : rien n’est copié.",
  notPasted: "Le navigateur refuse l’accès au presse-papiers. Collez avec Ctrl+V.",
  noFullScreen: "Ce navigateur refuse le plein écran.",
  ended: "Le programme est terminé. Une touche ou un clic le relance.",
  crashed: "Le programme s’est arrêté. Rechargez la page : la partie est dans le menu 5.",
  cannotStart: "Ce navigateur ne peut pas lancer le programme. Il faut WebAssembly avec SIMD.",
};

export type Texts = typeof french;

const english: Texts = {
  language: "en",
  picture: "The game’s screen. Its text follows; Shift+Tab leads to the buttons.",
  open: "Open",
  files: "Files",
  keypad: "Keypad",
  otherLanguage: "Français",
  fullScreen: "Full screen",
  close: "Close",
  hint: "Hint",
  save: "Save",
  undo: "Undo",
  redo: "Redo",
  enter: "Enter",
  back: "Back",
  options: "Options",
  numLock: "Num Lock",
  dropHere: "Drop games, a folder or a zip",
  filesRemark: "They stay in this browser. A backup holds a copy of them all, and “Open” restores it.",
  backup: "Backup",
  noFiles: "No file yet. Every game that you play will be kept here.",
  storageRefused: "This browser refuses to keep files.",
  findFile: "Find a name",
  moreFiles: "More",
  inMemory: "in memory only",
  download: "Download",
  asRecord: "As text",
  unsaved: "The browser could not keep this game. Play goes on: download it from “Files”.",
  unstored:
    "The browser could not keep everything. Play goes on: download from “Files” what is in memory only.",
  badAddress: "Some options of the address are ignored:",
  tooLarge: "Nothing is opened: the page takes 1 GiB at most at a time.",
  emptyFolder: "This folder holds no file.",
  unreadable: "This file cannot be read:",
  notCopied: "The browser refuses access to the clipboard: nothing is copied.",
  notPasted: "The browser refuses access to the clipboard. Paste with Ctrl+V.",
  noFullScreen: "This browser refuses full screen.",
  ended: "The program has ended. A key or a click starts it again.",
  crashed: "The program has stopped. Reload the page: the game is in menu 5.",
  cannotStart: "This browser cannot run the program. It needs WebAssembly with SIMD.",
};

export const LANGUAGES = [french, english];

export let texts: Texts = french;

/** Fills each element that names a text: `data-text` for its content, `data-label` for its spoken name. */
export function speak(isEnglish: boolean): void {
  texts = isEnglish ? english : french;
  document.documentElement.lang = texts.language;
  for (const shown of document.querySelectorAll<HTMLElement>("[data-text]")) {
    shown.textContent = texts[shown.dataset.text as keyof Texts];
  }
  for (const named of document.querySelectorAll<HTMLElement>("[data-label]")) {
    named.setAttribute("aria-label", texts[named.dataset.label as keyof Texts]);
  }
}
