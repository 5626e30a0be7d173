//! The options.

use crate::app::text::shape::*;

pub const OPTIONS: OptionTexts = OptionTexts {
    actions: "Actions",
    subjects: ["Prochaine partie", "Adversaire", "Affichage et son"],
    waits: "dès la prochaine partie",
    game_goes_on: "Cette partie continue telle quelle. Le changement attend la prochaine partie.",
    too_late: "La partie a avancé entre-temps : ce n'est plus possible.",
    own_rules: "à votre goût",
    head_start: "+{} pour {}",
    as_above: "comme plus haut",
    presets: ["1994", "tournoi"],
    looks: ["blocs", "rondes"],
};

const OWN_STRENGTH: &str = "Pour l'ordinateur, quand il tient ce camp.";
const OWN_CPU: &str = "Pour l'ordinateur de ce camp. Avec une pendule, un lent doit moins chercher.";
const OWN_SPEED: &str = "Celle du processeur de ce camp. Au double, il réfléchit deux fois plus vite.";

pub const SETTINGS: SettingLabels = SettingLabels {
    layout: label("Disposition", "La position de départ. Pour en voir la liste, tapez 3 ou cliquez."),
    layouts: label("Liste des dispositions", ""),
    clock: label("Pendule", "Le temps de chaque camp. Qui l'épuise perd."),
    increment: label("Incrément", "Ce que chaque coup ajoute à la pendule, s'il y en a une."),
    repetition: label("Nulle par répétition", "Nulle quand une position paraît trois fois."),
    names: [
        label("Nom de Noir", "Pour l'humain qui tient ce camp. Pour le taper, pressez 6 ou cliquez."),
        label("Nom de Blanc", "Pour l'humain qui tient ce camp. Pour le taper, pressez 6 ou cliquez."),
    ],
    strength: label("Niveau", "Du plus faible au plus fort. Force 1 pour débuter ; de facile à dur : 1994."),
    adaptive: label("Adversaire à ma mesure", "Sa force suit votre classement, d'une partie à l'autre."),
    cpu: label("Processeur", "Change le temps de réflexion, jamais le coup joué."),
    coach: label("Coach", "Montre les menaces, et propose de reprendre une gaffe. Parties non classées."),
    language: label("Langue", "Français / English"),
    sound: label("Son", "Le haut-parleur du PC."),
    turned: label("Plateau retourné", "Le plateau vu d'en face, jusqu'à la sortie du programme."),
    move_list: label("Liste des coups", "En cours de jeu, à la place des touches."),
    pieces: label("Pièces", "En blocs comme en 1994, ou rondes."),
    full_screen: label("Plein écran", "L'image remplit l'écran."),
    crt: label("Écran cathodique", "Les lignes de balayage d'un moniteur d'époque."),
    own_strength: [label("Niveau de Noir", OWN_STRENGTH), label("Niveau de Blanc", OWN_STRENGTH)],
    own_cpu: [label("Processeur de Noir", OWN_CPU), label("Processeur de Blanc", OWN_CPU)],
    own_speed: [label("Fréquence de Noir", OWN_SPEED), label("Fréquence de Blanc", OWN_SPEED)],
};
