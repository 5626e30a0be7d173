//! YINSH and its tutor.

use crate::app::text::shape::*;

pub const YINSH: YinshTexts = YinshTexts {
    game: GameTexts {
        tutorial: label("Tuteur", "Les règles, montrées sur le plateau."),
        go_over: label("Passer à YINSH", "L'autre jeu.").short("YINSH"),
        pointing: "^Souris ou doigt^ : cliquez un anneau puis sa destination, ou faites-le glisser. Toute touche affichée se clique aussi.",
        course: super::yinsh_lessons::COURSE,
        score_title: "Partie",
        reached: "L'anneau décisif est retiré.",
        stuck: "Plus aucun marqueur ne peut être posé.",
        credits: ["avec son tuteur @", "YINSH est un jeu de Kris Burm"],
        win: label("Anneaux pour gagner", "3 selon la règle, 1 en blitz."),
        rules: label("Règles", "1994, ou tournoi : 3 anneaux, 15 minutes."),
        pieces: &["Anneau blanc", "Anneau noir", "Marq. blanc", "Marq. noir"],
        handicap: label("Handicap", "Des anneaux déjà gagnés, les autres déjà posés."),
        points: PointTexts {
            gains: "gagne un anneau dans la suite prévue",
            gambit: "concède un alignement pour en faire un à son tour",
            misses: "manque un alignement [à votre portée|à la portée de @]",
            misses_gain: "manque l'occasion de faire un alignement",
            costs: "risque de [vous coûter un alignement|coûter un alignement à @], après {}",
            threat: "Attention : {} menace de faire un alignement.",
            themes: [
                "laisser un alignement adverse",
                "manquer un alignement",
                "manquer ou subir un gain forcé",
                "mal préparer vos alignements",
            ],
        },
    },
    motifs: MOTIFS,
    markers: "Marqueurs",
    action: "Action",
    place: StepTexts { label: "Poser anneau", prompt: "Posez un anneau sur une intersection libre." },
    pick_ring: StepTexts { label: "Poser marqueur", prompt: "Choisissez l'anneau qui reçoit un marqueur." },
    land: StepTexts {
        label: "Bouger anneau",
        prompt: "Choisissez où va l'anneau (♦). Les marqueurs ↕ seront retournés.",
    },
    first_marker: StepTexts {
        label: "Choisir rangée",
        prompt: "Choisissez le premier marqueur de l'alignement à retirer.",
    },
    last_marker: StepTexts {
        label: "Choisir rangée",
        prompt: "Choisissez le dernier marqueur de cet alignement de 5.",
    },
    row_leaves: StepTexts {
        label: "Alignement !", prompt: "Ces cinq marqueurs retournent dans la réserve."
    },
    remove_ring: StepTexts { label: "Retirer anneau", prompt: "Choisissez l'anneau à retirer du plateau." },
    pass: StepTexts { label: "Passer", prompt: "Aucun anneau ne peut bouger : Entrée pour passer." },
    over: StepTexts { label: "Terminé", prompt: "La partie est finie." },
    tutor: TutorTexts {
        title: "Tuteur",
        welcome: "Bonjour ! Je t'apprends YINSH en huit chapitres. Entrée suffit pour avancer.",
        language: "D'accord, continuons en français.",
        unknown: "Je ne connais pas cette commande. Voici les miennes :",
        commands: "^@a^ à ^@h^  un chapitre\n^@suite^   le suivant\n^@debut^   le premier\n^@merci^   je te laisse\n^@fr^      en français\n^@en^      in English",
        goodbye: "De rien, et bonne partie ! @ me rappelle, au menu ou en cours de partie.",
        chapters: [
            (
                "Le but",
                "Chaque joueur a ^5 anneaux^. Les ^51 marqueurs^, noirs d'un côté et blancs de l'autre, sont en commun.\n\nAligne ^5 marqueurs^ de ta couleur, et tu retires un de tes anneaux. Au ^troisième anneau^ retiré, tu as gagné.\n\nSi les marqueurs viennent à manquer, la victoire va à qui a le moins d'anneaux sur le plateau.",
            ),
            (
                "L'écran",
                "Ce cadre compte les ^marqueurs^ restants et nomme l'^action^ en cours. Sous chaque nom, des emplacements attendent les ^anneaux^ retirés.",
            ),
            (
                "Les anneaux",
                "Le plateau est vide au départ. Un par un, et à tour de rôle, vous posez vos cinq anneaux sur des ^intersections libres^.\n\nC'est toujours ^Blanc^ qui ouvre la partie.\n\nPrès du centre, un anneau a plus de chemins devant lui.",
            ),
            (
                "Un coup",
                "Les dix anneaux posés, chaque coup a deux temps.\n\nClique sur un de tes anneaux, touche-le ou choisis-le au clavier : un ^marqueur^ de ta couleur s'y dépose.\n\nPuis l'^anneau^ part en ligne droite vers le point libre que tu désignes. Le marqueur, lui, ne bougera plus.",
            ),
            (
                "Les sauts",
                "^1^ L'anneau suit une ligne et finit sur un point libre.\n\n^2^ Il franchit des marqueurs, jamais un autre anneau.\n\n^3^ Tout marqueur franchi ^change de couleur^.\n\n^4^ Il peut glisser avant de sauter, mais s'arrête au ^premier point libre^ après les marqueurs.",
            ),
            (
                "L'alignement",
                "Cinq marqueurs alignés de ta couleur ^clignotent^, puis regagnent la réserve.\n\nS'il y en a plus de cinq, ou plusieurs rangées, désigne le ^premier^ et le ^dernier^ des cinq à ôter.\n\nChoisis enfin un de tes ^anneaux^ : il se range sous ton nom, et tu joues désormais sans lui.",
            ),
            (
                "Cas spéciaux",
                "L'adversaire aligne ^tes^ marqueurs ? La rangée est à toi, et tu retires un anneau.\n\nUn coup fait ^plusieurs^ rangées ? Prends-les dans l'ordre qui te plaît, tant qu'il en reste une entière.\n\nUn coup donne à chacun sa ^troisième rangée^ ? Son auteur se sert le premier, et gagne.",
            ),
            (
                "Ton tour !",
                "Tu sais tout. Le reste s'apprend en jouant :o)\n\nAu menu, ^8^ ouvre les ^Leçons^ et leurs exercices.\n\n^@suite^ reprend au premier chapitre, et ^@merci^ me libère.",
            ),
        ],
    },
};

const MOTIFS: YinshMotifTexts = YinshMotifTexts {
    makes_row: "fait un ^alignement^ de cinq",
    takes: "marque un point, et retire l'anneau en {}",
    blocks_row: "bloque l'alignement <que vous prépariez|que préparait @>",
    threatens_row: "menace de faire un alignement",
    lines_up: "met {} marqueurs à la file",
    breaks_run: "casse <votre|une> file de {} marqueurs<| de @>",
    frees: "donne de l'air [à vos anneaux|aux anneaux de @]",
    hems: "gêne <vos anneaux|les anneaux de @>",
    reaches: "pose un anneau qui a {} points à sa portée",
    passes: "passe son tour : aucun anneau ne peut bouger",
    cramps: "enferme [vos anneaux|les anneaux de @]",
    flips: [
        "retourne {} marqueur [à votre couleur|pour @]",
        "retourne {} marqueurs [à votre couleur|pour @]",
    ],
    flips_own: [
        "retourne un [de vos marqueurs|marqueur de @]",
        "retourne {} [de vos marqueurs|marqueurs de @]",
    ],
};
