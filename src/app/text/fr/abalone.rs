//! Abalone and its tutorial.

use crate::app::text::shape::*;

pub const ABALONE: AbaloneTexts = AbaloneTexts {
    game: GameTexts {
        tutorial: label("Tutorial", "Les règles, montrées sur le plateau."),
        go_over: label("Passer à Abalone", "L'autre jeu.").short("ABALONE"),
        pointing: "^Souris ou doigt^ : cliquez une bille puis sa destination, ou faites-la glisser. Pour un groupe, cliquez sa première et sa dernière bille.",
        course: super::abalone_lessons::COURSE,
        score_title: "Éjectées",
        reached: "La bille décisive est éjectée.",
        stuck: "Son adversaire ne peut plus bouger.",
        credits: ["une production IUPdesign", "Copyright (C)1994 Patrice ENGEL et Nicolas UNTZ"],
        win: label("Billes pour gagner", "5 en 1994, 6 dans les tournois actuels."),
        rules: label(
            "Règles",
            "1994, ou tournoi : marguerite belge, 6 billes, 15 min, nulle par répétition.",
        ),
        pieces: &["Bille noire", "Bille blanche"],
        handicap: label("Handicap", "Des billes adverses déjà éjectées."),
        points: PointTexts {
            gains: "gagne une bille dans la suite prévue",
            gambit: "sacrifie une bille pour en reprendre une (^gambit^)",
            misses: "manque une éjection",
            misses_gain: "manque l'occasion de gagner une bille",
            costs: "risque de [vous coûter une bille|coûter une bille à @], après {}",
            threat: "Attention : {} menace d'éjecter {}.",
            themes: [
                "laisser éjecter une bille",
                "manquer une bille à éjecter",
                "manquer ou subir un gain forcé",
                "céder du terrain",
            ],
        },
    },
    motifs: MOTIFS,
    marbles: ["Noires", "Blanches"],
    danger: "DANGER !",
    six_directions: "Les directions sont 7, 9, 4, 6, 1 et 3.",
    phases: [
        "Choisissez le pion de tête, puis Entrée.",
        "Ajoutez les pions alignés avec la tête, puis Entrée.",
        "Indiquez le déplacement des pions.",
    ],
    touches: ["Touchez une bille.", "Touchez sa destination, ou la dernière bille d'un groupe."],
    tutorial: [
        TutorialPage {
            title: "Le but",
            captions: &[],
            body: "Sur 61 cases, 14 billes noires font face à 14 blanches.\n\nNoir commence, puis chacun joue à son tour.\n\nPoussez ^5 billes^ adverses hors du plateau, et vous avez gagné.",
        },
        TutorialPage {
            title: "Le mouvement en ligne",
            captions: &["1 bille", "2 billes", "3 billes"],
            body: "Un coup avance ^1, 2 ou 3^ de vos billes d'une seule case, toutes dans la même direction. Une bille seule va sur n'importe quelle case libre voisine.\n\nDeux ou trois billes qui se touchent peuvent avancer ou reculer le long de leur rangée : c'est une ^ligne^. Si la rangée est plus longue, à vous de dire lesquelles partent, trois au plus.",
        },
        TutorialPage {
            title: "Le mouvement de front",
            captions: &["2 de front", "3 de front", "2 sur 4"],
            body: "Le même groupe peut aussi faire un pas de côté, en restant aligné : c'est le mouvement ^de front^, ou ^flèche^.\n\nToutes les cases d'arrivée doivent être libres. Une flèche ne pousse jamais, mais c'est souvent le meilleur moyen d'esquiver une attaque.",
        },
        TutorialPage {
            title: "Les trois sumitos",
            captions: &["2 contre 1", "3 contre 1", "3 contre 2"],
            body: "En ligne, le groupe le plus nombreux pousse l'autre d'une case. Cet avantage s'appelle un ^sumito^, et il n'en existe que trois.\n\nDerrière les billes poussées, il faut une case vide ou le bord du plateau. Rien ne vous oblige à pousser quand vous le pouvez.",
        },
        TutorialPage {
            title: "Le pac",
            captions: &["1 contre 1", "2 contre 2", "4 contre 3"],
            body: "Quand les deux camps alignent autant de billes, aucun ne pousse : c'est le ^pac^.\n\nUne quatrième bille n'ajoute aucune force : quatre contre trois reste un pac. Pour en sortir, attaquez la rangée adverse par une autre ligne.",
        },
        TutorialPage {
            title: "L'éjection",
            captions: &["éject !", "éject !", "bloqué"],
            body: "Une bille poussée par-dessus le bord ne revient pas : c'est l'^éject^. En bas, rien ne bouge, car une bille noire ferme la rangée.\n\nLe compte est tenu près du plateau. Avec ^4^ billes perdues, vous êtes en danger : la suivante termine la partie. Gardez vos billes groupées, loin du bord.",
        },
        TutorialPage {
            title: "Les touches",
            captions: &[],
            body: "Le voyant ^NumLock^ doit être éclairé. Sur le pavé numérique, ^7 9 4 6 1 3^ sont les six directions. Un coup a trois temps :\n\n^1/3^  Amenez le cercle rouge sur une de vos billes, la tête, puis ^Entrée^.\n^2/3^  Chaque direction ajoute la bille suivante de la rangée, et la direction opposée la retire. ^Entrée^ valide le groupe.\n^3/3^  Une direction joue le coup, ou bien un son retentit et la raison s'affiche.\n\nAvec la ^souris^ ou le ^doigt^, cliquez une bille puis la case visée, ou faites-la glisser : elle entraîne celles qui la précèdent. Pour aller de front, cliquez la première et la dernière bille, puis une case à côté. Au doigt, validez ensuite.\n\n^Esc^ ou ^0^ recule d'un temps. ^F1^ ou ^/^ donne un conseil, ^F2^ ou ^*^ sauvegarde, ^F10^ ou ^.^ ouvre les options. Toute touche affichée se clique.\n\nAu niveau dur, un 486 réfléchit 7 minutes : ^F8^ enclenche le turbo.",
        },
        TutorialPage {
            title: "Mots clés",
            captions: &[],
            body: "^Appui^     Une bille cernée de toutes parts.\n\n^Det^       Une bille menacée d'éjection, et qui ne peut plus fuir.\n\n^Eject^     La sortie d'une bille, poussée hors du plateau.\n\n^Flèche^    Le pas de côté de 2 ou 3 billes.\n\n^Gambit^    Une bille offerte pour gagner davantage plus tard.\n\n^Ligne^     L'avance de 2 ou 3 billes le long de leur rangée.\n\n^Pac^       Autant de billes de chaque côté : personne ne pousse.\n\n^Poussée^   Le recul imposé à une ou deux billes adverses.\n\n^Sumito^    Plus de billes que l'adversaire sur une même ligne.",
        },
    ],
};

const MOTIFS: AbaloneMotifTexts = AbaloneMotifTexts {
    ejects: "éjecte <votre|la> bille en {} (^éject^)",
    dooms: "laisse <votre|la> bille en {} sans issue (^det^)",
    saves: "sauve de l'éjection [votre|la] bille en {}",
    sidesteps: "sauve [votre|la] bille en {} par une ^flèche^",
    threatens: "menace d'éjecter <votre|la> bille en {}",
    pushes: "fait une ^poussée^ à {} contre {} (^sumito^)",
    blocks: "arrête à forces égales la poussée en {} (^pac^)",
    encircles: "encercle <votre|la> bille isolée en {} (^appui^)",
    centres_one: "rapproche une bille du centre",
    centres_in_line: "rapproche {} billes du centre, en ^ligne^",
    centres_abreast: "rapproche {} billes du centre, de front",
    gathers: "resserre [vos billes|les billes de @]",
    strays: "s'éloigne du centre",
    scatters: "disperse [vos billes|les billes de @]",
};
