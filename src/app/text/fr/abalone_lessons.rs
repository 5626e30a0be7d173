//! The lessons of Abalone.

use crate::app::text::shape::*;

pub const COURSE: &[LessonTexts] = &[
    LessonTexts {
        title: "Premiers coups",
        page: "Un coup se joue en trois temps. Amenez le cercle rouge sur une de vos billes, puis ^Entrée^. Ajoutez les suivantes avec les directions, puis ^Entrée^. Donnez enfin la ^direction^.\n\nOu cliquez la première bille, la dernière, puis la case visée. Au doigt, validez ensuite.\n\nUne ligne en pousse une plus courte : c'est un ^sumito^. Hors du plateau, la bille est ^éjectée^.\n\nVous avez Noir. ^/^ donne toujours un conseil.",
        exercises: &[
            [
                "Déplacez deux ou trois billes de front.",
                "De front, le groupe garde sa forme et ne pousse jamais.",
            ],
            [
                "Poussez avec un sumito de 2 contre 1.",
                "Deux billes en poussent une, s'il y a de la place derrière.",
            ],
            [
                "Poussez avec un sumito de 3 contre 1.",
                "Trois billes ne poussent pas plus loin que deux : d'une case.",
            ],
            [
                "Poussez avec un sumito de 3 contre 2.",
                "C'est la plus forte poussée. Dans leur axe, trois billes résistent à tout.",
            ],
            ["Éjectez une bille blanche.", "Cinq éjections gagnent la partie."],
            [
                "Blanc menace d'éjecter une de vos billes : sauvez-la.",
                "Avant chaque coup, regardez vos billes du bord.",
            ],
        ],
    },
    LessonTexts {
        title: "La notation",
        page: "Les rangées vont de ^A^, chez Noir, à ^I^. Les nombres ^1^ à ^9^ nomment des lignes obliques. Le centre est ^e5^.\n\nUn coup ^en ligne^ nomme la bille de queue, puis la case où elle va. Celles de devant avancent avec elle : ^e3e4^.\n\nUn coup ^de front^ nomme les deux bouts du groupe, puis la case où va le premier : ^c3c5d4^.\n\nConseils et parties s'écrivent ainsi. En jeu, ^deux-points^ permet de taper un coup.",
        exercises: &[
            [
                "Jouez c3d4 : la bille de la rangée C, ligne 3, va en d4.",
                "Dans cette direction, la lettre et le nombre augmentent tous deux.",
            ],
            [
                "Jouez e3e4. Les billes devant e3 avancent avec elle.",
                "Deux cases suffisent à nommer une ligne de trois.",
            ],
            [
                "Jouez c3c5d4 : le groupe de c3 à c5 se décale, et c3 arrive en d4.",
                "Trois cases désignent toujours un coup de front.",
            ],
            ["Jouez g7f6.", "Une poussée s'écrit comme tout autre coup en ligne."],
        ],
    },
    LessonTexts {
        title: "Le centre",
        page: "On ne perd de bille qu'au bord. Qui tient le ^centre^ est donc à l'abri, et force l'autre à vivre près du bord.\n\nOuvrez en amenant ^trois billes à la fois^ vers e5. Chassez-en l'adversaire avant de songer à éjecter.\n\nRestez ^groupé^. Un bloc a des lignes de trois dans tous les sens, que rien ne peut pousser. Une bille seule cède devant deux.",
        exercises: &[
            [
                "Prenez le centre, e5, par un coup de trois billes.",
                "Trois billes à la fois arrivent trois fois plus vite.",
            ],
            [
                "Chassez Blanc du centre.",
                "Des trois lignes qui passent par e5, cherchez celle où vous dominez.",
            ],
            [
                "Ne laissez aucune de vos billes isolée.",
                "Chaque bille a maintenant une voisine pour l'épauler.",
            ],
        ],
    },
    LessonTexts {
        title: "La défense",
        page: "Avant chaque coup, demandez-vous : ^que peut pousser l'adversaire ?^ Regardez d'abord vos billes du bord. Il y a trois parades.\n\n^Fuir^ : quittez l'axe de la poussée, vers le centre si possible.\n\n^Faire pac^ : ajoutez une bille derrière la vôtre, pour égaler les forces. Au bord, la place manque.\n\n^Frapper de côté^ : poussez un des attaquants hors de sa ligne.",
        exercises: &[
            ["Votre bille en e9 est en danger. Fuyez !", "Partez tant qu'il reste une issue."],
            [
                "Blanc veut vous chasser de e5. Restez-y, et faites pac.",
                "Deux contre deux : personne ne pousse.",
            ],
            [
                "Votre bille en a1 ne peut pas fuir. Sauvez-la quand même.",
                "Une ligne est forte dans son axe, et faible de côté.",
            ],
        ],
    },
    LessonTexts {
        title: "L'attaque",
        page: "Une menace simple ne gagne rien : la bille s'écarte. Il faut ne laisser aucune parade.\n\n^Fermez d'abord les issues^, et menacez ensuite. Une bille qui ne peut plus fuir est ^det^. Un coin n'a que trois voisines : poussez-y votre proie.\n\nOu faites ^deux menaces d'un coup^ : une seule bille sera sauvée.\n\nDans ces positions, Blanc a perdu quatre billes : la prochaine gagne.",
        exercises: &[
            [
                "La bille en a1 est encerclée. Gagnez en deux coups.",
                "Elle était det : ses issues fermées, vous aviez le temps de vous aligner.",
            ],
            [
                "Poussez une bille dans le coin, et gagnez en deux coups.",
                "Les issues étaient fermées avant la poussée.",
            ],
            [
                "Menacez deux billes à la fois, et gagnez en deux coups.",
                "Une seule bille, en c3, servait dans deux lignes.",
            ],
        ],
    },
    LessonTexts {
        title: "Les échanges",
        page: "Pour éjecter, votre bille doit venir au ^bord^, où elle peut être éjectée à son tour. Voyez la réponse avant de pousser.\n\nRegardez ensuite le ^score^. Une bille contre une profite à qui mène. Avec quatre billes perdues, aucun échange n'est permis, sauf si votre poussée finit la partie.\n\nUn ^gambit^ donne une bille exprès, pour prendre le centre ou en gagner deux. Ne le tentez que si vous voyez ce qu'il rapporte.",
        exercises: &[
            [
                "Deux éjections sont possibles. Prenez celle qui ne vous coûte rien.",
                "En e9, votre bille aurait été la suivante à tomber.",
            ],
            [
                "Vous avez perdu quatre billes. Trouvez un coup qui ne perd pas.",
                "La bille en e9 était tentante, mais Blanc éjectait sa cinquième.",
            ],
            [
                "Cette fois, chacun en a perdu quatre. Que jouez-vous ?",
                "Quand votre poussée finit la partie, aucune menace ne compte.",
            ],
        ],
    },
];
