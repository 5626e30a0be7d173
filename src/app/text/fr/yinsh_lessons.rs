//! The lessons of YINSH.

use crate::app::text::shape::*;

pub const COURSE: &[LessonTexts] = &[
    LessonTexts {
        title: "Premiers coups",
        page: "Choisissez un de vos ^anneaux^, par le curseur et ^Entrée^, d'un clic ou du doigt. Un marqueur de votre couleur y tombe. Choisissez ensuite où va l'anneau : ^♦^ marque les points permis.\n\nUn anneau qui saute des marqueurs les ^retourne^ tous, et s'arrête juste derrière.\n\n^Cinq marqueurs^ alignés de votre couleur font une rangée. Elle quitte le plateau avec un de vos anneaux. Trois rangées gagnent.\n\nVous avez Blanc. ^/^ donne un conseil.",
        exercises: &[
            [
                "Choisissez l'anneau blanc du centre, et déplacez-le où vous voulez.",
                "Chaque coup laisse un marqueur là où était l'anneau.",
            ],
            [
                "Sautez par-dessus le marqueur noir.",
                "Il est devenu blanc. Un marqueur ne bouge jamais, mais il change de camp.",
            ],
            [
                "Retournez trois marqueurs d'un seul saut.",
                "L'anneau saute toute la série, et s'arrête juste derrière.",
            ],
            [
                "Faites une rangée de cinq avec le marqueur posé. Retirez ensuite un anneau.",
                "L'anneau qui quitte le plateau est votre point.",
            ],
            [
                "Faites une rangée de cinq en retournant un marqueur.",
                "Quatre à vous et un à l'autre, alignés : il ne manque qu'un saut.",
            ],
            [
                "Six alignés : prenez les cinq de f3 à f7, par leurs bouts, puis un anneau.",
                "Le sixième marqueur reste, et peut servir à la prochaine rangée.",
            ],
        ],
    },
    LessonTexts {
        title: "La notation",
        page: "Les colonnes vont de ^A^ à ^K^. Les nombres ^1^ à ^11^ nomment des lignes obliques. Le centre est ^f6^. Le point du curseur s'affiche en bas.\n\nUn anneau posé se note par son point : ^g7^.\n\nUn coup nomme le départ et l'arrivée de l'anneau : ^e5-e8^.\n\nUn retrait nomme les deux bouts de la rangée, puis l'anneau : ^xe4-e8xg6^.\n\nConseils et parties s'écrivent ainsi. En jeu, ^deux-points^ permet de taper un coup.",
        exercises: &[
            [
                "Jouez g7 : posez un anneau colonne G, ligne 7.",
                "De f6 à g7, la lettre et le nombre augmentent tous deux.",
            ],
            ["Jouez e5-e8.", "Le long d'une colonne, seul le nombre change."],
            ["Jouez d4-h8.", "On ne note pas les marqueurs retournés : ils découlent du coup."],
            [
                "Jouez xe4-e8xg6 : la rangée de e4 à e8, puis l'anneau g6.",
                "Chaque x annonce ce qui quitte le plateau.",
            ],
        ],
    },
    LessonTexts {
        title: "Des anneaux libres",
        page: "Les marqueurs changent sans cesse de couleur. Vos ^anneaux^ restent à vous, et valent ce qu'ils peuvent parcourir.\n\nPosez-les surtout ^près du centre^, sur des lignes différentes, pour qu'ils ne se gênent pas.\n\nUn anneau est aussi un ^mur^ : aucun autre ne le franchit.\n\nChaque rangée vous coûte un anneau : qui mène joue avec moins. Rendez celui qui ^sert le moins^.",
        exercises: &[
            [
                "Posez un anneau au centre, ou juste à côté.",
                "D'ici, il voit six longues lignes. Dans un coin, il en aurait trois.",
            ],
            [
                "L'anneau noir g5 veut retourner b5 et faire une rangée. Barrez-lui la route.",
                "Un anneau en arrête un autre, ce qu'aucun marqueur ne fait.",
            ],
            [
                "Vous avez une rangée. Rendez l'anneau qui sert le moins.",
                "Il n'avait aucun coup : vous marquez sans rien perdre.",
            ],
        ],
    },
    LessonTexts {
        title: "Bâtir une rangée",
        page: "Quatre marqueurs alignés à découvert durent peu : un saut les gâche. Bâtissez là où l'on saute mal.\n\nUn marqueur du ^bord^ ne se retourne que le long du bord, et celui d'un ^coin^ jamais.\n\nUn anneau qui ^suit une ligne^ pas à pas y sème ses marqueurs, et en garde le bout.\n\nL'^autre couleur^ sert aussi. Quatre marqueurs adverses contre votre anneau, c'est votre rangée au prochain saut.",
        exercises: &[
            [
                "Posez un marqueur que rien ne pourra retourner.",
                "Aucun saut ne franchit un coin : on ne peut pas atterrir derrière.",
            ],
            [
                "Vous n'avez aucun marqueur sur le plateau. Faites quand même une rangée.",
                "Un posé et quatre retournés font cinq.",
            ],
            [
                "Il vous manque une rangée. Suivez la ligne, et gagnez en deux coups.",
                "Aucun anneau noir ne pouvait atteindre ces quatre marqueurs en un coup.",
            ],
        ],
    },
    LessonTexts {
        title: "La défense",
        page: "Avant chaque coup, cherchez la prochaine rangée adverse. Elle vient de trois façons : un anneau au bout de ^quatre marqueurs^ ; un saut qui retourne ^celui qui manque^ ; un saut ^le long^ de vos marqueurs.\n\nVous pouvez ^retourner^ un de ses marqueurs, ou ^barrer^ la route à l'anneau.\n\nVérifiez ensuite votre coup. Un saut retourne ^les deux couleurs^, et une rangée faite pour l'adversaire compte pour lui.",
        exercises: &[
            [
                "L'anneau noir f8 va poser un cinquième marqueur. Gâchez la rangée.",
                "Un seul marqueur retourné suffit.",
            ],
            [
                "Noir menace une rangée colonne G. Un seul coup l'en empêche.",
                "Trouvez l'anneau qui ferait la rangée, et le chemin qu'il lui faut.",
            ],
            [
                "Deux sauts font votre rangée. Choisissez celui qui n'en donne pas à Noir.",
                "L'autre saut retournait aussi e6, et complétait la colonne de Noir.",
            ],
        ],
    },
    LessonTexts {
        title: "La dernière rangée",
        page: "Avec deux anneaux chacun, c'est une ^course^. Demandez-vous dans l'ordre : ai-je une rangée tout de suite ? Et l'autre, au prochain coup ? Ensuite seulement, bâtissez.\n\nSi un coup fait la troisième rangée des ^deux^ camps, son auteur retire le premier, et gagne.\n\nSurveillez aussi la ^réserve^. Les 51 marqueurs posés, la partie s'arrête, et qui a retiré le plus d'anneaux gagne. En tête, laissez-la s'épuiser. Mené, pressez-vous.",
        exercises: &[
            [
                "Noir menace de gagner. Avez-vous mieux à faire que de défendre ?",
                "Cherchez d'abord votre propre rangée.",
            ],
            [
                "Cette fois, vous n'avez pas de rangée. Restez dans la partie.",
                "Sans rangée à vous, empêcher la sienne passe avant tout.",
            ],
            [
                "Votre seule rangée en donne une à Noir. Oserez-vous ?",
                "Qui vient de jouer retire le premier : la rangée de Noir arrive trop tard.",
            ],
        ],
    },
];
