// What the page says around the picture. It follows the program's language.

const french = {
  language: "fr",
  picture: "Écran du jeu. Son texte suit ; Maj+Tab mène aux boutons.",
  open: "Ouvrir",
  files: "Fichiers",
  keypad: "Pavé",
  phone: "Téléphone",
  more: "Boutons de la page",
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
  filesRemark:
    "Ils restent dans ce navigateur. Une archive les copie tous, et «\u00a0Ouvrir\u00a0» la restaure.",
  backup: "Archive",
  noFiles: "Aucun fichier. Chaque partie jouée sera gardée ici.",
  storageRefused: "Ce navigateur refuse de garder des fichiers.",
  mayBeErased:
    "Ce navigateur peut effacer vos parties s’il manque de place, ou après sept jours sans visite dans Safari.",
  tiedToPath:
    "Si le fichier de cette page change de nom ou de dossier, elle peut ne plus retrouver vos parties.",
  backUp: "La seule copie sûre est une archive : «\u00a0Fichiers\u00a0», puis «\u00a0Archive\u00a0».",
  findFile: "Chercher un nom",
  moreFiles: "La suite",
  inMemory: "en mémoire seulement",
  download: "Télécharger",
  asRecord: "En texte",
  unsaved:
    "Le navigateur n’a pas pu garder cette partie. Le jeu continue : téléchargez-la par «\u00a0Fichiers\u00a0».",
  unstored:
    "Le navigateur n’a pas pu tout garder. Le jeu continue : téléchargez par «\u00a0Fichiers\u00a0» ce qui n’est qu’en mémoire.",
  badAddress: "Des options de l’adresse sont ignorées :",
  tooLarge: "Rien n’est ouvert : la page prend 1 Gio au plus à la fois.",
  emptyFolder: "Ce dossier ne contient aucun fichier.",
  unreadable: "Ce fichier ne peut pas être lu :",
  notCopied: "Le navigateur refuse l’accès au presse-papiers. Copiez ce texte vous-même.",
  notPasted: "Le navigateur refuse l’accès au presse-papiers. Collez dans ce champ, ou ouvrez un fichier.",
  link: "Lien",
  notCalled:
    "Une page en HTTPS ne peut pas appeler cette adresse. Scannez le code QR de votre ami, ou ouvrez son adresse dans le navigateur.",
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
  phone: "Phone",
  more: "The page’s buttons",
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
  mayBeErased:
    "This browser may erase your games if it runs short of room, or after seven days without a visit in Safari.",
  tiedToPath: "If this page’s file is renamed or moved, it may no longer find your games.",
  backUp: "The only safe copy is a backup: “Files”, then “Backup”.",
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
  notCopied: "The browser refuses access to the clipboard. Copy this text yourself.",
  notPasted: "The browser refuses access to the clipboard. Paste in this field, or open a file.",
  link: "Link",
  notCalled:
    "A page on HTTPS may not call that address. Scan your friend’s QR code, or open their address in the browser.",
  noFullScreen: "This browser refuses full screen.",
  ended: "The program has ended. A key or a click starts it again.",
  crashed: "The program has stopped. Reload the page: the game is in menu 5.",
  cannotStart: "This browser cannot run the program. It needs WebAssembly with SIMD.",
};

export const LANGUAGES = [french, english];

/** A visitor who names neither language is likelier to read English. */
export function prefersFrench(): boolean {
  return /^fr/i.test(navigator.languages.find((tag) => /^(fr|en)\b/i.test(tag)) ?? "");
}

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
