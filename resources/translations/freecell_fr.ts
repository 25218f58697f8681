<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About FreeCell Qt</source>
        <translation>À propos de FreeCell Qt</translation>
    </message>
    <message>
        <source>Version {version}, with the compiled solver</source>
        <translation>Version {version}, avec le solveur compilé</translation>
    </message>
    <message>
        <source>Version {version}, with the slower, interpreted solver</source>
        <translation>Version {version}, avec le solveur interprété, plus lent</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL 3; their source is at download.qt.io, and you may replace their libraries.</source>
        <translation>Logiciel libre sous licence MIT. Il utilise Qt {qt} et PySide6 sous licence GNU LGPL 3&#xa0;; leurs sources sont sur download.qt.io, et vous pouvez remplacer leurs bibliothèques.</translation>
    </message>
    <message>
        <source>No network, no account, no advertising. Your games stay on this computer.</source>
        <translation>Sans connexion, sans compte et sans publicité. Vos parties restent sur cet ordinateur.</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>FreeCell Qt cannot open this</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>FreeCell Qt is already open</source>
        <translation>FreeCell Qt est déjà ouvert</translation>
    </message>
    <message>
        <source>Your game is going on in its other window, which locks {file}.</source>
        <translation>Votre partie continue dans l’autre fenêtre, qui verrouille {file}.</translation>
    </message>
    <message>
        <source>The details are in {file}

{error}</source>
        <translation>Les détails sont dans {file}

{error}</translation>
    </message>
    <message>
        <source>FreeCell Qt could not start</source>
        <translation>FreeCell Qt n’a pas pu démarrer</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Start afresh…</source>
        <translation>Nouveau fichier…</translation>
    </message>
    <message>
        <source>Play like Windows</source>
        <translation>Jouer comme sous Windows</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Jouer tout de suite</translation>
    </message>
    <message>
        <source>Welcome! New to FreeCell? The rules take five minutes.</source>
        <translation>Bienvenue&#xa0;! Vous débutez&#xa0;? Les règles s’apprennent en cinq minutes.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Your game cannot be saved in {0}. You can play on: saving resumes when it can.</source>
        <translation>Impossible d’enregistrer votre partie dans {0}. Vous pouvez continuer&#xa0;: l’enregistrement reprendra dès que possible.</translation>
    </message>
    <message>
        <source>Your last game could not be read in full. The file as it was is kept as {0}.</source>
        <translation>Votre dernière partie n’a pas pu être lue en entier. Le fichier d’origine est conservé sous {0}.</translation>
    </message>
    <message>
        <source>{0} comes from a newer version of FreeCell Qt, and is left untouched. You can play, but your games will not be saved.</source>
        <translation>{0} provient d’une version plus récente de FreeCell Qt et ne sera pas modifié. Vous pouvez jouer, mais vos parties ne seront pas enregistrées.</translation>
    </message>
    <message>
        <source>Your preferences cannot be saved in {0}. They apply until you quit.</source>
        <translation>Impossible d’enregistrer vos préférences dans {0}. Elles seront perdues à la fermeture du jeu.</translation>
    </message>
    <message>
        <source>The file of your preferences was damaged, so some are back at their defaults. The damaged file is kept as {0}.</source>
        <translation>Le fichier de vos préférences était endommagé&#xa0;: certaines ont repris leur valeur par défaut. Le fichier endommagé est conservé sous {0}.</translation>
    </message>
    <message>
        <source>{0} comes from a newer version of FreeCell Qt, and is left untouched. Changes to your preferences apply until you quit.</source>
        <translation>{0} provient d’une version plus récente de FreeCell Qt et ne sera pas modifié. Vos nouvelles préférences seront perdues à la fermeture du jeu.</translation>
    </message>
</context>
<context>
    <name>BusyDialog</name>
    <message>
        <source>Bringing your games up to this version…</source>
        <translation>Adaptation de vos parties à cette version…</translation>
    </message>
    <message>
        <source>Mending the file of your games…</source>
        <translation>Réparation du fichier de vos parties…</translation>
    </message>
    <message>
        <source>Adding games…</source>
        <translation>Ajout des parties…</translation>
    </message>
    <message>
        <source>Resetting the statistics…</source>
        <translation>Effacement des statistiques…</translation>
    </message>
</context>
<context>
    <name>CalendarPage</name>
    <message>
        <source>Daily deals</source>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>it cannot be won, so your run of days goes on</source>
        <translation>impossible à gagner&#xa0;: votre série de jours continue</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>Jouer la donne du jour</translation>
    </message>
    <message>
        <source>Play the deal of {day}</source>
        <translation>Jouer la donne du {day}</translation>
    </message>
    <message>
        <source>late</source>
        <translation>en retard</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>The game can no longer be won.</source>
        <translation>La partie n’est plus gagnable.</translation>
    </message>
    <message>
        <source>The solver could not tell whether the game can be won.</source>
        <translation>Le solveur ne sait pas si la partie est gagnable.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>La partie est gagnée.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest win then takes %n more move(s).</source>
        <translation>
            <numerusform>Il faut ensuite %n mouvement pour gagner, pas moins.</numerusform>
            <numerusform>Il faut ensuite %n mouvements pour gagner, pas moins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A win then takes %n more move(s), not proven the fewest.</source>
        <translation>
            <numerusform>On gagne ensuite en %n mouvement (minimum non prouvé).</numerusform>
            <numerusform>On gagne ensuite en %n mouvements (minimum non prouvé).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here the shortest win takes %n move(s).</source>
        <translation>
            <numerusform>D’ici, il faut %n mouvement pour gagner, pas moins.</numerusform>
            <numerusform>D’ici, il faut %n mouvements pour gagner, pas moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>Continuer d’ici</translation>
    </message>
    <message>
        <source>Play a move here to see what it costs.</source>
        <translation>Jouez un mouvement ici pour voir ce qu’il coûte.</translation>
    </message>
    <message>
        <source>Stepping through is free. The figures, or a move tried here, count as help.</source>
        <translation>Revoir la partie ne coûte rien. Voir le coût des mouvements, ou en essayer un ici, compte comme une aide.</translation>
    </message>
    <message>
        <source>Show the figures</source>
        <translation>Voir le coût des mouvements</translation>
    </message>
    <message numerus="yes">
        <source>Undos cost %n move(s) here</source>
        <translation>
            <numerusform>Ici, les annulations coûtent %n mouvement</numerusform>
            <numerusform>Ici, les annulations coûtent %n mouvements</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move that you took back counted, and so did each undo.</source>
        <translation>Chaque mouvement annulé a compté, et son annulation aussi.</translation>
    </message>
    <message>
        <source>Then: {move}.</source>
        <translation>Ensuite&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Your try: {move}</source>
        <translation>Votre essai&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Annulé&#xa0;: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>Victoire en %n mouvement</numerusform>
            <numerusform>Victoire en %n mouvements</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game stands here</source>
        <translation>Votre partie en est là</translation>
    </message>
    <message>
        <source>The game ended here</source>
        <translation>La partie s’arrête ici</translation>
    </message>
    <message>
        <source>It was lost at step {step}.</source>
        <translation>Elle a été perdue à l’étape {step}.</translation>
    </message>
    <message>
        <source>See that move</source>
        <translation>Voir ce mouvement</translation>
    </message>
    <message>
        <source>Move {number} of {length}</source>
        <translation>Mouvement {number} sur {length}</translation>
    </message>
    <message numerus="yes">
        <source>This way saves %n move(s)</source>
        <translation>
            <numerusform>Cette solution économise %n mouvement</numerusform>
            <numerusform>Cette solution économise %n mouvements</numerusform>
        </translation>
    </message>
    <message>
        <source>This way can still win</source>
        <translation>Ainsi, on peut encore gagner</translation>
    </message>
    <message numerus="yes">
        <source>This way saves about %n move(s)</source>
        <translation>
            <numerusform>Cette solution économise environ %n mouvement</numerusform>
            <numerusform>Cette solution économise environ %n mouvements</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch the rest</source>
        <translation>Voir le reste</translation>
    </message>
    <message numerus="yes">
        <source>That way ends here, after %n move(s)</source>
        <translation>
            <numerusform>Cette solution s’arrête ici, après %n mouvement</numerusform>
            <numerusform>Cette solution s’arrête ici, après %n mouvements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here a win takes %n move(s), not proven the fewest.</source>
        <translation>
            <numerusform>D’ici, on gagne en %n mouvement (minimum non prouvé).</numerusform>
            <numerusform>D’ici, on gagne en %n mouvements (minimum non prouvé).</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch the way out</source>
        <translation>Voir comment gagner</translation>
    </message>
    <message>
        <source>Watch the shorter way</source>
        <translation>Voir la solution plus courte</translation>
    </message>
    <message numerus="yes">
        <source>Your move leads here too, at best %n move(s) later.</source>
        <translation>
            <numerusform>Votre mouvement mène aussi ici, au mieux %n mouvement plus tard.</numerusform>
            <numerusform>Votre mouvement mène aussi ici, au mieux %n mouvements plus tard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your game came here too, %n move(s) later.</source>
        <translation>
            <numerusform>Votre partie est aussi passée par ici, %n mouvement plus tard.</numerusform>
            <numerusform>Votre partie est aussi passée par ici, %n mouvements plus tard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here it wins in %n more move(s).</source>
        <translation>
            <numerusform>D’ici, elle gagne en %n mouvement.</numerusform>
            <numerusform>D’ici, elle gagne en %n mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch the best line</source>
        <translation>Voir la meilleure solution</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>Voir l’objectif</translation>
    </message>
    <message numerus="yes">
        <source>That line wins in %n move(s)</source>
        <translation>
            <numerusform>Cette solution gagne en %n mouvement</numerusform>
            <numerusform>Cette solution gagne en %n mouvements</numerusform>
        </translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation>as de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation>valet de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation>dame de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation>roi de {suit}</translation>
    </message>
    <message>
        <source>{number} of {suit}</source>
        <translation>{number} de {suit}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>an ace</comment>
        <translation>l’{card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>a jack</comment>
        <translation>le {card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>a queen</comment>
        <translation>la {card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>any other card</comment>
        <translation>le {card}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} et {last}</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Position in the game</source>
        <translation>Moment de la partie</translation>
    </message>
    <message>
        <source>step</source>
        <translation>étape</translation>
    </message>
    <message>
        <source>par {count}</source>
        <translation>objectif {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n mouvement</numerusform>
            <numerusform>%n mouvements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChooseReadingDialog</name>
    <message>
        <source>Which board?</source>
        <translation>Quelle position&#xa0;?</translation>
    </message>
    <message>
        <source>Each line is a column</source>
        <translation>Chaque ligne est une colonne</translation>
    </message>
    <message>
        <source>Each line is a row</source>
        <translation>Chaque ligne est une rangée</translation>
    </message>
    <message>
        <source>The cells come last</source>
        <translation>Les cellules sont à la fin</translation>
    </message>
    <message>
        <source>The cells are top left</source>
        <translation>Cellules en haut à gauche</translation>
    </message>
    <message>
        <source>The cells are top right</source>
        <translation>Cellules en haut à droite</translation>
    </message>
    <message>
        <source>This text can be read in several ways. Which is your board?</source>
        <translation>Ce texte peut se lire de plusieurs façons. Laquelle choisir&#xa0;?</translation>
    </message>
    <message>
        <source>If neither is, a web page may have closed the gaps in its rows. Write -- in each gap, and open the text again.</source>
        <translation>Si aucune ne convient, une page web a peut-être supprimé les espaces des rangées. Écrivez -- dans chaque trou, puis rouvrez le texte.</translation>
    </message>
</context>
<context>
    <name>ChooseScreen</name>
    <message>
        <source>Back to my game</source>
        <translation>Revenir à ma partie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>endings, level {level}</source>
        <translation>fins de partie, niveau {level}</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>Revoir</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) from your games</source>
        <translation>
            <numerusform>%n exercice tiré de vos parties</numerusform>
            <numerusform>%n exercices tirés de vos parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
</context>
<context>
    <name>ClothChoice</name>
    <message>
        <source>Your own colour</source>
        <translation>Votre couleur</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Prune</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
</context>
<context>
    <name>ClothMixer</name>
    <message>
        <source>Your own colour</source>
        <translation>Votre couleur</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>Richness</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Clarté</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Use this colour</source>
        <translation>Utiliser cette couleur</translation>
    </message>
</context>
<context>
    <name>CoachCommands</name>
    <message>
        <source>Thinking…</source>
        <translation>Le solveur réfléchit…</translation>
    </message>
    <message>
        <source>Ask again to play it.</source>
        <translation>Redemandez l’indice pour le jouer.</translation>
    </message>
    <message>
        <source>Yes: you can still win.</source>
        <translation>Oui&#xa0;: vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>Not known: this position is too much for the solver’s memory.</source>
        <translation>Impossible à dire&#xa0;: le solveur manque de mémoire pour cette position.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>This position cannot be won.</source>
        <translation>Cette position est perdue.</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Cette partie était perdue d’avance.</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no record.</source>
        <translation>Partie avec aide&#xa0;: la victoire comptera, mais sans record.</translation>
    </message>
    <message numerus="yes">
        <source>Rewound %n step(s): from here you can win.</source>
        <translation>
            <numerusform>Retour de %n étape&#xa0;: la partie est de nouveau gagnable.</numerusform>
            <numerusform>Retour de %n étapes&#xa0;: la partie est de nouveau gagnable.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}: this lost the game.</source>
        <translation>{move}&#xa0;: ce mouvement a fait perdre la partie.</translation>
    </message>
    <message>
        <source>There is nothing to rewind: you can still win.</source>
        <translation>Inutile de revenir en arrière&#xa0;: vous pouvez encore gagner.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Conseils</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Files and &amp;backups</source>
        <translation>Fichiers et sauve&amp;gardes</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Paste a board or a game</source>
        <translation>Co&amp;ller une position ou une partie</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>&amp;Copier la position</translation>
    </message>
    <message>
        <source>Copy the &amp;game</source>
        <translation>Copier la &amp;partie</translation>
    </message>
    <message>
        <source>Save the &amp;board…</source>
        <translation>Exporter la po&amp;sition…</translation>
    </message>
    <message>
        <source>&amp;Save the game…</source>
        <translation>&amp;Exporter la partie…</translation>
    </message>
    <message>
        <source>Back &amp;up my games…</source>
        <translation>Sa&amp;uvegarder mes parties…</translation>
    </message>
    <message>
        <source>&amp;Add games from a file…</source>
        <translation>A&amp;jouter les parties d’un fichier…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nouvelle donne</translation>
    </message>
    <message>
        <source>&amp;Choose a game…</source>
        <translation>&amp;Choisir une partie…</translation>
    </message>
    <message>
        <source>Choose a deal by number</source>
        <translation>Choisir une donne par son numéro</translation>
    </message>
    <message>
        <source>Next deal by number</source>
        <translation>Donne suivante</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Ré&amp;tablir le mouvement</translation>
    </message>
    <message>
        <source>Send cards &amp;home</source>
        <translation>&amp;Monter les cartes sur les fondations</translation>
    </message>
    <message>
        <source>&amp;Learn FreeCell</source>
        <translation>&amp;Apprendre FreeCell</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>S’&amp;entraîner</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistiques…</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>P&amp;lein écran</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler le mouvement</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translation>&amp;Puis-je encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Re&amp;wind to where I could win</source>
        <translation>&amp;Revenir à la dernière position gagnable</translation>
    </message>
    <message>
        <source>&amp;Study this game</source>
        <translation>A&amp;nalyser cette partie</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About FreeCell Qt</source>
        <translation>À &amp;propos de FreeCell Qt</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>done</source>
        <translation>terminée</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} sur {count}</translation>
    </message>
</context>
<context>
    <name>CorrectTextDialog</name>
    <message>
        <source>Correct the text</source>
        <translation>Corriger le texte</translation>
    </message>
    <message>
        <source>Board or game record</source>
        <translation>Position ou relevé de partie</translation>
    </message>
    <message>
        <source>Your game is untouched. You can correct the text here.</source>
        <translation>Votre partie n’a pas changé. Vous pouvez corriger le texte ici.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>{card} covered no lower card of its own suit. Keep your moves for the cards that do.</source>
        <translation>{card} ne recouvrait aucune carte plus petite de sa famille. Gardez vos mouvements pour celles qui en recouvrent une.</translation>
    </message>
    <message>
        <source>{card} now covers a lower card of its own suit, so it must move again.</source>
        <translation>{card} recouvre maintenant une carte plus petite de sa famille, et devra encore bouger.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gagner</translation>
    </message>
    <message>
        <source>Winning in few moves</source>
        <translation>Gagner en peu de mouvements</translation>
    </message>
    <message>
        <source>All {count} lessons done</source>
        <translation>Les {count} leçons sont terminées</translation>
    </message>
    <message>
        <source>{count} short lessons, from the rules on</source>
        <translation>{count} leçons courtes, à partir des règles</translation>
    </message>
    <message>
        <source>{done} of {count} lessons · next: {title}</source>
        <translation>{done} sur {count} · prochaine leçon&#xa0;: {title}</translation>
    </message>
</context>
<context>
    <name>DailyBox</name>
    <message>
        <source>Calendar ›</source>
        <translation>Calendrier ›</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Finish today’s</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>DailyCommand</name>
    <message>
        <source>Your other game waits.</source>
        <translation>Votre autre partie vous attend.</translation>
    </message>
    <message>
        <source>This daily deal cannot be won under your rules: the solver has proved it. The day is excused, and your run of days goes on.</source>
        <translation>Avec vos règles, cette donne du jour est impossible&#xa0;: le solveur l’a prouvé. Ce jour ne compte pas, et votre série de jours continue.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Revenir à ma partie</translation>
    </message>
</context>
<context>
    <name>DealCommands</name>
    <message>
        <source>Restart this game?</source>
        <translation>Recommencer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>The move count and the clock go back to zero. This cannot be undone.</source>
        <translation>Le compteur de mouvements et le chronomètre repartent de zéro. C’est irréversible.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>This board needs more free cells, so it has all four.</source>
        <translation>Cette position nécessite plus de cellules libres&#xa0;: elle se jouera avec les quatre.</translation>
    </message>
    <message>
        <source>Your other game waits.</source>
        <translation>Votre autre partie vous attend.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Revenir à ma partie</translation>
    </message>
    <message>
        <source>Try one of the easiest</source>
        <translation>Essayer une des plus faciles</translation>
    </message>
    <message>
        <source>Would you like an easier deal?</source>
        <translation>Voulez-vous une donne plus facile&#xa0;?</translation>
    </message>
    <message>
        <source>Looking for such a deal…</source>
        <translation>Recherche d’une donne…</translation>
    </message>
    <message>
        <source>You will not be able to go on with it.</source>
        <translation>Vous ne pourrez pas la continuer.</translation>
    </message>
    <message>
        <source>You have won this deal before, so it will not count as lost.</source>
        <translation>Vous avez déjà gagné cette donne&#xa0;: ce ne sera pas une défaite.</translation>
    </message>
    <message>
        <source>It will count as lost.</source>
        <translation>Elle comptera comme perdue.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
</context>
<context>
    <name>DeckChoice</name>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Another deck…</source>
        <translation>Autre jeu de cartes…</translation>
    </message>
    <message>
        <source>The deck stays as it was</source>
        <translation>Le jeu de cartes n’a pas été changé</translation>
    </message>
</context>
<context>
    <name>DeckGallery</name>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>the file is broken</source>
        <translation>le fichier est endommagé</translation>
    </message>
    <message>
        <source>it is not a valid SVG file</source>
        <translation>ce n’est pas un fichier SVG valide</translation>
    </message>
    <message numerus="yes">
        <source>it lacks %n card(s), such as {card}</source>
        <translation>
            <numerusform>il lui manque %n carte, {card}</numerusform>
            <numerusform>il lui manque %n cartes, dont {card}</numerusform>
        </translation>
    </message>
    <message>
        <source>it takes too much work to draw</source>
        <translation>il est trop lourd à dessiner</translation>
    </message>
    <message>
        <source>it is larger than {megabytes} MB</source>
        <translation>il dépasse {megabytes} Mo</translation>
    </message>
    <message>
        <source>The deck {name} cannot be used: {cause}.</source>
        <translation>Le jeu de cartes {name} est inutilisable&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>the game stopped while drawing it last time</source>
        <translation>la dernière fois, FreeCell Qt s’est arrêté en le dessinant</translation>
    </message>
    <message>
        <source>SVG decks (*.svg *.svgz)</source>
        <translation>Jeux de cartes SVG (*.svg *.svgz)</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <translation>Choisir un jeu de cartes</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Any</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <translation>Essayer une donne {level}</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>très difficile</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>You can play on. The details are in {file}

{error}</source>
        <translation>Vous pouvez continuer à jouer. Les détails sont dans {file}

{error}</translation>
    </message>
    <message>
        <source>Something went wrong in FreeCell Qt</source>
        <translation>FreeCell Qt a rencontré un problème</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Win from here</source>
        <translation>Gagnez à partir d’ici</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in %n move(s)</source>
        <translation>
            <numerusform>Gagnez en %n mouvement</numerusform>
            <numerusform>Gagnez en %n mouvements</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the shorter way</source>
        <translation>Trouvez une solution plus courte</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Votre but</translation>
    </message>
    <message numerus="yes">
        <source>In your game it took %n move(s).</source>
        <translation>
            <numerusform>Dans votre partie, il en a fallu %n.</numerusform>
            <numerusform>Dans votre partie, il en a fallu %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get past the losing move</source>
        <translation>Évitez le mouvement perdant</translation>
    </message>
    <message>
        <source>Your move {move} lost here. Do this, and keep the game winnable:</source>
        <translation>Ici, votre mouvement {move} a fait perdre. Faites ceci en gardant la partie gagnable&#xa0;:</translation>
    </message>
    <message>
        <source>Here {move} would lose. Do this, and keep the game winnable:</source>
        <translation>Ici, {move} ferait perdre. Faites ceci en gardant la partie gagnable&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>Bring the cards to these places, in %n move(s) fewer than in your game:</source>
        <translation>
            <numerusform>Placez les cartes ainsi, en %n mouvement de moins que dans votre partie&#xa0;:</numerusform>
            <numerusform>Placez les cartes ainsi, en %n mouvements de moins que dans votre partie&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Do this, and keep the game winnable:</source>
        <translation>Faites ceci en gardant la partie gagnable&#xa0;:</translation>
    </message>
    <message>
        <source>{card} on {other}</source>
        <translation>{card} sur {other}</translation>
    </message>
    <message>
        <source>{card} home</source>
        <translation>{card} sur sa fondation</translation>
    </message>
    <message>
        <source>{card} in a free cell</source>
        <translation>{card} dans une cellule libre</translation>
    </message>
    <message>
        <source>No move to spare: each one must send a card home.</source>
        <translation>Il ne vous reste qu’à monter des cartes&#xa0;: aucun autre mouvement n’est permis.</translation>
    </message>
    <message>
        <source>That is not the way to this goal, but it is as short so far.</source>
        <translation>Cela ne mène pas à ce but, mais c’est aussi court jusqu’ici.</translation>
    </message>
    <message>
        <source>Play on: {move} is not safe yet. Make more room, or move that card.</source>
        <translation>Continuez&#xa0;: {move} reste un danger. Faites de la place, ou déplacez cette carte.</translation>
    </message>
    <message>
        <source>The solver could not judge that move. Play on.</source>
        <translation>Le solveur n’a pas pu juger ce mouvement. Continuez.</translation>
    </message>
    <message>
        <source>{move} is not part of this</source>
        <translation>{move}&#xa0;: hors sujet</translation>
    </message>
    <message>
        <source>{move} loses the game</source>
        <translation>{move} fait perdre la partie</translation>
    </message>
    <message>
        <source>The goal would take another move, and you have none to spare.</source>
        <translation>Il faudrait encore un mouvement, et vous n’avez plus de marge.</translation>
    </message>
    <message>
        <source>The goal leaves {card} where it was. Take the move back: it is no miss.</source>
        <translation>Le but laisse {card} à sa place. Annulez ce mouvement&#xa0;: il ne compte pas comme une erreur.</translation>
    </message>
    <message>
        <source>It leaves no free cell and no empty column.</source>
        <translation>Il ne reste ni cellule libre ni colonne vide.</translation>
    </message>
    <message>
        <source>Every way on from here gets stuck.</source>
        <translation>D’ici, tout finit par se bloquer.</translation>
    </message>
    <message>
        <source>You had too few moves to spare for it.</source>
        <translation>Vous n’aviez pas assez de marge pour cela.</translation>
    </message>
    <message>
        <source>{card} now lies over {other}, which has to leave.</source>
        <translation>{card} recouvre maintenant {other}, qui doit partir.</translation>
    </message>
    <message>
        <source>{card} is needed first, as a place for {other}.</source>
        <translation>{card} doit d’abord accueillir {other}.</translation>
    </message>
    <message>
        <source>{card} took your last free cell, and what is left needs too many moves.</source>
        <translation>{card} a pris votre dernière cellule libre, et le reste demande trop de mouvements.</translation>
    </message>
    <message>
        <source>{card} took your last empty column, and what is left needs too many moves.</source>
        <translation>{card} a pris votre dernière colonne vide, et le reste demande trop de mouvements.</translation>
    </message>
    <message numerus="yes">
        <source>Every way on from here needs more than your %n move(s) to spare.</source>
        <translation>
            <numerusform>D’ici, toute solution dépasse votre marge de %n mouvement.</numerusform>
            <numerusform>D’ici, toute solution dépasse votre marge de %n mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} will have to move again.</source>
        <translation>{card} devra encore bouger.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} must still get off a lower card of the same suit.</source>
        <translation>
            <numerusform>{cards} recouvre encore une carte plus petite de sa famille.</numerusform>
            <numerusform>{cards} recouvrent encore une carte plus petite de leur famille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} must still move.</source>
        <translation>
            <numerusform>{cards} doit encore bouger.</numerusform>
            <numerusform>{cards} doivent encore bouger.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have only %n move(s) to spare.</source>
        <translation>
            <numerusform>Vous n’avez que %n mouvement de marge.</numerusform>
            <numerusform>Vous n’avez que %n mouvements de marge.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no move to spare.</source>
        <translation>Vous n’avez plus de marge.</translation>
    </message>
    <message>
        <source>You cleared the same cards in another way, which is proven to be as short.</source>
        <translation>Vous avez dégagé les mêmes cartes autrement, et il est prouvé que c’est aussi court.</translation>
    </message>
    <message numerus="yes">
        <source>Your way is %n move(s) shorter.</source>
        <translation>
            <numerusform>Vous gagnez %n mouvement.</numerusform>
            <numerusform>Vous gagnez %n mouvements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <translation>
            <numerusform>Vous avez gagné en %n mouvement.</numerusform>
            <numerusform>Vous avez gagné en %n mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only send cards home.</source>
        <translation>Il suffit de monter les cartes.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} had to get off a lower card of the same suit.</source>
        <translation>
            <numerusform>{cards} devait dégager une carte plus petite de sa famille.</numerusform>
            <numerusform>{cards} devaient dégager une carte plus petite de leur famille.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other move was needed.</source>
        <translation>Aucun autre mouvement n’était nécessaire.</translation>
    </message>
    <message>
        <source>The goal is met, and the game can still be won.</source>
        <translation>Le but est atteint, et la partie reste gagnable.</translation>
    </message>
    <message>
        <source>{card} heads a column</source>
        <translation>{card} en tête de colonne</translation>
    </message>
    <message numerus="yes">
        <source>Besides sending cards home, you may make %n move(s).</source>
        <translation>
            <numerusform>Il vous reste %n mouvement, sans compter les cartes qui montent.</numerusform>
            <numerusform>Il vous reste %n mouvements, sans compter les cartes qui montent.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} comes too soon</source>
        <translation>{move}&#xa0;: trop tôt</translation>
    </message>
    <message>
        <source>{move} is not the way</source>
        <translation>{move}&#xa0;: ce n’est pas la solution</translation>
    </message>
    <message numerus="yes">
        <source>The trap was {move}, which costs %n move(s).</source>
        <translation>
            <numerusform>Le piège était {move}, qui coûte %n mouvement.</numerusform>
            <numerusform>Le piège était {move}, qui coûte %n mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trap was {move}, which loses.</source>
        <translation>Le piège était {move}, qui fait perdre.</translation>
    </message>
    <message>
        <source>The coach says of that move: “{reason}”</source>
        <translation>Le verdict sur ce mouvement&#xa0;: «&#xa0;{reason}&#xa0;»</translation>
    </message>
    <message>
        <source>The goal is met.</source>
        <translation>Le but est atteint.</translation>
    </message>
</context>
<context>
    <name>ExerciseCard</name>
    <message>
        <source>The exercise</source>
        <translation>L’exercice</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La réponse</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien vu</translation>
    </message>
    <message>
        <source>You have played on since that move.</source>
        <translation>Vous avez continué depuis ce mouvement.</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Vérification…</translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message>
        <source>Your first win outside the lessons!</source>
        <translation>Votre première victoire hors des leçons&#xa0;!</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>Votre première victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Your first {level} win!</source>
        <translation>Première donne {level} gagnée&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoire d’affilée</numerusform>
            <numerusform>%n victoires d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>{streak}: your best streak</source>
        <translation>{streak}&#xa0;: votre meilleure série</translation>
    </message>
    <message>
        <source>Your fewest moves and best time yet</source>
        <translation>Votre victoire la plus courte et la plus rapide</translation>
    </message>
    <message>
        <source>Your fewest moves yet</source>
        <translation>Votre victoire la plus courte</translation>
    </message>
    <message>
        <source>Your best time yet</source>
        <translation>Votre meilleur temps</translation>
    </message>
    <message numerus="yes">
        <source>The daily deal, %n day(s) in a row</source>
        <translation>
            <numerusform>La donne du jour, %n jour d’affilée</numerusform>
            <numerusform>La donne du jour, %n jours d’affilée</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{file} could not be saved: {cause}</source>
        <translation>Impossible d’enregistrer {file}&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>FinishButton</name>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Every card can now go home.</source>
        <translation>Toutes les cartes peuvent monter.</translation>
    </message>
</context>
<context>
    <name>FrontPage</name>
    <message>
        <source>Choose a game</source>
        <translation>Choisir une partie</translation>
    </message>
    <message>
        <source>Whatever comes</source>
        <translation>Tous niveaux</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucune</translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n gagnée</numerusform>
            <numerusform>%n gagnées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStudy</name>
    <message>
        <source>Back to the study</source>
        <translation>Revenir à l’analyse</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Looking for savings…</source>
        <translation>Recherche d’économies…</translation>
    </message>
    <message>
        <source>No short stretch was found that fewer moves would do.</source>
        <translation>Aucun court passage faisable en moins de mouvements n’a été trouvé.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>1</source>
        <comment>the first of a month</comment>
        <translation>1er</translation>
    </message>
    <message>
        <source>{day} {month}</source>
        <translation>{day} {month}</translation>
    </message>
    <message>
        <source>Daily deal of {day} ({number})</source>
        <translation>Donne du {day} ({number})</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Position importée</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Donne {number}</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Première partie</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n mouvement</numerusform>
            <numerusform>%n mouvements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour d’affilée</numerusform>
            <numerusform>%n jours d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Gagnée avec aide</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Daily, {day} (late)</source>
        <translation>Du {day} (en retard)</translation>
    </message>
    <message>
        <source>Daily, {day}</source>
        <translation>Du {day}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n carte montée</numerusform>
            <numerusform>%n cartes montées</numerusform>
        </translation>
    </message>
    <message>
        <source>par</source>
        <translation>obj.</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Every game is listed here from its first move.</source>
        <translation>Chaque partie figure ici dès son premier mouvement.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>CSV with boards, for programs (*.csv)</source>
        <translation>CSV avec les positions, pour un autre logiciel (*.csv)</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet (*.csv)</source>
        <translation>CSV pour tableur (*.csv)</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Exporter les parties</translation>
    </message>
    <message>
        <source>Reset the statistics?</source>
        <translation>Effacer les statistiques&#xa0;?</translation>
    </message>
    <message>
        <source>Every finished game is forgotten, under all rules. A backup is kept.</source>
        <translation>Toutes les parties terminées seront effacées, quelles que soient leurs règles. Une sauvegarde sera conservée.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Keep my games</source>
        <translation>Garder mes parties</translation>
    </message>
</context>
<context>
    <name>GamesTable</name>
    <message>
        <source>Started</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mouv.</translation>
    </message>
    <message>
        <source>Over par</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
</context>
<context>
    <name>GeneralPage</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Activer les sons</translation>
    </message>
    <message>
        <source>New deals</source>
        <translation>Nouvelles donnes</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>Ne distribuer que des donnes gagnables</translation>
    </message>
    <message>
        <source>A deal that you choose by its number is never refused.</source>
        <translation>Une donne choisie par son numéro n’est jamais refusée.</translation>
    </message>
    <message>
        <source>Ask before leaving or restarting a game</source>
        <translation>Confirmer avant d’abandonner ou de recommencer</translation>
    </message>
    <message>
        <source>Warn me</source>
        <translation>M’avertir</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tuteur</translation>
    </message>
    <message>
        <source>At every move</source>
        <translation>En continu</translation>
    </message>
    <message>
        <source>The tutor stops you when a move loses the game. At every move, the status line says whether you can still win. A game in which either spoke sets no record.</source>
        <translation>Le tuteur vous arrête quand un mouvement fait perdre. Avec «&#xa0;En continu&#xa0;», la barre d’état dit si vous pouvez encore gagner. Après l’un de ces avis, la partie n’établit aucun record.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
</context>
<context>
    <name>HelpPanel</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Rubriques</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Moves</source>
        <translation>Mouvements</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Double-clic</translation>
    </message>
    <message>
        <source>Preferences also has the run limit “Like Windows”, where an empty column doubles it.</source>
        <translation>Les Préférences proposent aussi la limite «&#xa0;Comme Windows&#xa0;», où une colonne vide double ce nombre.</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Shows a move of a winning line. Ask again to play it.</source>
        <translation>Montre un mouvement qui mène à la victoire. Redemandez pour le jouer.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Goes back to the last position that could be won.</source>
        <translation>Revient à la dernière position gagnable.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the cursor over the piles, and up a run.</source>
        <translation>Déplacer le curseur d’une pile à l’autre, ou le long d’une suite.</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espace, Entrée</translation>
    </message>
    <message>
        <source>Pick up, then drop.</source>
        <translation>Prendre, puis poser.</translation>
    </message>
    <message>
        <source>Pick from that column or free cell, then drop on it.</source>
        <translation>Colonne ou cellule libre&#xa0;: la première touche prend, la seconde pose. Sur un clavier AZERTY, Maj est inutile.</translation>
    </message>
    <message>
        <source>Free cell</source>
        <translation>Cellule libre</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Fondation</translation>
    </message>
    <message>
        <source>Cards that you can never need again go home by themselves.</source>
        <translation>Les cartes qui ne peuvent plus servir montent toutes seules.</translation>
    </message>
    <message>
        <source>Low cards go home by themselves, as in Windows.</source>
        <translation>Les cartes basses montent toutes seules, comme sous Windows.</translation>
    </message>
    <message>
        <source>As soon as every card can go home, a Finish button appears.</source>
        <translation>Dès que toutes les cartes peuvent monter, un bouton Terminer apparaît.</translation>
    </message>
    <message>
        <source>As soon as every card can go home, the game finishes by itself.</source>
        <translation>Dès que toutes les cartes peuvent monter, la partie se termine toute seule.</translation>
    </message>
    <message>
        <source>Each suit goes up from ace to king, on its foundation at the top right. You may take a card back.</source>
        <translation>Chaque famille monte de l’as au roi sur sa fondation, en haut à droite. Vous pouvez en redescendre une carte.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>A card goes on the next higher one, red on black or black on red. An empty column takes any card.</source>
        <translation>Une carte se pose sur celle qui vaut un de plus, rouge sur noir ou noir sur rouge. Une colonne vide accepte toute carte.</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Cellules libres</translation>
    </message>
    <message numerus="yes">
        <source>A free cell holds any one card. You have %n of them.</source>
        <translation>
            <numerusform>Une cellule libre accueille n’importe quelle carte, mais une seule. Vous en avez %n.</numerusform>
            <numerusform>Une cellule libre accueille n’importe quelle carte, mais une seule. Vous en avez %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is played without free cells.</source>
        <translation>Cette partie se joue sans cellule libre.</translation>
    </message>
    <message>
        <source>Bring all 52 cards home. Only uncovered cards can move.</source>
        <translation>Montez les 52 cartes sur les fondations. Seules les cartes dégagées peuvent bouger.</translation>
    </message>
    <message>
        <source>Your game is saved at every move.</source>
        <translation>Votre partie est enregistrée à chaque mouvement.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>empty column</source>
        <translation>colonne vide</translation>
    </message>
    <message>
        <source>empty cell</source>
        <translation>cellule vide</translation>
    </message>
    <message>
        <source>You may move one card, plus one for each empty free cell, plus one for each empty column.</source>
        <translation>Vous pouvez déplacer une carte, plus une par cellule vide, plus une par colonne vide.</translation>
    </message>
    <message>
        <source>You may move one card, plus one for each empty free cell. Each empty column doubles that.</source>
        <translation>Vous pouvez déplacer une carte, plus une par cellule vide. Chaque colonne vide double ce nombre.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) can move</source>
        <translation>
            <numerusform>%n carte à la fois</numerusform>
            <numerusform>%n cartes d’un bloc</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards that go down by one, red and black in turn, are a run. It moves as one.</source>
        <translation>Des cartes qui se suivent en descendant, rouge et noir en alternance, forment une suite. Elle se déplace d’un bloc.</translation>
    </message>
    <message>
        <source>The column where the run lands does not count as empty.</source>
        <translation>La colonne où se pose la suite ne compte pas comme vide.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Suites</translation>
    </message>
    <message>
        <source>Click a card, and then where it should go. Or drag it there.</source>
        <translation>Cliquez sur une carte, puis sur sa destination. Ou faites-la glisser.</translation>
    </message>
    <message>
        <source>A click plays a card to its best place. Drag it to choose the place.</source>
        <translation>Un clic joue une carte à sa meilleure place. Faites-la glisser pour choisir la place.</translation>
    </message>
    <message>
        <source>Sends a card home.</source>
        <translation>Monter une carte.</translation>
    </message>
    <message>
        <source>Sends a card home, or else to a free cell.</source>
        <translation>Monter une carte ou, à défaut, la placer dans une cellule libre.</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Cliquer ou faire glisser</translation>
    </message>
    <message>
        <source>Plays a card to its best place, or shows a covered card whole. On the bare table it sends cards home.</source>
        <translation>Jouer une carte à sa meilleure place, ou voir en entier une carte recouverte. Sur le tapis, monter les cartes.</translation>
    </message>
    <message>
        <source>Point at a home pile</source>
        <translation>Pointer une fondation</translation>
    </message>
    <message>
        <source>The card that it needs next lights up.</source>
        <translation>La prochaine carte qu’elle attend s’allume.</translation>
    </message>
    <message>
        <source>Send the picked card home.</source>
        <translation>Monter la carte en main sur sa fondation.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Flèche bas</translation>
    </message>
    <message>
        <source>Before a drop on an empty column, leave one more card behind.</source>
        <translation>Avant de poser dans une colonne vide, laisser une carte de plus sur place.</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>First the card</source>
        <translation>D’abord la carte</translation>
    </message>
    <message>
        <source>then its place</source>
        <translation>puis sa place</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Gestes</translation>
    </message>
    <message>
        <source>52 cards home</source>
        <translation>52 cartes à monter</translation>
    </message>
    <message>
        <source>your other moves</source>
        <translation>vos autres mouvements</translation>
    </message>
    <message>
        <source>Each card or whole run that moves counts as one, also when it goes home by itself. So a win takes at least 52.</source>
        <translation>Chaque carte ou suite entière déplacée compte pour un mouvement, même quand elle monte toute seule. Il en faut donc au moins 52 pour gagner.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Each undo counts as a move too. Restart puts the count back to zero.</source>
        <translation>Chaque annulation compte aussi pour un mouvement. Recommencer remet le compteur à zéro.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>The shortest win that is known for the deal. With a ✓, it is proven that none is shorter.</source>
        <translation>La plus courte victoire connue pour cette donne. Avec un ✓, il est prouvé qu’aucune n’est plus courte.</translation>
    </message>
    <message>
        <source>To spare</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>The moves that you can still make, besides sending cards home, and not go over par.</source>
        <translation>Les mouvements encore possibles sans dépasser l’objectif, sans compter les cartes qui montent.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>In the study, one move of yours with the cards that followed it home by themselves.</source>
        <translation>Dans l’analyse, un de vos mouvements, avec les cartes qui sont montées toutes seules à sa suite.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>A hint frees the ace</source>
        <translation>Un indice dégage l’as</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tuteur</translation>
    </message>
    <message>
        <source>Stops you when a move loses the game. Preferences turns it on and off.</source>
        <translation>Vous arrête quand un mouvement fait perdre la partie. Il s’active dans les Préférences.</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no record.</source>
        <translation>Partie avec aide&#xa0;: la victoire comptera, mais sans record.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Short lessons, from the rules to winning in few moves.</source>
        <translation>De courtes leçons, des règles jusqu’à l’art de gagner en peu de mouvements.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Shows the move that lost a game, or where fewer moves would have done. In a game under way, its figures count as help.</source>
        <translation>Montre le mouvement qui a fait perdre, ou les passages qui pouvaient être plus courts. Dans une partie en cours, voir le coût des mouvements compte comme une aide.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Exercises from your own games, and endings to win.</source>
        <translation>Des exercices tirés de vos parties, et des fins de partie à gagner.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>The status line says how many cards you can move at once.</source>
        <translation>La barre d’état indique combien de cartes vous pouvez déplacer à la fois.</translation>
    </message>
    <message>
        <source>Put the picked cards back.</source>
        <translation>Reposer les cartes en main.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>{move}: it digs towards {card}, for later.</source>
        <translation>{move}, pour dégager {card} plus tard.</translation>
    </message>
    <message>
        <source>{move}: it makes a place for {card}.</source>
        <translation>{move}, pour pouvoir poser {card}.</translation>
    </message>
    <message>
        <source>{move}: it empties a column for {card}.</source>
        <translation>{move}&#xa0;: une colonne se libère pour {card}.</translation>
    </message>
    <message>
        <source>{move}: it empties a free cell for {card}.</source>
        <translation>{move}&#xa0;: une cellule se libère pour {card}.</translation>
    </message>
    <message>
        <source>{move}: it makes room to move {card} and its run.</source>
        <translation>{move}, pour pouvoir déplacer {card} et sa suite.</translation>
    </message>
    <message>
        <source>That clears the way to {goal}.</source>
        <translation>Cela dégage {goal}.</translation>
    </message>
    <message>
        <source>The plan: to reach {goal}, move {in_the_way}.</source>
        <translation>Le plan&#xa0;: dégager {goal}, en déplaçant {in_the_way}.</translation>
    </message>
    <message>
        <source>Send home {cards}.</source>
        <translation>Montez {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Send %n card(s) home, starting with {card}.</source>
        <translation>
            <numerusform>Montez %n carte, en commençant par {card}.</numerusform>
            <numerusform>Montez %n cartes, en commençant par {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>La partie est alors gagnée.</translation>
    </message>
    <message numerus="yes">
        <source>That is safe: no other card will need it/them.</source>
        <translation>
            <numerusform>C’est sans risque&#xa0;: aucune autre carte n’en aura besoin.</numerusform>
            <numerusform>C’est sans risque&#xa0;: aucune autre carte n’en aura besoin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is safe here: it/they will not be needed again.</source>
        <translation>
            <numerusform>Ici, c’est sans risque&#xa0;: cette carte ne servira plus.</numerusform>
            <numerusform>Ici, c’est sans risque&#xa0;: ces cartes ne serviront plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is only parked there, and will come back.</source>
        <translation>C’est provisoire&#xa0;: cette carte redescendra.</translation>
    </message>
    <message>
        <source>{move}: it prepares the next moves.</source>
        <translation>{move}, pour préparer le terrain.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Your games cannot be read.</source>
        <translation>Impossible de lire vos parties.</translation>
    </message>
</context>
<context>
    <name>Ideas</name>
    <message>
        <source>Move a card once</source>
        <translation>Déplacer une carte une seule fois</translation>
    </message>
    <message>
        <source>Leave a card where it is</source>
        <translation>Laisser une carte en place</translation>
    </message>
    <message>
        <source>Move a run whole</source>
        <translation>Déplacer une suite d’un bloc</translation>
    </message>
    <message>
        <source>Keep room to move</source>
        <translation>Garder de la place</translation>
    </message>
    <message>
        <source>Keep a card to build on</source>
        <translation>Garder une carte d’appui</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Garder une issue</translation>
    </message>
    <message>
        <source>Find a better order</source>
        <translation>Trouver un meilleur ordre</translation>
    </message>
    <message>
        <source>Finish without tidying</source>
        <translation>Finir sans ranger</translation>
    </message>
    <message numerus="yes">
        <source>%n other card(s)</source>
        <translation>
            <numerusform>%n autre carte</numerusform>
            <numerusform>%n autres cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other cards then take %n more move(s).</source>
        <translation>
            <numerusform>D’autres cartes demandent alors %n mouvement de plus.</numerusform>
            <numerusform>D’autres cartes demandent alors %n mouvements de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} did not have to move: it can wait for {card}, and follow it home.</source>
        <translation>{cards} n’avait pas à bouger, et peut attendre {card} pour monter à son tour.</translation>
    </message>
    <message>
        <source>In your game you moved {cards} aside more than once, and one move is enough: {place}.</source>
        <translation>Dans votre partie, vous avez déplacé {cards} plusieurs fois, alors qu’un mouvement suffit&#xa0;: {place}.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you sent {cards} home, only to take it/them back.</source>
        <translation>
            <numerusform>Dans votre partie, vous avez monté {cards}, pour redescendre ensuite cette carte.</numerusform>
            <numerusform>Dans votre partie, vous avez monté {cards}, pour redescendre ensuite ces cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you had room to move {card} and its run of %n card(s) at once.</source>
        <translation>
            <numerusform>Dans votre partie, vous aviez la place de déplacer {card} et sa suite de %n carte d’un seul coup.</numerusform>
            <numerusform>Dans votre partie, vous aviez la place de déplacer {card} et sa suite de %n cartes d’un seul coup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you spent %n move(s) on {cards}, where {better} will do.</source>
        <translation>
            <numerusform>Dans votre partie, vous avez joué %n mouvement avec {cards}, alors qu’il n’en faut que {better}.</numerusform>
            <numerusform>Dans votre partie, vous avez joué %n mouvements avec {cards}, alors qu’il n’en faut que {better}.</numerusform>
        </translation>
    </message>
    <message>
        <source>In your game you sent {holder} home early: left in play, it gives {card} a place.</source>
        <translation>Dans votre partie, vous avez monté {holder} trop tôt&#xa0;: restée en jeu, cette carte accueille {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} did not have to move: it/they end where it/they began.</source>
        <translation>
            <numerusform>{cards} n’avait pas à bouger&#xa0;: cette carte revient à son point de départ.</numerusform>
            <numerusform>{cards} n’avaient pas à bouger&#xa0;: ces cartes reviennent à leur point de départ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n of the {saves} moves saved.</source>
        <translation>
            <numerusform>Cela fait %n mouvement sur les {saves} économisés.</numerusform>
            <numerusform>Cela fait %n mouvements sur les {saves} économisés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} can go home from where it/they lie, with no detour.</source>
        <translation>
            <numerusform>{cards} peut monter directement, sans détour.</numerusform>
            <numerusform>{cards} peuvent monter directement, sans détour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} could have stayed home.</source>
        <translation>
            <numerusform>{cards} pouvait rester sur sa fondation.</numerusform>
            <numerusform>{cards} pouvaient rester sur les fondations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shorter way moves {card} and its run of %n card(s) when there is room for it.</source>
        <translation>
            <numerusform>La solution plus courte déplace {card} et sa suite de %n carte quand il y a la place.</numerusform>
            <numerusform>La solution plus courte déplace {card} et sa suite de %n cartes quand il y a la place.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the shorter way {card} takes {cards} along, in one move.</source>
        <translation>Dans la solution plus courte, {card} emmène {cards} en un seul mouvement.</translation>
    </message>
    <message>
        <source>Build the run before you move it: {card} then takes {cards} along.</source>
        <translation>Formez la suite avant de la déplacer&#xa0;: {card} emmène alors {cards}.</translation>
    </message>
    <message>
        <source>Cards go home</source>
        <translation>Monter les cartes</translation>
    </message>
    <message>
        <source>Red on black</source>
        <translation>Rouge sur noir</translation>
    </message>
    <message>
        <source>The free cells</source>
        <translation>Les cellules libres</translation>
    </message>
    <message>
        <source>Runs and empty columns</source>
        <translation>Suites et colonnes vides</translation>
    </message>
    <message>
        <source>Your first whole game</source>
        <translation>Votre première partie</translation>
    </message>
    <message>
        <source>Dig for the cheapest ace</source>
        <translation>Dégager l’as le moins cher</translation>
    </message>
</context>
<context>
    <name>ImportExport</name>
    <message>
        <source>This board is already won.</source>
        <translation>Cette position est déjà gagnée.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Boards and games (*.txt *.board *.fc *.csv *.kpat)</source>
        <translation>Positions et parties (*.txt *.board *.fc *.csv *.kpat)</translation>
    </message>
    <message>
        <source>Open a board or a game</source>
        <translation>Ouvrir une position ou une partie</translation>
    </message>
    <message>
        <source>{file} cannot be opened</source>
        <translation>Impossible d’ouvrir {file}</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>Impossible d’ouvrir ce texte</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Rien n’a été exporté</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Exporté dans {file}.</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Exporter la position</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Exporter la partie</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fichiers texte (*.txt)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Français</translation>
    </message>
    <message>
        <source>JQK</source>
        <comment>the letters of the jack, the queen and the king</comment>
        <translation>VDR</translation>
    </message>
</context>
<context>
    <name>LearnPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Leçon {number} sur {count}</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Position {number} sur {count}</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Next</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>You win by bringing all 52 cards home. Each suit has its own pile there, and the ace (A) goes first.</source>
        <translation>Pour gagner, montez les 52 cartes sur les fondations. Chaque famille y a sa pile, qui commence par l’as (A).</translation>
    </message>
    <message>
        <source>Send the A♠ home.</source>
        <translation>Montez l’as de pique (A♠) sur sa fondation.</translation>
    </message>
    <message>
        <source>Drag the A♠ to its home, at the top right.</source>
        <translation>Faites glisser l’as de pique (A♠) sur sa fondation, en haut à droite.</translation>
    </message>
    <message>
        <source>The four home piles are also called foundations. Instead of dragging, you can click a card and then its place.</source>
        <translation>Ces quatre piles s’appellent les fondations. Au lieu de faire glisser une carte, vous pouvez cliquer dessus, puis sur sa destination.</translation>
    </message>
    <message>
        <source>After the ace come the 2, the 3 and so on, in the same suit. A card that is covered must wait.</source>
        <translation>Après l’as viennent le 2, le 3, etc., dans la même famille. Une carte recouverte doit attendre.</translation>
    </message>
    <message>
        <source>Send three hearts home. A double-click does it too.</source>
        <translation>Montez trois cœurs. Un double-clic suffit.</translation>
    </message>
    <message>
        <source>After the 10 come the jack (J), the queen (Q) and the king (K).</source>
        <translation>Après le 10 viennent le valet (V), la dame (D) et le roi (R).</translation>
    </message>
    <message>
        <source>All four kings are home. That is how every game is won.</source>
        <translation>Les quatre rois sont montés. C’est ainsi que se gagne chaque partie.</translation>
    </message>
    <message>
        <source>The 5♦ covers the A♣. In the columns, a card may go on the next higher card of the other colour.</source>
        <translation>Le 5♦ recouvre l’as de trèfle. Dans les colonnes, une carte se pose sur celle qui vaut un de plus, rouge sur noir ou noir sur rouge.</translation>
    </message>
    <message>
        <source>Uncover the A♣, and send it home.</source>
        <translation>Dégagez l’as de trèfle et montez-le.</translation>
    </message>
    <message>
        <source>Move the red 5♦ onto the black 6♣.</source>
        <translation>Posez le 5♦ rouge sur le 6♣ noir.</translation>
    </message>
    <message>
        <source>Now the A♣ is uncovered. Send it home.</source>
        <translation>L’as de trèfle est dégagé. Montez-le.</translation>
    </message>
    <message>
        <source>Uncover the A♥, and send it home.</source>
        <translation>Dégagez l’as de cœur et montez-le.</translation>
    </message>
    <message>
        <source>The A♦ is under two cards that fit nowhere. A free cell holds any one card.</source>
        <translation>L’as de carreau est sous deux cartes qui ne vont nulle part. Une cellule libre accueille n’importe quelle carte, mais une seule.</translation>
    </message>
    <message>
        <source>Uncover the A♦, and send it home.</source>
        <translation>Dégagez l’as de carreau et montez-le.</translation>
    </message>
    <message>
        <source>Move the 2♦ to a free cell.</source>
        <translation>Placez le 2♦ dans une cellule libre.</translation>
    </message>
    <message>
        <source>Now move the 7♠ to another free cell.</source>
        <translation>Placez maintenant le 7♠ dans une autre cellule libre.</translation>
    </message>
    <message>
        <source>The A♦ is uncovered. Send it home.</source>
        <translation>L’as de carreau est dégagé. Montez-le.</translation>
    </message>
    <message>
        <source>There are only four free cells, and two are now taken.</source>
        <translation>Il n’y a que quatre cellules libres, et deux sont maintenant occupées.</translation>
    </message>
    <message>
        <source>A card leaves its free cell by going home, or onto a card that it fits.</source>
        <translation>Une carte quitte sa cellule libre pour monter sur sa fondation, ou pour se poser sur une carte qui l’accepte.</translation>
    </message>
    <message>
        <source>Empty both cells again.</source>
        <translation>Videz les deux cellules.</translation>
    </message>
    <message>
        <source>Now on your own. Three cards cover the A♥.</source>
        <translation>À vous de jouer. Trois cartes recouvrent l’as de cœur.</translation>
    </message>
    <message>
        <source>The 7♦ went on the 8♣, and that saved you a cell.</source>
        <translation>Le 7♦ est allé sur le 8♣, ce qui vous a épargné une cellule.</translation>
    </message>
    <message>
        <source>That took three cells. The 7♦ fitted on the 8♣, which would have saved you one.</source>
        <translation>Cela vous a pris trois cellules. Le 7♦ allait sur le 8♣, ce qui vous en aurait épargné une.</translation>
    </message>
    <message>
        <source>The 5♥, 4♠ and 3♥ go down by one, red and black in turn. That is a run, and it can move as one.</source>
        <translation>Le 5♥, le 4♠ et le 3♥ se suivent en descendant, rouge et noir en alternance. C’est une suite&#xa0;: elle se déplace d’un bloc.</translation>
    </message>
    <message>
        <source>Take the run by the 5♥, and move it onto the 6♣.</source>
        <translation>Prenez la suite par le 5♥, et posez-la sur le 6♣.</translation>
    </message>
    <message>
        <source>Now send the A♥ home.</source>
        <translation>Montez maintenant l’as de cœur.</translation>
    </message>
    <message>
        <source>There is no need to move these cards one by one. Take the 5♥, and the others come along.</source>
        <translation>Inutile de déplacer ces cartes une à une. Prenez le 5♥, et les autres viennent avec lui.</translation>
    </message>
    <message>
        <source>Empty a second cell, move the run, and send the 7♦ home.</source>
        <translation>Videz une deuxième cellule, déplacez la suite et montez le 7♦.</translation>
    </message>
    <message>
        <source>Empty a second cell: move the Q♣ onto the K♥.</source>
        <translation>Videz une deuxième cellule&#xa0;: posez la D♣ sur le R♥.</translation>
    </message>
    <message>
        <source>Send the 7♦ home.</source>
        <translation>Montez le 7♦.</translation>
    </message>
    <message>
        <source>With two empty cells, three cards can move at once.</source>
        <translation>Avec deux cellules vides, trois cartes se déplacent d’un bloc.</translation>
    </message>
    <message>
        <source>Begin with the aces: find all four, and send them home.</source>
        <translation>Commencez par les as&#xa0;: trouvez les quatre, et montez-les.</translation>
    </message>
    <message>
        <source>Go on with the lowest cards that are left.</source>
        <translation>Continuez avec les cartes les plus petites qui restent.</translation>
    </message>
    <message>
        <source>An empty column gives you the most room. Runs that start with a king keep the high cards out of the way.</source>
        <translation>Une colonne vide donne beaucoup de place. Les suites qui commencent par un roi mettent les cartes hautes à l’écart.</translation>
    </message>
    <message>
        <source>Half of the cards are home. Once all the others can follow, a Finish button appears.</source>
        <translation>La moitié des cartes est montée. Quand toutes les autres pourront suivre, un bouton Terminer apparaîtra.</translation>
    </message>
    <message>
        <source>Keep uncovering the lowest cards.</source>
        <translation>Continuez à dégager les cartes les plus petites.</translation>
    </message>
    <message>
        <source>You have won a whole game! The next lessons show how to win the harder ones.</source>
        <translation>Vous avez gagné une partie entière&#xa0;! Les leçons suivantes montrent comment gagner des parties plus difficiles.</translation>
    </message>
    <message>
        <source>Before you move, find the four aces and count the cards on each. The A♣ is under two, and the others under four or five.</source>
        <translation>Avant de jouer, repérez les quatre as et comptez les cartes posées sur chacun. L’as de trèfle en a deux, les autres quatre ou cinq.</translation>
    </message>
    <message>
        <source>Send an ace home.</source>
        <translation>Montez un as.</translation>
    </message>
    <message>
        <source>Dig for the A♣: move the 10♦ to a free cell.</source>
        <translation>Visez l’as de trèfle&#xa0;: placez le 10♦ dans une cellule libre.</translation>
    </message>
    <message>
        <source>Now move the 3♠ to a free cell.</source>
        <translation>Placez maintenant le 3♠ dans une cellule libre.</translation>
    </message>
    <message>
        <source>Send the A♣ home.</source>
        <translation>Montez l’as de trèfle.</translation>
    </message>
    <message>
        <source>That ace cost two cells. Digging out the A♦ the same way would fill all four.</source>
        <translation>Cet as a coûté deux cellules. Dégager l’as de carreau de la même façon remplirait les quatre.</translation>
    </message>
    <message>
        <source>Three more cards still cover the A♦. The A♣ is under only two.</source>
        <translation>Trois cartes recouvrent encore l’as de carreau. L’as de trèfle n’en a que deux sur lui.</translation>
    </message>
    <message>
        <source>The nearest ace is not always the cheapest. A card that fits on a column costs you no cell.</source>
        <translation>L’as le plus proche n’est pas toujours le moins cher. Une carte qui va sur une autre ne coûte aucune cellule.</translation>
    </message>
    <message>
        <source>Send the A♥ or the A♠ home, and leave all four cells empty.</source>
        <translation>Montez l’as de cœur ou l’as de pique en laissant les quatre cellules vides.</translation>
    </message>
    <message>
        <source>The A♠ lay deeper, but all three of its cards had a place. Count the cells that an ace costs.</source>
        <translation>L’as de pique était plus enfoui, mais les trois cartes qui le recouvraient avaient une place. Comptez les cellules que coûte un as.</translation>
    </message>
    <message>
        <source>The K♠ fits nowhere, so it would stay in that cell. So would the 4♦.</source>
        <translation>Le R♠ ne va nulle part&#xa0;: il resterait dans cette cellule. Le 4♦ resterait bloqué lui aussi.</translation>
    </message>
    <message>
        <source>Now on your own. Find the four aces, and see what each would cost.</source>
        <translation>À vous de jouer. Repérez les quatre as, et voyez ce que coûterait chacun.</translation>
    </message>
    <message>
        <source>Send an ace home, and leave all four cells empty.</source>
        <translation>Montez un as en laissant les quatre cellules vides.</translation>
    </message>
    <message>
        <source>The A♦ costs no cell. Look for such an ace at the start of every game.</source>
        <translation>L’as de carreau ne coûte aucune cellule. Cherchez un tel as au début de chaque partie.</translation>
    </message>
    <message>
        <source>The A♠ is near, but the 7♠ fits nowhere. It would have to stay in a cell.</source>
        <translation>L’as de pique est proche, mais le 7♠ ne va nulle part. Il devrait rester dans une cellule.</translation>
    </message>
    <message>
        <source>Before you fill your last cell, see how the card will leave it. The 6♥ can follow the 5♥ home, but the Q♠ would be stuck.</source>
        <translation>Avant de remplir votre dernière cellule, voyez comment la carte en sortira. Le 6♥ pourra monter après le 5♥, mais la D♠ resterait coincée.</translation>
    </message>
    <message>
        <source>Send a card home, and get your last cell back.</source>
        <translation>Montez une carte, et récupérez votre dernière cellule.</translation>
    </message>
    <message>
        <source>Move the 6♥ to the free cell.</source>
        <translation>Placez le 6♥ dans la cellule libre.</translation>
    </message>
    <message>
        <source>Send the 5♥ home.</source>
        <translation>Montez le 5♥.</translation>
    </message>
    <message>
        <source>Now the 6♥ can leave its cell. Send it home.</source>
        <translation>Le 6♥ peut maintenant quitter sa cellule. Montez-le.</translation>
    </message>
    <message>
        <source>You only borrowed the cell. Games are often lost by filling the cells with cards that cannot leave.</source>
        <translation>Vous n’avez fait qu’emprunter la cellule. On perd souvent en remplissant les cellules de cartes qui ne peuvent plus en sortir.</translation>
    </message>
    <message>
        <source>That frees the 6♠, but the Q♠ then has no way out. All four cells stay full.</source>
        <translation>Cela dégage le 6♠, mais la D♠ n’a ensuite aucune issue. Les quatre cellules restent pleines.</translation>
    </message>
    <message>
        <source>Only the two black jacks had to move, and this was the last lesson. After a win, Study compares your game with par, the shortest win known.</source>
        <translation>Seuls les deux valets noirs devaient bouger, et c’était la dernière leçon. Après une victoire, l’analyse compare votre partie à l’objectif&#xa0;: le plus petit nombre de mouvements connu pour la gagner.</translation>
    </message>
    <message>
        <source>The A♥ uncovered the 2♥, and the 3♥ followed.</source>
        <translation>L’as de cœur a dégagé le 2♥, et le 3♥ a suivi.</translation>
    </message>
    <message>
        <source>Send the last four cards home.</source>
        <translation>Montez les quatre dernières cartes.</translation>
    </message>
    <message>
        <source>A red 5 goes on a black 6.</source>
        <translation>Un 5 rouge va sur un 6 noir.</translation>
    </message>
    <message>
        <source>A jack goes on a queen. Two queens are uncovered, and only one will take the J♠.</source>
        <translation>Un valet va sur une dame. Deux dames sont dégagées, et une seule accepte le V♠.</translation>
    </message>
    <message>
        <source>Black goes on red, and red on black.</source>
        <translation>Le noir va sur le rouge, et le rouge sur le noir.</translation>
    </message>
    <message>
        <source>Now on your own. Two cards cover the A♥.</source>
        <translation>À vous de jouer. Deux cartes recouvrent l’as de cœur.</translation>
    </message>
    <message>
        <source>All four cells are ready for use again.</source>
        <translation>Les quatre cellules peuvent de nouveau servir.</translation>
    </message>
    <message>
        <source>Uncover the 7♥, and send it home.</source>
        <translation>Dégagez le 7♥ et montez-le.</translation>
    </message>
    <message>
        <source>Send the 7♥ home.</source>
        <translation>Montez le 7♥.</translation>
    </message>
    <message>
        <source>Uncover the 7♣, and send it home.</source>
        <translation>Dégagez le 7♣ et montez-le.</translation>
    </message>
    <message>
        <source>Now for a whole game, just for practice. If a move loses it, a built-in tutor tells you, and Rethink undoes it.</source>
        <translation>Place à une partie entière, pour vous entraîner. Si un mouvement fait perdre la partie, un tuteur intégré vous le dit, et «&#xa0;Revenir en arrière&#xa0;» l’annule.</translation>
    </message>
    <message>
        <source>Fill few free cells, and empty them again when you can. You can undo a move, but that counts as a move too.</source>
        <translation>Remplissez peu de cellules, et videz-les dès que possible. Vous pouvez annuler un mouvement, mais l’annulation compte aussi pour un mouvement.</translation>
    </message>
    <message>
        <source>Keep a column empty whenever you can.</source>
        <translation>Gardez une colonne vide dès que vous le pouvez.</translation>
    </message>
    <message>
        <source>All the other cards can now go home.</source>
        <translation>Toutes les autres cartes peuvent maintenant monter.</translation>
    </message>
    <message>
        <source>That does not bring the A♣ any nearer. Move the cards that cover it.</source>
        <translation>Cela ne vous rapproche pas de l’as de trèfle. Déplacez les cartes qui le recouvrent.</translation>
    </message>
    <message>
        <source>After that, no ace can go home with all four cells empty in the moves that are left. Look for an ace whose cards all fit on columns.</source>
        <translation>Après cela, les mouvements qui restent ne suffisent plus pour monter un as en gardant les cellules vides. Cherchez un as recouvert de cartes qui ont toutes une place dans les colonnes.</translation>
    </message>
    <message>
        <source>A card can also leave its cell for a column. The 5♦ and the 7♥ are each under one card: look at what they hide.</source>
        <translation>Une carte peut aussi quitter sa cellule pour se poser sur une colonne. Le 5♦ et le 7♥ sont chacun sous une carte&#xa0;: regardez ce qu’ils cachent.</translation>
    </message>
    <message>
        <source>The 5♦ hid the K♥, which takes the Q♣ back.</source>
        <translation>Le 5♦ cachait le R♥, qui accueille ensuite la D♣.</translation>
    </message>
    <message>
        <source>The 7♥ can go home, but the 9♣ does not fit on the Q♠ beneath it. All four cells stay full.</source>
        <translation>Le 7♥ peut monter et dégage la D♠, mais le 9♣ ne va pas sur elle. Les quatre cellules restent pleines.</translation>
    </message>
    <message>
        <source>Now on your own. You have one cell left, so choose its card well.</source>
        <translation>À vous de jouer. Il ne reste qu’une cellule&#xa0;: choisissez bien la carte à y mettre.</translation>
    </message>
    <message>
        <source>The 6♦ hid the J♦, which takes a black 10 out of the cells.</source>
        <translation>Le 6♦ cachait le V♦, qui fait sortir un 10 noir des cellules.</translation>
    </message>
    <message>
        <source>That frees the 5♠, but a king fits on no card. All four cells stay full.</source>
        <translation>Cela dégage le 5♠, mais un roi ne va sur aucune carte. Les quatre cellules restent pleines.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell, since it can hold a whole run. Look for a short column whose cards all have somewhere to go.</source>
        <translation>Une colonne vide vaut mieux qu’une cellule, car elle peut contenir toute une suite. Cherchez une colonne courte dont chaque carte a une place où aller.</translation>
    </message>
    <message>
        <source>Empty a column without filling a cell.</source>
        <translation>Videz une colonne sans remplir de cellule.</translation>
    </message>
    <message>
        <source>Move the 9♦ onto the 10♠.</source>
        <translation>Posez le 9♦ sur le 10♠.</translation>
    </message>
    <message>
        <source>Send the 7♥ home, and the column is empty.</source>
        <translation>Montez le 7♥, et la colonne est vide.</translation>
    </message>
    <message>
        <source>You gained a column, and it cost you no cell.</source>
        <translation>Vous avez gagné une colonne sans dépenser de cellule.</translation>
    </message>
    <message>
        <source>That column still holds the K♦, and a king fits on no card. It would take up a cell.</source>
        <translation>Cette colonne contient encore le R♦, et un roi ne va sur aucune carte. Il occuperait une cellule.</translation>
    </message>
    <message>
        <source>That empties the column too, but the 7♥ can go straight home.</source>
        <translation>Cela vide aussi la colonne, mais le 7♥ peut monter directement.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on just any card. Start it with a high one that others can follow.</source>
        <translation>Ne donnez pas une colonne vide à n’importe quelle carte. Posez-y d’abord une carte haute que d’autres pourront suivre.</translation>
    </message>
    <message>
        <source>Use the empty column to empty three cells.</source>
        <translation>Servez-vous de la colonne vide pour vider trois cellules.</translation>
    </message>
    <message>
        <source>One column took the K♠, the Q♥ and the J♣, which had filled three cells.</source>
        <translation>Une seule colonne a pris le R♠, la D♥ et le V♣, qui occupaient trois cellules.</translation>
    </message>
    <message>
        <source>After that, the moves that are left cannot empty three cells. Three of the cards in the cells make a run.</source>
        <translation>Après cela, les mouvements qui restent ne suffisent plus pour vider trois cellules. Dans les cellules, trois cartes forment une suite.</translation>
    </message>
    <message>
        <source>None of the other cards in the cells can follow the 8♦. You gave a whole column for one cell.</source>
        <translation>Aucune autre carte des cellules ne peut suivre le 8♦. Vous avez échangé toute une colonne contre une cellule.</translation>
    </message>
    <message>
        <source>The J♣ can follow the Q♥, but the K♠ cannot. Start with the highest card.</source>
        <translation>Le V♣ peut aller sur la D♥, mais le R♠ ne le peut pas. Commencez par la carte la plus haute.</translation>
    </message>
    <message>
        <source>Now on your own. All four cells are full, so make room first.</source>
        <translation>À vous de jouer. Les quatre cellules sont pleines&#xa0;: faites d’abord de la place.</translation>
    </message>
    <message>
        <source>Empty three cells.</source>
        <translation>Videz trois cellules.</translation>
    </message>
    <message>
        <source>An empty column got you out of a tight spot. Work towards one early in every game.</source>
        <translation>Une colonne vide a sauvé la situation. Dans chaque partie, essayez d’en vider une dès le début.</translation>
    </message>
    <message>
        <source>After that, the moves that are left cannot empty three cells. Empty a short column, and start it with a high card.</source>
        <translation>Après cela, les mouvements qui restent ne suffisent plus pour vider trois cellules. Videz une colonne courte, et posez-y d’abord une carte haute.</translation>
    </message>
    <message>
        <source>The J♠ can follow the Q♦, but the K♣ cannot. Start with the highest card.</source>
        <translation>Le V♠ peut aller sur la D♦, mais le R♣ ne le peut pas. Commencez par la carte la plus haute.</translation>
    </message>
    <message>
        <source>A card that has gone home is no longer there to build on. The 8♦ could go now, but the 7♠ has nowhere else to go.</source>
        <translation>Une carte montée ne sert plus d’appui dans les colonnes. Le 8♦ pourrait monter, mais le 7♠ ne peut aller nulle part ailleurs.</translation>
    </message>
    <message>
        <source>Move a card from home back to a column, and then send the 6♥ home.</source>
        <translation>Redescendez une carte de sa fondation, puis montez le 6♥.</translation>
    </message>
    <message>
        <source>Now on your own. The 5♠ and the 7♦ can go home, but one of them should wait.</source>
        <translation>À vous de jouer. Le 5♠ et le 7♦ peuvent monter, mais l’un des deux ferait mieux d’attendre.</translation>
    </message>
    <message>
        <source>Before you put a card on a column, make sure that no lower card of its suit lies there.</source>
        <translation>Avant de poser une carte sur une colonne, vérifiez qu’il n’y a pas là une carte plus petite de sa famille.</translation>
    </message>
    <message>
        <source>The Q♠ fits there, but it now covers the 9♠. It must move a second time.</source>
        <translation>La D♠ y a sa place, mais elle recouvre maintenant le 9♠. Elle devra bouger une deuxième fois.</translation>
    </message>
    <message>
        <source>Send the 8♥ home.</source>
        <translation>Montez le 8♥.</translation>
    </message>
    <message>
        <source>Both cards found a place.</source>
        <translation>Les deux cartes ont trouvé une place.</translation>
    </message>
    <message>
        <source>Take a run by its highest card.</source>
        <translation>Une suite se prend toujours par sa carte la plus haute.</translation>
    </message>
    <message>
        <source>An empty column takes any card, even a king, or a run that you have room to move.</source>
        <translation>Une colonne vide accepte n’importe quelle carte, même un roi, ou une suite que vous avez la place de déplacer.</translation>
    </message>
    <message>
        <source>A column that you keep empty helps like a cell: a longer run can move.</source>
        <translation>Une colonne que vous gardez vide aide comme une cellule&#xa0;: vous pouvez déplacer une suite plus longue.</translation>
    </message>
    <message>
        <source>Now on your own. The empty column lets a run of two move onto another card.</source>
        <translation>À vous de jouer. Grâce à la colonne vide, une suite de deux cartes peut aller sur une autre carte.</translation>
    </message>
    <message>
        <source>The run went first, and the king took the column. Now you know the rules.</source>
        <translation>La suite est partie d’abord, puis le roi a pris la colonne. Vous connaissez maintenant les règles.</translation>
    </message>
    <message>
        <source>That move is not needed. The short column of the 7♥ can be emptied without a cell.</source>
        <translation>Ce mouvement est inutile. La courte colonne du 7♥ peut se vider sans cellule.</translation>
    </message>
    <message>
        <source>Leave the 8♦ where it is, and move the 7♠ onto it.</source>
        <translation>Laissez le 8♦ en place, et posez le 7♠ dessus.</translation>
    </message>
    <message>
        <source>Now send the 8♥ home.</source>
        <translation>Montez maintenant le 8♥.</translation>
    </message>
    <message>
        <source>Aces and twos can always go home at once. Before a higher card goes, ask whether another needs it.</source>
        <translation>Les as et les 2 peuvent toujours monter aussitôt. Avant de monter une carte plus haute, voyez si une autre en a besoin.</translation>
    </message>
    <message>
        <source>Now the 7♠ has nowhere to go, and the 8♥ stays under it.</source>
        <translation>Le 7♠ n’a plus où aller, et le 8♥ reste dessous.</translation>
    </message>
    <message>
        <source>If a card went home too soon, you may take it back. The 7♦ needs a black 8.</source>
        <translation>Si une carte est montée trop tôt, vous pouvez la redescendre. Le 7♦ a besoin d’un 8 noir.</translation>
    </message>
    <message>
        <source>The 8♠ came back to hold the 7♦. When you are stuck, look at the cards that are home.</source>
        <translation>Le 8♠ est redescendu pour accueillir le 7♦. Quand tout est bloqué, regardez les fondations.</translation>
    </message>
    <message>
        <source>Send the 5♣ home.</source>
        <translation>Montez le 5♣.</translation>
    </message>
    <message>
        <source>The 7♦ had to stay, as a place for the 6♣.</source>
        <translation>Le 7♦ devait rester pour accueillir le 6♣.</translation>
    </message>
    <message>
        <source>Now the 6♣ has nowhere to go, and the 5♣ stays under it.</source>
        <translation>Le 6♣ n’a plus où aller, et le 5♣ reste dessous.</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <translation>Gagnez la partie.</translation>
    </message>
    <message>
        <source>The K♦ cannot go home before the 9♦. Move it to a free cell.</source>
        <translation>Le R♦ ne peut pas monter avant le 9♦. Placez-le dans une cellule libre.</translation>
    </message>
    <message>
        <source>The Q♠ covered a lower card too, but of another suit. It went home from where it lay.</source>
        <translation>La D♠ recouvrait aussi une carte plus petite, mais d’une autre famille. Elle est montée sans détour.</translation>
    </message>
    <message>
        <source>The Q♠ can go home before the 10♣ is needed. It is the K♦ that has to move.</source>
        <translation>La D♠ peut monter avant qu’on ait besoin du 10♣. C’est le R♦ qui doit bouger.</translation>
    </message>
    <message>
        <source>Five cards seem to be in the way. Only one of them covers a lower card of its own suit.</source>
        <translation>Cinq cartes semblent gêner. Une seule recouvre une carte plus petite de sa famille.</translation>
    </message>
    <message>
        <source>Move that card, and the others can go home.</source>
        <translation>Déplacez cette carte, et les autres pourront monter.</translation>
    </message>
    <message>
        <source>Only the 10♣ had to move. The other four went home from where they lay.</source>
        <translation>Seul le 10♣ devait bouger. Les quatre autres cartes sont montées sans détour.</translation>
    </message>
    <message>
        <source>The J♠ covers only hearts, and can go home before they are needed. Look for a card on its own suit.</source>
        <translation>Le V♠ ne recouvre que des cœurs, et peut monter avant eux. Cherchez une carte posée sur sa propre famille.</translation>
    </message>
    <message>
        <source>Now on your own. Find the cards that must move, and leave the others alone.</source>
        <translation>À vous de jouer. Trouvez les cartes qui doivent bouger, et laissez les autres en place.</translation>
    </message>
    <message>
        <source>Only the J♠ and the J♥ had to move. In a tight game, though, moving other cards can be the price of winning.</source>
        <translation>Seuls le V♠ et le V♥ devaient bouger. Dans une partie serrée, déplacer d’autres cartes est parfois le prix de la victoire.</translation>
    </message>
    <message>
        <source>The 10♥ covers no lower heart. It can go home from where it lies.</source>
        <translation>Le 10♥ ne recouvre aucun cœur plus bas. Il peut monter sans détour.</translation>
    </message>
    <message>
        <source>The J♥ must move, and fits on two queens. On the Q♣ it would cover the 9♥, and have to move again.</source>
        <translation>Le V♥ doit bouger, et peut aller sur deux dames. Sur la D♣, il recouvrirait le 9♥ et devrait encore bouger.</translation>
    </message>
    <message>
        <source>Move the J♥ onto the Q♠.</source>
        <translation>Posez le V♥ sur la D♠.</translation>
    </message>
    <message>
        <source>The J♥ now covers the 9♥, so it must move a second time.</source>
        <translation>Le V♥ recouvre maintenant le 9♥&#xa0;: il devra bouger une deuxième fois.</translation>
    </message>
    <message>
        <source>The Q♠ must move. Put it where it can stay.</source>
        <translation>La D♠ doit bouger. Placez-la là où elle pourra rester.</translation>
    </message>
    <message>
        <source>From a cell, the Q♠ goes straight home. Do this only while you have room to spare: winning comes first.</source>
        <translation>Depuis une cellule, la D♠ monte directement. N’utilisez une cellule que si la place ne manque pas&#xa0;: gagner passe avant tout.</translation>
    </message>
    <message>
        <source>Now on your own. Two cards must move, and each may move only once.</source>
        <translation>À vous de jouer. Deux cartes doivent bouger, chacune une seule fois.</translation>
    </message>
    <message>
        <source>Each queen went where it covered no lower card of its own suit.</source>
        <translation>Chaque dame est allée là où elle ne recouvrait aucune carte plus petite de sa famille.</translation>
    </message>
    <message>
        <source>The Q♦ now covers the J♦, so it must move a second time.</source>
        <translation>La D♦ recouvre maintenant le V♦&#xa0;: elle devra bouger une deuxième fois.</translation>
    </message>
    <message>
        <source>The Q♠ now covers the 10♠, so it must move a second time.</source>
        <translation>La D♠ recouvre maintenant le 10♠&#xa0;: elle devra bouger une deuxième fois.</translation>
    </message>
    <message>
        <source>Take the run by the Q♥, and move it onto the K♣.</source>
        <translation>Prenez la suite par la D♥, et posez-la sur le R♣.</translation>
    </message>
    <message>
        <source>One move cleared three cards off the 8♥.</source>
        <translation>Un seul mouvement a déplacé les trois cartes qui recouvraient le 8♥.</translation>
    </message>
    <message>
        <source>That splits the run, and the Q♥ still has to move. It could have taken the 10♥ along.</source>
        <translation>Cela coupe la suite, et la D♥ doit encore bouger. Elle aurait pu emmener le 10♥.</translation>
    </message>
    <message>
        <source>Find the right order, and win.</source>
        <translation>Trouvez le bon ordre, et gagnez.</translation>
    </message>
    <message>
        <source>Now only two cards can move at once, and the run has three.</source>
        <translation>Seules deux cartes peuvent maintenant bouger ensemble, et la suite en a trois.</translation>
    </message>
    <message>
        <source>Now on your own. Think of the order, and of where the run will land.</source>
        <translation>À vous de jouer. Pensez à l’ordre, et à l’endroit où poser la suite.</translation>
    </message>
    <message>
        <source>The run moved first, and to a place where it could stay.</source>
        <translation>La suite a bougé la première, vers une place où elle pouvait rester.</translation>
    </message>
    <message>
        <source>The 10♣ now covers the 9♣, so it must move a second time.</source>
        <translation>Le 10♣ recouvre maintenant le 9♣&#xa0;: il devra bouger une deuxième fois.</translation>
    </message>
    <message>
        <source>This looks untidy, but every card can already go home, from the 9♦ up. Building runs now would only add moves.</source>
        <translation>Cela semble en désordre, mais chaque carte peut déjà monter, à partir du 9♦. Former des suites ne ferait qu’ajouter des mouvements.</translation>
    </message>
    <message>
        <source>Press Finish.</source>
        <translation>Appuyez sur Terminer.</translation>
    </message>
    <message>
        <source>You can move one card, plus one for each empty free cell. The J♣, 10♦ and 9♣ are three, and only one cell is empty.</source>
        <translation>Vous pouvez déplacer une carte à la fois, et une de plus par cellule vide. Le V♣, le 10♦ et le 9♣ font trois cartes, et une seule cellule est vide.</translation>
    </message>
    <message>
        <source>Now take the run by the J♣, and move it onto the Q♥.</source>
        <translation>Prenez maintenant la suite par le V♣, et posez-la sur la D♥.</translation>
    </message>
    <message>
        <source>Take the run by the K♠, and move it to the empty column.</source>
        <translation>Prenez la suite par le R♠, et posez-la dans la colonne vide.</translation>
    </message>
    <message>
        <source>To win in fewer moves, move a card out of the way only when you must. You must if it covers a lower card of its own suit.</source>
        <translation>Pour gagner en moins de mouvements, n’écartez une carte que s’il le faut. Il le faut si elle recouvre une carte plus petite de sa famille.</translation>
    </message>
    <message>
        <source>Building on a column keeps your cells free, but it can cost a move. In a cell, a card covers nothing.</source>
        <translation>Poser une carte sur une colonne garde vos cellules vides, mais peut coûter un mouvement. Dans une cellule, elle ne recouvre rien.</translation>
    </message>
    <message>
        <source>A run costs one move, however long it is. Clearing these cards one by one would cost three.</source>
        <translation>Une suite coûte un seul mouvement, quelle que soit sa longueur. Écarter ces cartes une à une en coûterait trois.</translation>
    </message>
    <message>
        <source>The K♣ must move, and so must the run 10♠, 9♥, 8♠. Each cell that you fill shortens the run that you can move.</source>
        <translation>Le R♣ doit bouger, ainsi que la suite 10♠, 9♥, 8♠. Chaque cellule remplie raccourcit la suite que vous pouvez déplacer.</translation>
    </message>
    <message>
        <source>The run went first, while there was room for it. The K♣ could wait.</source>
        <translation>La suite est partie d’abord, tant qu’il y avait de la place. Le R♣ pouvait attendre.</translation>
    </message>
    <message>
        <source>The Finish button appears as soon as nothing else has to move. From then on, any tidying is wasted.</source>
        <translation>Le bouton Terminer apparaît dès que plus rien n’a besoin de bouger. Dès lors, tout rangement est du gaspillage.</translation>
    </message>
    <message>
        <source>Every card could go home from where it was. Any other move is one too many.</source>
        <translation>Chaque carte pouvait monter sans détour. Tout autre mouvement est de trop.</translation>
    </message>
    <message>
        <source>That looks tidy, but it costs a move. The Q♣ could go home from where it was.</source>
        <translation>C’est mieux rangé, mais cela coûte un mouvement. La D♣ pouvait monter sans détour.</translation>
    </message>
    <message>
        <source>Several cards could be put in order here. Only one is really in the way.</source>
        <translation>Plusieurs cartes pourraient être rangées ici. Une seule gêne vraiment.</translation>
    </message>
    <message>
        <source>Move that one, and then finish.</source>
        <translation>Déplacez-la, puis terminez.</translation>
    </message>
    <message>
        <source>Only the 10♦ had to move. The Q♥ could wait in its cell.</source>
        <translation>Seul le 10♦ devait bouger. La D♥ pouvait attendre dans sa cellule.</translation>
    </message>
    <message>
        <source>Emptying a cell is good for winning, but you have room enough here. The Q♥ can go home from its cell.</source>
        <translation>Vider une cellule aide à gagner, mais ici la place ne manque pas. La D♥ peut monter depuis sa cellule.</translation>
    </message>
    <message>
        <source>Now on your own. Make only the moves that are needed, and stop there.</source>
        <translation>À vous de jouer. Ne faites que les mouvements nécessaires, et arrêtez-vous là.</translation>
    </message>
    <message>
        <source>That looks tidy, but it costs a move. The 9♠ could go home from where it was.</source>
        <translation>C’est mieux rangé, mais cela coûte un mouvement. Le 9♠ pouvait monter sans détour.</translation>
    </message>
</context>
<context>
    <name>LookPage</name>
    <message>
        <source>Table</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>Jeu à quatre couleurs</translation>
    </message>
    <message>
        <source>Diamonds are orange, and count as red. Clubs are blue, and count as black.</source>
        <translation>Les carreaux, orange, comptent comme rouges&#xa0;; les trèfles, bleus, comme noirs.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mouvements</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>The shortest known win.</source>
        <translation>La plus courte victoire connue.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Chronomètre</translation>
    </message>
    <message>
        <source>Status line</source>
        <translation>Barre d’état</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Study</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Deals in order</source>
        <translation>Les donnes dans l’ordre</translation>
    </message>
    <message>
        <source>Map of deals</source>
        <translation>Grille des donnes</translation>
    </message>
    <message>
        <source>Earlier deals</source>
        <translation>Donnes précédentes</translation>
    </message>
    <message>
        <source>Later deals</source>
        <translation>Donnes suivantes</translation>
    </message>
    <message>
        <source>To try again</source>
        <translation>À retenter</translation>
    </message>
    <message>
        <source>Deals {first} to {last}</source>
        <translation>Donnes {first} à {last}</translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n gagnée</numerusform>
            <numerusform>%n gagnées</numerusform>
        </translation>
    </message>
    <message>
        <source>Play deal {number}</source>
        <translation>Jouer la donne {number}</translation>
    </message>
</context>
<context>
    <name>MoveCommands</name>
    <message>
        <source>There is no legal move left.</source>
        <translation>Plus aucun mouvement n’est possible.</translation>
    </message>
    <message>
        <source>There is no move left but to go back and forth.</source>
        <translation>La partie est bloquée&#xa0;: vous ne pouvez plus que tourner en rond.</translation>
    </message>
    <message>
        <source>Each undo counts as a move.</source>
        <translation>Chaque annulation compte pour un mouvement.</translation>
    </message>
    <message>
        <source>Undone: {move}.</source>
        <translation>Mouvement annulé&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card} ne peut aller nulle part.</translation>
    </message>
    <message>
        <source>No card can safely go home now.</source>
        <translation>Aucune carte ne peut monter sans risque pour l’instant.</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Les mouvements</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message numerus="yes">
        <source>{card} and the %n card(s) on it</source>
        <translation>
            <numerusform>{card} (avec la carte suivante)</numerusform>
            <numerusform>{card} (avec les %n cartes suivantes)</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} to its foundation</source>
        <translation>{cards} sur sa fondation</translation>
    </message>
    <message>
        <source>{cards} to free cell {key}</source>
        <translation>{cards} dans la cellule libre {key}</translation>
    </message>
    <message>
        <source>{cards} onto {card} in column {key}</source>
        <translation>{cards} sur {card}, colonne {key}</translation>
    </message>
    <message>
        <source>{cards} to the empty column {key}</source>
        <translation>{cards} dans la colonne vide {key}</translation>
    </message>
    <message>
        <source>No move is possible.</source>
        <translation>Aucun mouvement n’est possible.</translation>
    </message>
    <message>
        <source>Possible moves: {places}.</source>
        <translation>Mouvements possibles&#xa0;: {places}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n card(s) go home.</source>
        <translation>
            <numerusform>Puis %n carte monte.</numerusform>
            <numerusform>Puis %n cartes montent.</numerusform>
        </translation>
    </message>
    <message>
        <source>onto {card}</source>
        <translation>sur {card}</translation>
    </message>
    <message>
        <source>to its foundation</source>
        <translation>sur sa fondation</translation>
    </message>
    <message>
        <source>to a free cell</source>
        <translation>dans une cellule</translation>
    </message>
    <message>
        <source>to an empty column</source>
        <translation>dans une colonne vide</translation>
    </message>
</context>
<context>
    <name>MovesChart</name>
    <message>
        <source>par</source>
        <translation>objectif</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdue</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gagnée</translation>
    </message>
</context>
<context>
    <name>MovesPage</name>
    <message>
        <source>Next costly move</source>
        <translation>Prochain mouvement coûteux</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
</context>
<context>
    <name>NumberBox</name>
    <message>
        <source>Deal number</source>
        <translation>Numéro de la donne</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Par numéro</translation>
    </message>
    <message>
        <source>Map ›</source>
        <translation>Grille ›</translation>
    </message>
    <message>
        <source>Deals run from 1 to {last}; there are also -1 and -2.</source>
        <translation>Les donnes vont de 1 à {last}&#xa0;; il y a aussi -1 et -2.</translation>
    </message>
    <message>
        <source>You have won this deal, at best in {moves}.</source>
        <translation>Donne déjà gagnée. Votre record&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>You have won this deal, with help.</source>
        <translation>Donne déjà gagnée, avec aide.</translation>
    </message>
    <message>
        <source>You have not won this deal yet.</source>
        <translation>Vous n’avez pas encore gagné cette donne.</translation>
    </message>
    <message>
        <source>First not yet won: {number}</source>
        <translation>Première donne non gagnée&#xa0;: {number}</translation>
    </message>
    <message>
        <source>The same numbers as on Windows</source>
        <translation>Les mêmes numéros que sous Windows</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Solitaire Card Game</source>
        <translation>Jeu de patience</translation>
    </message>
    <message>
        <source>Play FreeCell, with hints from a solver</source>
        <translation>Jouer à FreeCell, avec les indices d’un solveur</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <translation>solitaire;patience;réussite;cartes;</translation>
    </message>
    <message>
        <source>FreeCell with readable cards and a solver</source>
        <translation>FreeCell, avec des cartes lisibles et un solveur</translation>
    </message>
    <message>
        <source>Play the numbered deals with the mouse or the keyboard. Short lessons teach the game, hints help when you are stuck, and a study shows how to win in fewer moves. Every move is saved as it is made.</source>
        <translation>Jouez les donnes numérotées à la souris ou au clavier. De courtes leçons enseignent le jeu, des indices vous aident quand vous hésitez, et une analyse montre comment gagner en moins de mouvements. Chaque mouvement est enregistré aussitôt.</translation>
    </message>
    <message>
        <source>FreeCell Qt is open. Close it, then try again.</source>
        <translation>FreeCell Qt est ouvert. Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>FreeCell Qt needs 64-bit Windows 10, version 1809, or later.</source>
        <translation>FreeCell Qt nécessite Windows 10 64 bits, version 1809 ou ultérieure.</translation>
    </message>
</context>
<context>
    <name>PanelFrame</name>
    <message>
        <source>Back to my game</source>
        <translation>Revenir à ma partie</translation>
    </message>
</context>
<context>
    <name>PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>PickRecordDialog</name>
    <message>
        <source>Choose a game</source>
        <translation>Choisir une partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here. Which one?</source>
        <translation>
            <numerusform>Ce texte contient %n partie. Laquelle ouvrir&#xa0;?</numerusform>
            <numerusform>Ce texte contient %n parties. Laquelle ouvrir&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Column {key}</source>
        <translation>Colonne {key}</translation>
    </message>
    <message>
        <source>Free cell {key}</source>
        <translation>Cellule libre {key}</translation>
    </message>
    <message>
        <source>Foundation of {suit}</source>
        <translation>Fondation de {suit}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Cellules libres</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Fondations</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Double-click may use a free cell</source>
        <translation>Le double-clic peut utiliser une cellule libre</translation>
    </message>
    <message>
        <source>One click plays a card to its best place</source>
        <translation>Un clic joue une carte à sa meilleure place</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Show where a picked card can go</source>
        <translation>Montrer où peut aller la carte en main</translation>
    </message>
    <message>
        <source>Dim the cards that cannot be picked up</source>
        <translation>Griser les cartes impossibles à prendre</translation>
    </message>
    <message>
        <source>Mark the cards that the foundations need</source>
        <translation>Signaler les cartes attendues par les fondations</translation>
    </message>
    <message>
        <source>Finish games automatically</source>
        <translation>Terminer automatiquement les parties</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>When all is in order</source>
        <translation>Quand tout est rangé</translation>
    </message>
    <message>
        <source>As soon as possible</source>
        <translation>Dès que possible</translation>
    </message>
    <message>
        <source>In order: the free cells are empty, and every column is a single run.</source>
        <translation>Tout est rangé&#xa0;: cellules vides, et une seule suite par colonne.</translation>
    </message>
    <message>
        <source>Send cards home by themselves</source>
        <translation>Monter les cartes automatiquement</translation>
    </message>
    <message>
        <source>When safe</source>
        <translation>Si c’est sans risque</translation>
    </message>
    <message>
        <source>Like Windows</source>
        <translation>Comme Windows</translation>
    </message>
    <message>
        <source>A safe card is never needed again. Windows’ way can, rarely, lose a game.</source>
        <translation>Sans risque&#xa0;: la carte ne servira plus. Windows peut, rarement, faire perdre.</translation>
    </message>
    <message>
        <source>Run limit</source>
        <translation>Limite des suites</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>An empty column lets you move one more card or, like Windows, twice as many.</source>
        <translation>Par colonne vide&#xa0;: une carte de plus ou, comme Windows, le double.</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Cellules libres</translation>
    </message>
    <message>
        <source>With fewer than four, many deals cannot be won.</source>
        <translation>Avec moins de quatre, beaucoup de donnes sont impossibles.</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Règles standard</translation>
    </message>
    <message>
        <source>Classic Windows</source>
        <translation>Windows classique</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>These rules apply from the next deal. This game keeps: {rules}.</source>
        <translation>Ces règles s’appliqueront à la prochaine donne. Cette partie garde&#xa0;: {rules}.</translation>
    </message>
    <message>
        <source>A new run limit or number of cells applies from the next deal.</source>
        <translation>Limite et cellules ne changeront qu’à la prochaine donne.</translation>
    </message>
    <message>
        <source>No move has been made, so these rules apply at once.</source>
        <translation>La partie n’a pas commencé&#xa0;: ces règles s’appliquent tout de suite.</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>Looking for an exercise…</source>
        <translation>Recherche d’un exercice…</translation>
    </message>
    <message>
        <source>Back to practice</source>
        <translation>Revenir à l’entraînement</translation>
    </message>
</context>
<context>
    <name>PracticePanel</name>
    <message>
        <source>What to practise</source>
        <translation>Sujet de l’entraînement</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Plus facile</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Plus difficile</translation>
    </message>
    <message>
        <source>Lesson on this idea</source>
        <translation>Leçon sur cette idée</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Autres exercices</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>{right} of {count} right at the first try</source>
        <translation>{right} sur {count} dès le premier essai</translation>
    </message>
    <message>
        <source>Practice, {number} of {count}</source>
        <translation>Entraînement, {number} sur {count}</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>Une fin de partie</translation>
    </message>
    <message>
        <source>Level {level} of {top}</source>
        <translation>Niveau {level} sur {top}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>From your game of deal {deal}</source>
        <translation>Tiré de votre partie de la donne {deal}</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>Tiré d’une de vos parties</translation>
    </message>
    <message>
        <source>Nothing from your games is due now.</source>
        <translation>Rien à revoir dans vos parties pour l’instant.</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Vos parties</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Fins de partie</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Pages of preferences</source>
        <translation>Pages des préférences</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Restore this page</source>
        <translation>Réinitialiser cette page</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Do not ask again</source>
        <translation>Ne plus demander</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Type de fichiers&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be read: {cause}</source>
        <translation>lecture impossible&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>too large: the limit is {megabytes} MB</source>
        <translation>trop volumineux&#xa0;: la limite est de {megabytes} Mo</translation>
    </message>
    <message>
        <source>this is not a plain text file</source>
        <translation>ce n’est pas un fichier de texte brut</translation>
    </message>
    <message>
        <source>no deal number, board or game record was found</source>
        <translation>aucun numéro de donne, aucune position ni aucun relevé de partie n’a été trouvé</translation>
    </message>
    <message>
        <source>there is no deal {text}: the deals are 1 to {last}, -1 and -2</source>
        <translation>la donne {text} n’existe pas&#xa0;: les donnes vont de 1 à {last}, plus -1 et -2</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a card</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une carte</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a foundation: write its suit and top rank, as in H-4</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une fondation&#xa0;: écrivez sa famille et sa plus haute valeur, comme dans H-4</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is a second foundation of the same suit</source>
        <translation>«&#xa0;{text}&#xa0;» répète une fondation déjà indiquée</translation>
    </message>
    <message>
        <source>{card} is there twice</source>
        <translation>{card} figure deux fois</translation>
    </message>
    <message>
        <source>{card} is also on its foundation</source>
        <translation>{card} figure aussi sur sa fondation</translation>
    </message>
    <message>
        <source>{card} is missing</source>
        <translation>il manque {card}</translation>
    </message>
    <message>
        <source>these cards are missing: {cards}</source>
        <translation>il manque ces cartes&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>many cards are missing, among them {cards}</source>
        <translation>il manque de nombreuses cartes, dont {cards}</translation>
    </message>
    <message>
        <source>{card} is missing, as the other words on this line make it prose</source>
        <translation>il manque {card}, car les autres mots de cette ligne en font un commentaire</translation>
    </message>
    <message>
        <source>the columns are not numbered in order</source>
        <translation>les colonnes ne sont pas numérotées dans l’ordre</translation>
    </message>
    <message>
        <source>{card} would be in a fifth cell</source>
        <translation>{card} occuperait une cinquième cellule</translation>
    </message>
    <message>
        <source>the cells hold more cards than the game has cells ({cells})</source>
        <translation>les cellules contiennent plus de cartes que la partie n’a de cellules ({cells})</translation>
    </message>
    <message>
        <source>this would be a ninth column</source>
        <translation>ce serait une neuvième colonne</translation>
    </message>
    <message>
        <source>the lines could be columns or rows: start each of the eight columns with a colon, or write -- in each gap, up to eight places a row</source>
        <translation>les lignes peuvent être des colonnes ou des rangées&#xa0;: commencez chacune des huit colonnes par un deux-points, ou écrivez -- dans chaque trou, jusqu’à huit places par rangée</translation>
    </message>
    <message>
        <source>it is not clear which cards are in the cells or on the foundations: put them on lines that start with &apos;Freecells:&apos; and &apos;Foundations:&apos;, even if there are none</source>
        <translation>impossible de savoir quelles cartes sont dans les cellules ou sur les fondations&#xa0;: écrivez-les sur des lignes commençant par «&#xa0;Cellules libres&#xa0;:&#xa0;» et «&#xa0;Fondations&#xa0;:&#xa0;», même vides</translation>
    </message>
    <message>
        <source>it is not clear which columns are empty: start each of the eight columns with a colon</source>
        <translation>impossible de savoir quelles colonnes sont vides&#xa0;: commencez chacune des huit colonnes par un deux-points</translation>
    </message>
    <message>
        <source>the margin of these rows could be indentation or empty columns: write -- in each gap, up to eight places a row</source>
        <translation>la marge de ces rangées peut être un retrait ou des colonnes vides&#xa0;: écrivez -- dans chaque trou, jusqu’à huit places par rangée</translation>
    </message>
    <message>
        <source>the rows from here on do not line up: write -- in each gap</source>
        <translation>à partir d’ici, les rangées ne sont plus alignées&#xa0;: écrivez -- dans chaque trou</translation>
    </message>
    <message>
        <source>the short rows do not show which columns their cards are in, as when a web page closes the gaps: write -- in each gap, up to eight places a row</source>
        <translation>les rangées courtes ne montrent pas dans quelles colonnes sont leurs cartes, comme lorsqu’une page web supprime les espaces&#xa0;: écrivez -- dans chaque trou, jusqu’à huit places par rangée</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; has its suit first: write a card as its rank and suit, as in QC</source>
        <translation>«&#xa0;{text}&#xa0;» commence par sa famille&#xa0;: écrivez d’abord la valeur de la carte, comme dans QC</translation>
    </message>
    <message>
        <source>this seems to hold a move that cannot be read: write it as 3a or 7S to 8D, or start a remark with #</source>
        <translation>il semble y avoir ici un mouvement illisible&#xa0;: écrivez-le comme 3a ou 7S to 8D, ou commencez une remarque par #</translation>
    </message>
    <message>
        <source>this may be a variant such as Baker&apos;s Game, which KPat also saves as FreeCell</source>
        <translation>il s’agit peut-être d’une variante comme le Baker’s Game, que KPat enregistre aussi sous le nom de FreeCell</translation>
    </message>
    <message>
        <source>read as rows, {card} lies below a gap</source>
        <translation>si ce sont des rangées, {card} se trouve sous un trou</translation>
    </message>
    <message>
        <source>the cards of this line are in groups: give each column a line of its own</source>
        <translation>les cartes de cette ligne sont en plusieurs groupes&#xa0;: donnez à chaque colonne sa propre ligne</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a move</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un mouvement</translation>
    </message>
    <message>
        <source>this record has more than {most} moves</source>
        <translation>ce relevé compte plus de {most} mouvements</translation>
    </message>
    <message>
        <source>this position does not follow from the one before it</source>
        <translation>cette position ne découle pas de la précédente</translation>
    </message>
    <message>
        <source>this saved game is not as KPat writes it</source>
        <translation>cette partie enregistrée n’est pas au format de KPat</translation>
    </message>
    <message>
        <source>this game of KPat is not FreeCell</source>
        <translation>cette partie de KPat n’est pas une partie de FreeCell</translation>
    </message>
    <message>
        <source>these moves need a board above them, or a title such as #617</source>
        <translation>ces mouvements doivent suivre une position, ou un titre tel que #617</translation>
    </message>
    <message>
        <source>the title asks for more than four cells ({cells})</source>
        <translation>le titre demande plus de quatre cellules ({cells})</translation>
    </message>
    <message>
        <source>this record is in format {version}: it needs a newer FreeCell Qt</source>
        <translation>ce relevé est au format {version}&#xa0;: il demande un FreeCell Qt plus récent</translation>
    </message>
    <message>
        <source>the format line does not give the run limit and the cells</source>
        <translation>la ligne de format n’indique pas la limite des suites et les cellules</translation>
    </message>
    <message>
        <source>move {number} ({text}) is illegal: {refusal}</source>
        <translation>le mouvement {number} ({text}) est interdit&#xa0;: {refusal}</translation>
    </message>
    <message>
        <source>move {number} ({text}) is illegal: that destination is not free</source>
        <translation>le mouvement {number} ({text}) est interdit&#xa0;: la destination n’est pas libre</translation>
    </message>
    <message>
        <source>move {number} is illegal: there is nothing to undo</source>
        <translation>le mouvement {number} est interdit&#xa0;: il n’y a aucun mouvement à annuler</translation>
    </message>
    <message>
        <source>move {number} is illegal: there is nothing to redo</source>
        <translation>le mouvement {number} est interdit&#xa0;: il n’y a aucun mouvement à rétablir</translation>
    </message>
    <message>
        <source>move {number} is illegal: &apos;home&apos; needs moves after it, such as +3h</source>
        <translation>le mouvement {number} est interdit&#xa0;: «&#xa0;home&#xa0;» doit être suivi de mouvements, tels que +3h</translation>
    </message>
    <message>
        <source>each run too long for the run limit was played as several shorter moves</source>
        <translation>chaque suite trop longue pour la limite a été jouée en plusieurs mouvements plus courts</translation>
    </message>
    <message>
        <source>the moves are legal in both dialects, and were read as a catalogue&apos;s: cards go home by themselves, as in Windows</source>
        <translation>les mouvements sont valables dans les deux notations, et ont été lus comme ceux d’un catalogue&#xa0;: les cartes montent toutes seules, comme sous Windows</translation>
    </message>
    <message>
        <source>the moves were read as Freecell Solver&apos;s: no card goes home by itself</source>
        <translation>les mouvements ont été lus comme ceux de Freecell Solver&#xa0;: aucune carte ne monte toute seule</translation>
    </message>
    <message>
        <source>the moves after the win, from line {line} on, were ignored</source>
        <translation>les mouvements qui suivent la victoire, à partir de la ligne {line}, ont été ignorés</translation>
    </message>
    <message>
        <source>line {line} may hold moves, but was skipped as prose</source>
        <translation>la ligne {line} contient peut-être des mouvements, mais a été prise pour un commentaire</translation>
    </message>
    <message>
        <source>line {line} names a card, but was skipped as prose</source>
        <translation>la ligne {line} cite une carte, mais a été prise pour un commentaire</translation>
    </message>
    <message>
        <source>the moves that were undone were left out</source>
        <translation>les mouvements annulés n’ont pas été repris</translation>
    </message>
    <message>
        <source>moves from one cell to another were left out, so the cells may be in another order</source>
        <translation>les passages d’une cellule à une autre n’ont pas été repris&#xa0;: l’ordre des cellules peut différer</translation>
    </message>
    <message>
        <source>no board and no moves were found below the title</source>
        <translation>aucune position ni aucun mouvement n’a été trouvé sous le titre</translation>
    </message>
    <message>
        <source>line {line}: {message}</source>
        <translation>ligne {line}&#xa0;: {message}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}&#xa0;; {second}</translation>
    </message>
</context>
<context>
    <name>RecordList</name>
    <message>
        <source>{name} – an illegal move after {moves}</source>
        <translation>{name} – un mouvement interdit après {moves}</translation>
    </message>
    <message>
        <source>{name} – won in {moves}</source>
        <translation>{name} – gagnée en {moves}</translation>
    </message>
    <message>
        <source>{name} – unfinished after {moves}</source>
        <translation>{name} – inachevée après {moves}</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>The run limit “Like Windows”, in Preferences, would allow it.</source>
        <translation>La limite «&#xa0;Comme Windows&#xa0;», dans les Préférences, le permettrait.</translation>
    </message>
    <message>
        <source>There is no such card to move.</source>
        <translation>Il n’y a pas de carte à déplacer ici.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <translation>{card} s’y trouve déjà.</translation>
    </message>
    <message>
        <source>A free cell or a foundation takes one card at a time.</source>
        <translation>Une cellule libre ou une fondation ne reçoit qu’une carte à la fois.</translation>
    </message>
    <message>
        <source>This game has no such free cell.</source>
        <translation>Cette cellule libre n’existe pas dans cette partie.</translation>
    </message>
    <message>
        <source>{card} is already in a free cell.</source>
        <translation>{card} occupe déjà une cellule libre.</translation>
    </message>
    <message>
        <source>That free cell already holds {other}.</source>
        <translation>Cette cellule est déjà occupée par {other}.</translation>
    </message>
    <message>
        <source>{card} must wait for {needed}.</source>
        <translation>Il faut monter {needed} avant {card}.</translation>
    </message>
    <message>
        <source>{card} does not go on {other}: cards go down by one, red and black in turn.</source>
        <translation>{card} ne va pas sur {other}&#xa0;: il faut descendre d’un rang, en alternant rouge et noir.</translation>
    </message>
    <message>
        <source>one, plus one for each empty cell or {column}</source>
        <translation>une, plus une par cellule vide ou {column}</translation>
    </message>
    <message>
        <source>one, plus one for each empty cell, doubled for each {column}</source>
        <translation>une, plus une par cellule vide, le tout doublé à chaque {column}</translation>
    </message>
    <message>
        <source>{card} does not go on {other}.</source>
        <translation>{card} ne va pas sur {other}.</translation>
    </message>
    <message>
        <source>{card} is covered: cards move together only if they go down by one, red and black in turn.</source>
        <translation>Impossible de prendre {card}&#xa0;: des cartes ne se déplacent ensemble que si elles se suivent, en alternant rouge et noir.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n card(s) can move now: {room}.</source>
        <translation>
            <numerusform>Vous ne pouvez déplacer qu’une carte à la fois&#xa0;: {room}.</numerusform>
            <numerusform>Vous ne pouvez déplacer que %n cartes à la fois&#xa0;: {room}.</numerusform>
        </translation>
    </message>
    <message>
        <source>empty column</source>
        <translation>colonne vide</translation>
    </message>
    <message>
        <source>other empty column</source>
        <translation>autre colonne vide</translation>
    </message>
    <message numerus="yes">
        <source>Only %n card(s) can move to an empty column: {room}.</source>
        <translation>
            <numerusform>Vers une colonne vide, vous ne pouvez déplacer qu’une carte&#xa0;: {room}.</numerusform>
            <numerusform>Vers une colonne vide, vous ne pouvez déplacer que %n cartes&#xa0;: {room}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n cellule libre</numerusform>
            <numerusform>%n cellules libres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Your records will show here after your first win, and charts after a few.</source>
        <translation>Vos records apparaîtront ici dès votre première victoire, puis des graphiques après quelques autres.</translation>
    </message>
    <message>
        <source>Wins by difficulty</source>
        <translation>Victoires par difficulté</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Écart à l’objectif</translation>
    </message>
    <message>
        <source>Where you could save moves</source>
        <translation>Où économiser des mouvements</translation>
    </message>
    <message>
        <source>Moves in recent games</source>
        <translation>Mouvements des dernières parties</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message numerus="yes">
        <source>and %n unfinished</source>
        <translation>
            <numerusform>et %n inachevée</numerusform>
            <numerusform>et %n inachevées</numerusform>
        </translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}&#x202f;%</translation>
    </message>
    <message>
        <source>best {count}</source>
        <translation>record&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} sur {played}</translation>
    </message>
    <message>
        <source>Over par, last {count}</source>
        <translation>Écart ({count} dernières)</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mouvements (min.)</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Temps médian</translation>
    </message>
    <message>
        <source>Mean over par</source>
        <translation>Écart moyen</translation>
    </message>
    <message>
        <source>Deals won at par</source>
        <translation>Objectifs atteints</translation>
    </message>
    <message>
        <source>Records without help</source>
        <translation>Records sans aide</translation>
    </message>
    <message>
        <source>Undo less</source>
        <translation>Annuler moins</translation>
    </message>
    <message numerus="yes">
        <source>Moves a game, in your last %n analysed win(s)</source>
        <translation>
            <numerusform>Mouvements, sur une victoire récente</numerusform>
            <numerusform>Mouvements par partie, sur %n victoires récentes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Standard run limit</source>
        <translation>Limite standard</translation>
    </message>
    <message>
        <source>Windows run limit</source>
        <translation>Limite de Windows</translation>
    </message>
</context>
<context>
    <name>SafekeepingCommands</name>
    <message>
        <source>FreeCell Qt games (*.sqlite3)</source>
        <translation>Parties de FreeCell Qt (*.sqlite3)</translation>
    </message>
    <message>
        <source>Back up my games</source>
        <translation>Sauvegarder mes parties</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) backed up.</source>
        <translation>
            <numerusform>%n partie sauvegardée.</numerusform>
            <numerusform>%n parties sauvegardées.</numerusform>
        </translation>
    </message>
    <message>
        <source>No backup was written</source>
        <translation>La sauvegarde a échoué</translation>
    </message>
    <message>
        <source>Your latest games could not be saved: {cause}. You can write them to another place, and bring them back later with “Add games from a file”.</source>
        <translation>Vos dernières parties n’ont pas pu être enregistrées&#xa0;: {cause}. Vous pouvez les sauvegarder ailleurs, puis les retrouver avec «&#xa0;Ajouter les parties d’un fichier&#xa0;».</translation>
    </message>
    <message>
        <source>Quit without your latest games?</source>
        <translation>Quitter sans vos dernières parties&#xa0;?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Sauvegarder ailleurs…</translation>
    </message>
    <message>
        <source>Add games from a file</source>
        <translation>Ajouter les parties d’un fichier</translation>
    </message>
    <message>
        <source>No game was added</source>
        <translation>Aucune partie ajoutée</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added</source>
        <translation>
            <numerusform>%n partie ajoutée</numerusform>
            <numerusform>%n parties ajoutées</numerusform>
        </translation>
    </message>
    <message>
        <source>You now have every game of this file.</source>
        <translation>Vous avez maintenant toutes les parties de ce fichier.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you had went further there.</source>
        <translation>
            <numerusform>%n partie que vous aviez déjà y était plus avancée.</numerusform>
            <numerusform>%n parties que vous aviez déjà y étaient plus avancées.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}: {cause}.</source>
        <translation>{file}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The file is kept under another name. A new one is made, with the games that this version can read in it and in its backups.</source>
        <translation>Le fichier sera conservé sous un autre nom. Le nouveau reprendra les parties que cette version sait lire, sauvegardes comprises.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Rien n’a été modifié</translation>
    </message>
    <message>
        <source>The file is kept as {file}.</source>
        <translation>Le fichier est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>Your games are saved again</source>
        <translation>Vos parties sont de nouveau enregistrées</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>Repartir d’un nouveau fichier&#xa0;?</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Nouveau fichier</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ne rien changer</translation>
    </message>
</context>
<context>
    <name>SavingsPage</name>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>SavingsView</name>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>Spreadsheet</name>
    <message>
        <source>Started</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mouvements</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Over par</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Daily deal of</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
</context>
<context>
    <name>StatisticsCommands</name>
    <message>
        <source>This game is damaged</source>
        <translation>Cette partie est endommagée</translation>
    </message>
    <message>
        <source>Its cards cannot be read.</source>
        <translation>Ses cartes sont illisibles.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Rien n’a été exporté</translation>
    </message>
    <message>
        <source>Your games were exported.</source>
        <translation>Vos parties ont été exportées.</translation>
    </message>
    <message>
        <source>The backup could not be written: {cause}.</source>
        <translation>La sauvegarde a échoué&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Your games until now are kept in {file}. To have them back, choose “Add games from a file” under “Files and backups” in the Game menu.</source>
        <translation>Vos anciennes parties sont conservées dans {file}. Pour les retrouver, choisissez «&#xa0;Ajouter les parties d’un fichier&#xa0;» sous «&#xa0;Fichiers et sauvegardes&#xa0;», dans le menu Partie.</translation>
    </message>
    <message>
        <source>The statistics were reset</source>
        <translation>Les statistiques ont été effacées</translation>
    </message>
    <message>
        <source>Nothing was reset</source>
        <translation>Rien n’a été effacé</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>Lecture de vos parties…</translation>
    </message>
    <message>
        <source>Your games cannot be read.</source>
        <translation>Impossible de lire vos parties.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) left out.</source>
        <translation>
            <numerusform>%n partie endommagée a été écartée.</numerusform>
            <numerusform>%n parties endommagées ont été écartées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>A win will count, but it will set no record.</source>
        <translation>La victoire comptera, mais sans record.</translation>
    </message>
    <message>
        <source>Daily deal {number}</source>
        <translation>Donne du jour {number}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Donne {number}</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translation>Mouvements&#xa0;: {count}</translation>
    </message>
    <message>
        <source>par {count}</source>
        <translation>objectif {count}</translation>
    </message>
    <message>
        <source>your best {count}</source>
        <translation>record {count}</translation>
    </message>
    <message>
        <source>won before</source>
        <translation>déjà gagnée</translation>
    </message>
    <message>
        <source>{count} over</source>
        <translation>{count} de trop</translation>
    </message>
    <message>
        <source>{count} to spare</source>
        <translation>{count} de marge</translation>
    </message>
    <message>
        <source>{count} over at best</source>
        <translation>au mieux {count} de trop</translation>
    </message>
    <message>
        <source>The moves to spare or over allow one for each card that is not yet home.</source>
        <translation>La marge tient compte d’un mouvement pour chaque carte qui n’est pas encore sur sa fondation.</translation>
    </message>
    <message>
        <source>Par is proven: no win is shorter.</source>
        <translation>L’objectif est prouvé&#xa0;: impossible de gagner en moins de mouvements.</translation>
    </message>
    <message>
        <source>Par is the shortest win found so far.</source>
        <translation>L’objectif est la plus courte victoire trouvée à ce jour.</translation>
    </message>
    <message numerus="yes">
        <source>Move up to {count} card(s) at once</source>
        <translation>
            <numerusform>{count} seule carte à la fois</numerusform>
            <numerusform>Jusqu’à {count} cartes à la fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to {count} card(s) at once</source>
        <translation>
            <numerusform>{count} carte à la fois</numerusform>
            <numerusform>Jusqu’à {count} à la fois</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} to an empty column</source>
        <translation>{count} vers une colonne vide</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Calcul en cours</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Done</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>That is allowed, but there is a more direct way. Try again, or play on.</source>
        <translation>Un détour est permis, mais il y a plus direct. Réessayez, ou continuez.</translation>
    </message>
    <message>
        <source>A detour</source>
        <translation>Un détour</translation>
    </message>
    <message>
        <source>Every card can now go home.</source>
        <translation>Toutes les cartes peuvent monter.</translation>
    </message>
    <message>
        <source>Press Finish.</source>
        <translation>Appuyez sur Terminer.</translation>
    </message>
    <message>
        <source>There was a more direct way: {moves}.</source>
        <translation>Il y avait plus direct&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Press {source}, then {target}.</source>
        <translation>Appuyez sur {source}, puis sur {target}.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>it comes from a newer version of FreeCell Qt</source>
        <translation>il vient d’une version plus récente de FreeCell Qt</translation>
    </message>
    <message>
        <source>it is not a file of FreeCell Qt’s games</source>
        <translation>ce n’est pas un fichier de parties de FreeCell Qt</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>le fichier est endommagé</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>accès refusé</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>un autre programme l’utilise</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>it cannot be opened</source>
        <translation>ouverture impossible</translation>
    </message>
    <message>
        <source>the disk reports an error</source>
        <translation>le disque signale une erreur</translation>
    </message>
    <message>
        <source>The file of your games was damaged.</source>
        <translation>Le fichier de vos parties était endommagé.</translation>
    </message>
    <message>
        <source>The file of your games was missing.</source>
        <translation>Le fichier de vos parties avait disparu.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept.</source>
        <translation>
            <numerusform>%n partie récupérée.</numerusform>
            <numerusform>%n parties récupérées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) lost.</source>
        <translation>
            <numerusform>%n partie n’a pas pu l’être.</numerusform>
            <numerusform>%n parties n’ont pas pu l’être.</numerusform>
        </translation>
    </message>
    <message>
        <source>Others may be missing.</source>
        <translation>Il en manque peut-être d’autres.</translation>
    </message>
    <message>
        <source>None is missing.</source>
        <translation>Il n’en manque aucune.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be read only in part.</source>
        <translation>
            <numerusform>%n partie est incomplète.</numerusform>
            <numerusform>%n parties sont incomplètes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>Le fichier endommagé est conservé sous le nom {file}.</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>{move} lost the game</source>
        <translation>{move} fait perdre la partie</translation>
    </message>
    <message numerus="yes">
        <source>{move} cost %n move(s)</source>
        <translation>
            <numerusform>{move} coûte %n mouvement</numerusform>
            <numerusform>{move} coûte %n mouvements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} cost about %n move(s)</source>
        <translation>
            <numerusform>{move} coûte environ %n mouvement</numerusform>
            <numerusform>{move} coûte environ %n mouvements</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} cost nothing</source>
        <translation>{move} ne coûte rien</translation>
    </message>
    <message>
        <source>{move} seems to cost nothing</source>
        <translation>{move} semble ne rien coûter</translation>
    </message>
    <message>
        <source>That may explain only a part of the cost.</source>
        <translation>Cela n’explique peut-être qu’une partie du coût.</translation>
    </message>
    <message>
        <source>{card} now lies over {others}, so the best line from here moves it again.</source>
        <translation>{card}, qui recouvre maintenant {others}, devra encore bouger, même en jouant au mieux.</translation>
    </message>
    <message>
        <source>{card} only stops there: the best line from here moves it again.</source>
        <translation>{card} ne fait que passer, et devra encore bouger, même en jouant au mieux.</translation>
    </message>
    <message>
        <source>{card} now lies over {others}, so you had to move it again at step {step}.</source>
        <translation>{card}, qui recouvre maintenant {others}, a dû bouger de nouveau à l’étape {step}.</translation>
    </message>
    <message>
        <source>{card} only stopped there: you moved it again at step {step}.</source>
        <translation>{card} n’a fait que passer, et a bougé de nouveau à l’étape {step}.</translation>
    </message>
    <message>
        <source>{card} could have gone home with no detour.</source>
        <translation>{card} pouvait monter sans détour.</translation>
    </message>
    <message>
        <source>{card} could have stayed: it can go home before {other} is needed.</source>
        <translation>{card} pouvait rester en place, et monter avant qu’il faille dégager {other}.</translation>
    </message>
    <message>
        <source>{card} was in no card’s way, and could have stayed.</source>
        <translation>{card} ne gênait aucune carte, et pouvait rester en place.</translation>
    </message>
    <message>
        <source>{card} could have waited in its free cell, and gone home from there.</source>
        <translation>{card} pouvait attendre dans sa cellule, puis monter directement.</translation>
    </message>
    <message>
        <source>{card} could have stayed on its foundation.</source>
        <translation>{card} pouvait rester sur sa fondation.</translation>
    </message>
    <message>
        <source>This splits a run: {other} could have taken {card} along in one move.</source>
        <translation>Cela coupe une suite&#xa0;: {other} pouvait emmener {card} en un seul mouvement.</translation>
    </message>
    <message>
        <source>{card} went home too soon: {other} needed to go on it.</source>
        <translation>{card} monte trop tôt&#xa0;: {other} devait s’y poser.</translation>
    </message>
    <message>
        <source>{card} then moves only once before it goes home.</source>
        <translation>{card} ne bouge alors qu’une fois avant de monter.</translation>
    </message>
    <message>
        <source>{card} waits, and later moves only once: {place}.</source>
        <translation>{card} attend, et ne bouge ensuite qu’une fois&#xa0;: {place}.</translation>
    </message>
    <message>
        <source>{card} lengthens the run on {other}, which still has to move.</source>
        <translation>{card} allonge une suite qu’il faudra encore déplacer, celle que porte {other}.</translation>
    </message>
    <message>
        <source>The game could be won before this move, but not after it.</source>
        <translation>La partie était encore gagnable avant ce mouvement.</translation>
    </message>
    <message>
        <source>After this, {other} can never be freed.</source>
        <translation>Ensuite, impossible de dégager {other}.</translation>
    </message>
    <message>
        <source>{moves}, to reach {goal}</source>
        <translation>{moves}, pour dégager {goal}</translation>
    </message>
    <message>
        <source>To win: {moves}.</source>
        <translation>Pour gagner&#xa0;: {moves}.</translation>
    </message>
    <message numerus="yes">
        <source>That explains only %n of the {cost}.</source>
        <translation>
            <numerusform>Cela n’explique que %n de ces {cost} mouvements.</numerusform>
            <numerusform>Cela n’explique que %n de ces {cost} mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now it has to move again, too.</source>
        <translation>En plus, cette carte devra encore bouger.</translation>
    </message>
    <message numerus="yes">
        <source>A deep cost: it shows only over the next %n move(s), too far to foresee.</source>
        <translation>
            <numerusform>Un coût lointain&#xa0;: il n’apparaît qu’après %n mouvement, trop loin pour le prévoir.</numerusform>
            <numerusform>Un coût lointain&#xa0;: il n’apparaît qu’au fil des %n mouvements suivants, trop loin pour le prévoir.</numerusform>
        </translation>
    </message>
    <message>
        <source>the way to win</source>
        <translation>la solution gagnante</translation>
    </message>
    <message>
        <source>the shorter way</source>
        <translation>la solution plus courte</translation>
    </message>
    <message>
        <source>{card} covers {other}, which still has to move {place}.</source>
        <translation>{card} recouvre {other}, qui doit encore aller {place}.</translation>
    </message>
    <message>
        <source>{card} now keeps {other} from going home.</source>
        <translation>{card} empêche maintenant {other} de monter.</translation>
    </message>
    <message>
        <source>With {card} in a free cell too, {way} would have none left for {other}.</source>
        <translation>Avec {card} en plus dans une cellule, {way} n’en aurait plus pour {other}.</translation>
    </message>
    <message>
        <source>With {card} there, {way} would have no empty column left for {other}.</source>
        <translation>Avec {card} à cette place, {way} n’aurait plus de colonne vide pour {other}.</translation>
    </message>
    <message numerus="yes">
        <source>With {card} parked too, {way} would lack room for {other} and its run of %n card(s).</source>
        <translation>
            <numerusform>Avec {card} en plus à cet endroit, {way} manquerait de place pour {other} et sa suite de %n carte.</numerusform>
            <numerusform>Avec {card} en plus à cet endroit, {way} manquerait de place pour {other} et sa suite de %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{way} puts {other} on {last}, and this move takes that place away.</source>
        <translation>{way} pose {other} sur {last}, et ce mouvement l’en empêche.</translation>
    </message>
    <message>
        <source>Shorter: {moves}.</source>
        <translation>Plus court&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>Later, {move}.</source>
        <translation>Plus tard, {move}.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty column(s)</source>
        <translation>
            <numerusform>%n colonne vide</numerusform>
            <numerusform>%n colonnes vides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n cellule libre</numerusform>
            <numerusform>%n cellules libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) at home</source>
        <translation>
            <numerusform>%n carte montée</numerusform>
            <numerusform>%n cartes montées</numerusform>
        </translation>
    </message>
    <message>
        <source>By then it is ahead by {gains}.</source>
        <translation>Vous y gagnez {gains}.</translation>
    </message>
    <message numerus="yes">
        <source>A game of more than %n move(s) is too long to review.</source>
        <translation>
            <numerusform>Une partie de plus de %n mouvement est trop longue à analyser.</numerusform>
            <numerusform>Une partie de plus de %n mouvements est trop longue à analyser.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyCommands</name>
    <message>
        <source>Back to the study</source>
        <translation>Revenir à l’analyse</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Views of the study</source>
        <translation>Vues de l’analyse</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Économies</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Progress of the proofs</source>
        <translation>Avancement de l’analyse</translation>
    </message>
</context>
<context>
    <name>StudyRows</name>
    <message>
        <source>undos +{count}</source>
        <translation>annulations +{count}</translation>
    </message>
    <message>
        <source>Your try: {move}</source>
        <translation>Votre essai&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Annulé&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Best: {move}</source>
        <translation>Meilleur&#xa0;: {move}</translation>
    </message>
    <message>
        <source>as short</source>
        <translation>aussi court</translation>
    </message>
    <message>
        <source>The win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>The last position</source>
        <translation>Dernière position</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perdant</translation>
    </message>
    <message>
        <source>{cost} deep</source>
        <translation>{cost} lointain</translation>
    </message>
    <message numerus="yes">
        <source>At best, %n move(s) in all</source>
        <translation>
            <numerusform>Au mieux, %n mouvement en tout</numerusform>
            <numerusform>Au mieux, %n mouvements en tout</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudySummary</name>
    <message>
        <source>Lost at step {step}</source>
        <translation>Perdue à l’étape {step}</translation>
    </message>
    <message numerus="yes">
        <source>After %n move(s)</source>
        <translation>
            <numerusform>Après %n mouvement</numerusform>
            <numerusform>Après %n mouvements</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>Avant le premier mouvement</translation>
    </message>
    <message>
        <source>Won in {count}</source>
        <translation>Gagnée en {count}</translation>
    </message>
    <message>
        <source>Won in {count}: {over} over par</source>
        <translation>Gagnée en {count}&#xa0;: objectif&#xa0;+{over}</translation>
    </message>
    <message>
        <source>Won in {count}: at par</source>
        <translation>Gagnée en {count}&#xa0;: objectif atteint</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Cette partie était perdue d’avance.</translation>
    </message>
    <message>
        <source>Par is not known.</source>
        <translation>L’objectif n’est pas connu.</translation>
    </message>
    <message>
        <source>Par, the shortest win, is {par}.</source>
        <translation>L’objectif (la plus courte victoire) est de {par}.</translation>
    </message>
    <message>
        <source>Par, the shortest win found, is {par}.</source>
        <translation>L’objectif (la plus courte victoire trouvée) est de {par}.</translation>
    </message>
    <message>
        <source>Won with help. No win is shorter.</source>
        <translation>Gagnée avec aide. Aucune victoire n’est plus courte.</translation>
    </message>
    <message>
        <source>Won with help. No shorter win is known.</source>
        <translation>Gagnée avec aide. On ne connaît pas de victoire plus courte.</translation>
    </message>
    <message numerus="yes">
        <source>One change would have saved %n move(s).</source>
        <translation>
            <numerusform>Un changement aurait économisé %n mouvement.</numerusform>
            <numerusform>Un changement aurait économisé %n mouvements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two changes would have saved %n move(s).</source>
        <translation>
            <numerusform>Deux changements auraient économisé %n mouvement.</numerusform>
            <numerusform>Deux changements auraient économisé %n mouvements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three changes would have saved %n move(s).</source>
        <translation>
            <numerusform>Trois changements auraient économisé %n mouvement.</numerusform>
            <numerusform>Trois changements auraient économisé %n mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undos</source>
        <translation>Annulations</translation>
    </message>
    <message numerus="yes">
        <source>%n of them was/were deep: too far to foresee.</source>
        <translation>
            <numerusform>Dont %n de coût lointain, impossible à prévoir.</numerusform>
            <numerusform>Dont %n de coût lointain, impossibles à prévoir.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the extra moves, by idea</source>
        <translation>Tous les mouvements de trop, par idée</translation>
    </message>
    <message>
        <source>Here each move is judged alone, so the savings above may differ.</source>
        <translation>Ici, chaque mouvement est jugé seul&#xa0;: les chiffres ci-dessus peuvent différer.</translation>
    </message>
    <message>
        <source>Perfect: no win is shorter.</source>
        <translation>Parfait&#xa0;: impossible de faire plus court.</translation>
    </message>
    <message numerus="yes">
        <source>Undos cost %n move(s).</source>
        <translation>
            <numerusform>Les annulations ont coûté %n mouvement.</numerusform>
            <numerusform>Les annulations ont coûté %n mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>No shorter win is known.</source>
        <translation>On ne connaît pas de victoire plus courte.</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Tapis de jeu</translation>
    </message>
    <message>
        <source>Picked up: {cards}</source>
        <translation>En main&#xa0;: {cards}</translation>
    </message>
</context>
<context>
    <name>TileCard</name>
    <message>
        <source>Learn this idea</source>
        <translation>Apprendre cette idée</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>won</source>
        <translation>gagnée</translation>
    </message>
    <message>
        <source>at par</source>
        <translation>objectif atteint</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>not yet won</source>
        <translation>pas encore gagnée</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>impossible</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>pas jouée</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Steps {first} to {last}</source>
        <translation>Étapes {first} à {last}</translation>
    </message>
    <message>
        <source>Leave it all as it is</source>
        <translation>Ne rien déplacer</translation>
    </message>
    <message numerus="yes">
        <source>The moves that you took back, and the undos, cost %n move(s).</source>
        <translation>
            <numerusform>Les mouvements annulés et leurs annulations ont coûté %n mouvement.</numerusform>
            <numerusform>Les mouvements annulés et leurs annulations ont coûté %n mouvements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {first} to the end</source>
        <translation>De l’étape {first} à la fin</translation>
    </message>
    <message>
        <source>Both ways win: yours in {yours}, the shorter in {shorter}.</source>
        <translation>Les deux solutions gagnent&#xa0;: la vôtre en {yours}, la plus courte en {shorter}.</translation>
    </message>
    <message>
        <source>Both ways meet here: yours in {yours}, the shorter in {shorter}.</source>
        <translation>Les deux solutions se rejoignent ici&#xa0;: la vôtre en {yours}, la plus courte en {shorter}.</translation>
    </message>
    <message>
        <source>Step {first}</source>
        <translation>Étape {first}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n mouvement</numerusform>
            <numerusform>%n mouvements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You: %n move(s)</source>
        <translation>
            <numerusform>Vous&#xa0;: %n mouv.</numerusform>
            <numerusform>Vous&#xa0;: %n mouv.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shorter: %n move(s)</source>
        <translation>
            <numerusform>Plus court&#xa0;: %n</numerusform>
            <numerusform>Plus court&#xa0;: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch shorter</source>
        <translation>Voir la plus courte</translation>
    </message>
    <message>
        <source>saves {count}</source>
        <translation>{count} de moins</translation>
    </message>
    <message>
        <source>Watch yours</source>
        <translation>Voir la vôtre</translation>
    </message>
    <message>
        <source>Step {first}, which you undid</source>
        <translation>Étape {first}, que vous avez annulée</translation>
    </message>
    <message>
        <source>From here no way wins.</source>
        <translation>D’ici, plus rien ne gagne.</translation>
    </message>
    <message>
        <source>From here the game can still be won.</source>
        <translation>D’ici, la partie reste gagnable.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Still wins</source>
        <translation>Reste gagnable</translation>
    </message>
    <message>
        <source>Watch the way out</source>
        <translation>Voir comment gagner</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Le mouvement perdant</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Regarder avant de jouer</translation>
    </message>
    <message>
        <source>Before step {first}</source>
        <translation>Avant l’étape {first}</translation>
    </message>
    <message>
        <source>cost {count}</source>
        <translation>coût {count}</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>A dot is %n first win(s) of a deal, without help.</source>
        <translation>
            <numerusform>Un point par donne gagnée pour la première fois, sans aide.</numerusform>
            <numerusform>Un point est la moyenne de %n premières victoires, sans aide.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is the mean of the last {count} dots.</source>
        <translation>La courbe est la moyenne des {count} derniers points.</translation>
    </message>
    <message>
        <source>{what}, {date}: {moves}</source>
        <translation>{what}, {date}&#xa0;: {moves}</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message numerus="yes">
        <source>{move} lost the game, %n move(s) before this one.</source>
        <translation>
            <numerusform>{move} a fait perdre la partie, %n mouvement avant celui-ci.</numerusform>
            <numerusform>{move} a fait perdre la partie, %n mouvements avant celui-ci.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <translation>{move} fait perdre la partie.</translation>
    </message>
    <message>
        <source>After it, {card} can never be uncovered.</source>
        <translation>Ensuite, impossible de dégager {card}.</translation>
    </message>
    <message>
        <source>It leaves no empty cell or column, and every way on gets stuck.</source>
        <translation>Il ne reste ni cellule ni colonne vide, et tout finit par se bloquer.</translation>
    </message>
    <message>
        <source>Some moves are left after it, but every way on gets stuck.</source>
        <translation>Il reste des mouvements ensuite, mais tout finit par se bloquer.</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>With help, a win still counts, but it sets no record.</source>
        <translation>Partie avec aide&#xa0;: la victoire comptera, mais sans record.</translation>
    </message>
    <message>
        <source>Rethink</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Continuer quand même</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>From here you can still win. Try another move.</source>
        <translation>D’ici, vous pouvez encore gagner. Essayez un autre mouvement.</translation>
    </message>
    <message>
        <source>Each undo counts as a move.</source>
        <translation>Chaque annulation compte pour un mouvement.</translation>
    </message>
    <message>
        <source>Would you like a tutor? It stops you when a move loses the game.</source>
        <translation>Voulez-vous un tuteur&#xa0;? Il vous arrête quand un mouvement fait perdre la partie.</translation>
    </message>
    <message>
        <source>Turn on the tutor</source>
        <translation>Activer le tuteur</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>The tutor is on. You can turn it off in Preferences.</source>
        <translation>Le tuteur est activé. Vous pouvez le désactiver dans les Préférences.</translation>
    </message>
</context>
<context>
    <name>UnderWay</name>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>All {count} games ›</source>
        <translation>Les {count} parties ›</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>monter %n carte</numerusform>
            <numerusform>monter %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} home</source>
        <translation>monter {cards}</translation>
    </message>
    <message>
        <source>{card} and its run</source>
        <translation>{card} avec sa suite</translation>
    </message>
    <message>
        <source>{card} run</source>
        <translation>{card} avec sa suite</translation>
    </message>
    <message>
        <source>to a cell</source>
        <translation>dans une cellule</translation>
    </message>
    <message>
        <source>to a column</source>
        <translation>dans une colonne</translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message>
        <source>Won in the last seven days: {days}</source>
        <translation>Gagnées ces sept derniers jours&#xa0;: {days}</translation>
    </message>
    <message>
        <source>None won in the last seven days</source>
        <translation>Aucune gagnée ces sept derniers jours</translation>
    </message>
</context>
<context>
    <name>Welcoming</name>
    <message>
        <source>Cards now go home by themselves, and longer runs can move.</source>
        <translation>Les cartes montent désormais toutes seules, et vous pouvez déplacer de plus longues suites.</translation>
    </message>
    <message>
        <source>Cards now go home by themselves. Longer runs can move from the next deal on.</source>
        <translation>Les cartes montent désormais toutes seules. Dès la prochaine donne, vous pourrez déplacer de plus longues suites.</translation>
    </message>
</context>
<context>
    <name>WinPanel</name>
    <message>
        <source>{moves} in {time}</source>
        <translation>{moves} en {time}</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n over par ({par})</source>
        <translation>
            <numerusform>%n de plus que l’objectif ({par})</numerusform>
            <numerusform>%n de plus que l’objectif ({par})</numerusform>
        </translation>
    </message>
    <message>
        <source>At par ({par})</source>
        <translation>Autant que l’objectif ({par})</translation>
    </message>
    <message>
        <source>Perfect: no win is shorter than par ({par})!</source>
        <translation>Partie parfaite&#xa0;: impossible de battre l’objectif ({par})&#xa0;!</translation>
    </message>
    <message>
        <source>You set a new par ({par}), down from {before}!</source>
        <translation>Vous abaissez l’objectif de {before} à {par}&#xa0;!</translation>
    </message>
    <message>
        <source>You matched par ({par})!</source>
        <translation>Vous atteignez l’objectif ({par})&#xa0;!</translation>
    </message>
    <message>
        <source>Your own board: it enters no statistics</source>
        <translation>Position importée&#xa0;: hors statistiques</translation>
    </message>
    <message>
        <source>Won with help: no record</source>
        <translation>Victoire avec aide&#xa0;: pas de record</translation>
    </message>
    <message numerus="yes">
        <source>%n over your best ({best})</source>
        <translation>
            <numerusform>%n de plus que votre record ({best})</numerusform>
            <numerusform>%n de plus que votre record ({best})</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best on this deal, down from {best}!</source>
        <translation>Nouveau record sur cette donne&#xa0;! L’ancien était de {best}.</translation>
    </message>
    <message>
        <source>You matched your best ({best})</source>
        <translation>Vous égalez votre record ({best})</translation>
    </message>
</context>
<context>
    <name>Winning</name>
    <message>
        <source>New deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Ready for the next level?</source>
        <translation>Envie de passer au niveau suivant&#xa0;?</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Revenir à ma partie</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyser</translation>
    </message>
</context>
</TS>
