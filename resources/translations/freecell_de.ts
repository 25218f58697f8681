<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About FreeCell Qt</source>
        <translation>Über FreeCell Qt</translation>
    </message>
    <message>
        <source>Version {version}, with the compiled solver</source>
        <translation>Version {version}, mit kompiliertem Löser</translation>
    </message>
    <message>
        <source>Version {version}, with the slower, interpreted solver</source>
        <translation>Version {version}, mit dem langsameren, interpretierten Löser</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL 3; their source is at download.qt.io, and you may replace their libraries.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie nutzt Qt {qt} und PySide6 unter der GNU LGPL 3; deren Quelltext liegt auf download.qt.io, und du darfst ihre Bibliotheken austauschen.</translation>
    </message>
    <message>
        <source>No network, no account, no advertising. Your games stay on this computer.</source>
        <translation>Kein Netz, kein Konto, keine Werbung. Deine Partien bleiben auf diesem Computer.</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>FreeCell Qt cannot open this</source>
        <translation>FreeCell Qt kann das nicht öffnen</translation>
    </message>
    <message>
        <source>FreeCell Qt is already open</source>
        <translation>FreeCell Qt läuft schon</translation>
    </message>
    <message>
        <source>Your game is going on in its other window, which locks {file}.</source>
        <translation>Deine Partie läuft im anderen Fenster, das {file} sperrt.</translation>
    </message>
    <message>
        <source>The details are in {file}

{error}</source>
        <translation>Näheres steht in {file}

{error}</translation>
    </message>
    <message>
        <source>FreeCell Qt could not start</source>
        <translation>FreeCell Qt konnte nicht starten</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Einfach spielen</translation>
    </message>
    <message>
        <source>Welcome! New to FreeCell? The rules take five minutes.</source>
        <translation>Willkommen! Neu bei FreeCell? Die Regeln lernst du in fünf Minuten.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Regeln lernen</translation>
    </message>
    <message>
        <source>Start afresh…</source>
        <translation>Neu anlegen…</translation>
    </message>
    <message>
        <source>Play like Windows</source>
        <translation>Wie in Windows</translation>
    </message>
    <message>
        <source>Your game cannot be saved in {0}. You can play on: saving resumes when it can.</source>
        <translation>Deine Partie lässt sich nicht in {0} speichern. Du kannst weiterspielen: Sobald es geht, wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>Your last game could not be read in full. The file as it was is kept as {0}.</source>
        <translation>Deine letzte Partie war nicht ganz lesbar. Die bisherige Datei bleibt als {0} erhalten.</translation>
    </message>
    <message>
        <source>{0} comes from a newer version of FreeCell Qt, and is left untouched. You can play, but your games will not be saved.</source>
        <translation>{0} stammt von einer neueren Version von FreeCell Qt und bleibt unverändert. Du kannst spielen, aber deine Partien werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your preferences cannot be saved in {0}. They apply until you quit.</source>
        <translation>Deine Einstellungen lassen sich nicht in {0} speichern. Sie gelten bis zum Beenden.</translation>
    </message>
    <message>
        <source>The file of your preferences was damaged, so some are back at their defaults. The damaged file is kept as {0}.</source>
        <translation>Die Datei mit deinen Einstellungen war beschädigt, daher wurden einige zurückgesetzt. Die beschädigte Datei bleibt als {0} erhalten.</translation>
    </message>
    <message>
        <source>{0} comes from a newer version of FreeCell Qt, and is left untouched. Changes to your preferences apply until you quit.</source>
        <translation>{0} stammt von einer neueren Version von FreeCell Qt und bleibt unverändert. Geänderte Einstellungen gelten bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>BusyDialog</name>
    <message>
        <source>Bringing your games up to this version…</source>
        <translation>Deine Partien werden in diese Version übernommen…</translation>
    </message>
    <message>
        <source>Mending the file of your games…</source>
        <translation>Die Datei mit deinen Partien wird repariert…</translation>
    </message>
    <message>
        <source>Adding games…</source>
        <translation>Partien werden hinzugefügt…</translation>
    </message>
    <message>
        <source>Resetting the statistics…</source>
        <translation>Die Statistik wird zurückgesetzt…</translation>
    </message>
</context>
<context>
    <name>CalendarPage</name>
    <message>
        <source>Daily deals</source>
        <translation>Tagesspiele</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Play the deal of {day}</source>
        <translation>Spiel vom {day} starten</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>Heutiges Spiel starten</translation>
    </message>
    <message>
        <source>late</source>
        <translation>nachgeholt</translation>
    </message>
    <message>
        <source>it cannot be won, so your run of days goes on</source>
        <translation>es ist unlösbar, deine Tagesserie läuft also weiter</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Go on from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play a move here to see what it costs.</source>
        <translation>Mach hier einen Zug, um zu sehen, was er kostet.</translation>
    </message>
    <message>
        <source>Stepping through is free. The figures, or a move tried here, count as help.</source>
        <translation>Durchblättern ist frei. Die Zahlen und Probezüge gelten als Hilfe.</translation>
    </message>
    <message>
        <source>Show the figures</source>
        <translation>Zahlen zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Undos cost %n move(s) here</source>
        <translation>
            <numerusform>Rücknahmen kosten hier %n Zug</numerusform>
            <numerusform>Rücknahmen kosten hier %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move that you took back counted, and so did each undo.</source>
        <translation>Jeder zurückgenommene Zug hat gezählt, und jede Rücknahme auch.</translation>
    </message>
    <message>
        <source>Then: {move}.</source>
        <translation>Dann: {move}.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Your try: {move}</source>
        <translation>Dein Versuch: {move}</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Zurückgenommen: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>In %n Zug gewonnen</numerusform>
            <numerusform>In %n Zügen gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game stands here</source>
        <translation>Hier steht deine Partie</translation>
    </message>
    <message>
        <source>The game ended here</source>
        <translation>Hier endete die Partie</translation>
    </message>
    <message>
        <source>It was lost at step {step}.</source>
        <translation>Verloren ging sie in Schritt {step}.</translation>
    </message>
    <message>
        <source>See that move</source>
        <translation>Zu diesem Zug</translation>
    </message>
    <message>
        <source>Move {number} of {length}</source>
        <translation>Zug {number} von {length}</translation>
    </message>
    <message numerus="yes">
        <source>This way saves %n move(s)</source>
        <translation>
            <numerusform>Dieser Weg spart %n Zug</numerusform>
            <numerusform>Dieser Weg spart %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>This way can still win</source>
        <translation>So lässt sich noch gewinnen</translation>
    </message>
    <message numerus="yes">
        <source>This way saves about %n move(s)</source>
        <translation>
            <numerusform>Dieser Weg spart etwa %n Zug</numerusform>
            <numerusform>Dieser Weg spart etwa %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch the rest</source>
        <translation>Rest ansehen</translation>
    </message>
    <message numerus="yes">
        <source>That line wins in %n move(s)</source>
        <translation>
            <numerusform>Dieser Weg gewinnt in %n Zug</numerusform>
            <numerusform>Dieser Weg gewinnt in %n Zügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That way ends here, after %n move(s)</source>
        <translation>
            <numerusform>Dieser Weg endet hier, nach %n Zug</numerusform>
            <numerusform>Dieser Weg endet hier, nach %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The game can no longer be won.</source>
        <translation>Die Partie ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>The solver could not tell whether the game can be won.</source>
        <translation>Der Löser konnte nicht klären, ob die Partie zu gewinnen ist.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Die Partie ist gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>From here the shortest win takes %n move(s).</source>
        <translation>
            <numerusform>Von hier braucht der kürzeste Sieg %n Zug.</numerusform>
            <numerusform>Von hier braucht der kürzeste Sieg %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here a win takes %n move(s), not proven the fewest.</source>
        <translation>
            <numerusform>Von hier genügt %n Zug zum Sieg; ob es kürzer geht, ist offen.</numerusform>
            <numerusform>Von hier genügen %n Züge zum Sieg; ob es kürzer geht, ist offen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest win then takes %n more move(s).</source>
        <translation>
            <numerusform>Der kürzeste Sieg braucht dann noch %n Zug.</numerusform>
            <numerusform>Der kürzeste Sieg braucht dann noch %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A win then takes %n more move(s), not proven the fewest.</source>
        <translation>
            <numerusform>Dann genügt %n weiterer Zug zum Sieg; ob es kürzer geht, ist offen.</numerusform>
            <numerusform>Dann genügen %n weitere Züge zum Sieg; ob es kürzer geht, ist offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch the way out</source>
        <translation>Ausweg ansehen</translation>
    </message>
    <message>
        <source>Watch the shorter way</source>
        <translation>Abkürzung ansehen</translation>
    </message>
    <message numerus="yes">
        <source>Your move leads here too, at best %n move(s) later.</source>
        <translation>
            <numerusform>Auch dein Zug führt hierher, bestenfalls %n Zug später.</numerusform>
            <numerusform>Auch dein Zug führt hierher, bestenfalls %n Züge später.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your game came here too, %n move(s) later.</source>
        <translation>
            <numerusform>Auch deine Partie kam hierher, %n Zug später.</numerusform>
            <numerusform>Auch deine Partie kam hierher, %n Züge später.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here it wins in %n more move(s).</source>
        <translation>
            <numerusform>Von hier ist es noch %n Zug bis zum Sieg.</numerusform>
            <numerusform>Von hier sind es noch %n Züge bis zum Sieg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch the best line</source>
        <translation>Besten Weg ansehen</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>Par ansehen</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation>{suit}-Ass</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation>{suit}-Bube</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation>{suit}-Dame</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation>{suit}-König</translation>
    </message>
    <message>
        <source>{number} of {suit}</source>
        <translation>{suit}-{number}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>an ace</comment>
        <translation>{card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>a jack</comment>
        <translation>{card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>a queen</comment>
        <translation>{card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>any other card</comment>
        <translation>{card}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} und {last}</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Position in the game</source>
        <translation>Stelle in der Partie</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>par {count}</source>
        <translation>Par {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChooseReadingDialog</name>
    <message>
        <source>Which board?</source>
        <translation>Welche Stellung?</translation>
    </message>
    <message>
        <source>Each line is a column</source>
        <translation>Jede Zeile ist eine Spalte</translation>
    </message>
    <message>
        <source>Each line is a row</source>
        <translation>Jede Zeile ist eine Querreihe</translation>
    </message>
    <message>
        <source>The cells come last</source>
        <translation>Die Zellen stehen am Ende</translation>
    </message>
    <message>
        <source>The cells are top left</source>
        <translation>Die Zellen stehen oben links</translation>
    </message>
    <message>
        <source>The cells are top right</source>
        <translation>Die Zellen stehen oben rechts</translation>
    </message>
    <message>
        <source>This text can be read in several ways. Which is your board?</source>
        <translation>Dieser Text lässt sich verschieden lesen. Welche Stellung ist deine?</translation>
    </message>
    <message>
        <source>If neither is, a web page may have closed the gaps in its rows. Write -- in each gap, and open the text again.</source>
        <translation>Passt keine, hat vielleicht eine Webseite die Lücken in den Reihen geschlossen. Schreib -- in jede Lücke und öffne den Text noch einmal.</translation>
    </message>
</context>
<context>
    <name>ChooseScreen</name>
    <message>
        <source>Back to my game</source>
        <translation>Zu meiner Partie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Anfangen</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) from your games</source>
        <translation>
            <numerusform>%n Aufgabe aus deinen Partien</numerusform>
            <numerusform>%n Aufgaben aus deinen Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>endings, level {level}</source>
        <translation>Endspiele, Stufe {level}</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
</context>
<context>
    <name>ClothChoice</name>
    <message>
        <source>Your own colour</source>
        <translation>Eigene Farbe</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
</context>
<context>
    <name>ClothMixer</name>
    <message>
        <source>Your own colour</source>
        <translation>Eigene Farbe</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Richness</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Farbcode</translation>
    </message>
    <message>
        <source>Use this colour</source>
        <translation>Farbe übernehmen</translation>
    </message>
</context>
<context>
    <name>CoachCommands</name>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Ask again to play it.</source>
        <translation>Frag noch einmal, dann wird der Zug gespielt.</translation>
    </message>
    <message>
        <source>Yes: you can still win.</source>
        <translation>Ja, du kannst noch gewinnen.</translation>
    </message>
    <message>
        <source>Not known: this position is too much for the solver’s memory.</source>
        <translation>Unklar: Für diese Stellung reicht der Speicher des Lösers nicht.</translation>
    </message>
    <message>
        <source>This position cannot be won.</source>
        <translation>Diese Stellung ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Diese Partie war nie zu gewinnen.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no record.</source>
        <translation>Ein Sieg mit Hilfe zählt, bringt aber keinen Rekord.</translation>
    </message>
    <message numerus="yes">
        <source>Rewound %n step(s): from here you can win.</source>
        <translation>
            <numerusform>%n Schritt zurückgespult: Von hier kannst du gewinnen.</numerusform>
            <numerusform>%n Schritte zurückgespult: Von hier kannst du gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}: this lost the game.</source>
        <translation>{move}: Damit war die Partie verloren.</translation>
    </message>
    <message>
        <source>There is nothing to rewind: you can still win.</source>
        <translation>Zurückspulen ist nicht nötig: Du kannst noch gewinnen.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Files and &amp;backups</source>
        <translation>&amp;Dateien und Sicherungen</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswahl…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste a board or a game</source>
        <translation>Stellung oder Partie &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>Stellung &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the &amp;game</source>
        <translation>&amp;Partie kopieren</translation>
    </message>
    <message>
        <source>Save the &amp;board…</source>
        <translation>&amp;Stellung speichern…</translation>
    </message>
    <message>
        <source>&amp;Save the game…</source>
        <translation>Pa&amp;rtie speichern…</translation>
    </message>
    <message>
        <source>Back &amp;up my games…</source>
        <translation>&amp;Meine Partien sichern…</translation>
    </message>
    <message>
        <source>&amp;Add games from a file…</source>
        <translation>Partien aus Datei &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Choose a game…</source>
        <translation>Spiel &amp;auswählen…</translation>
    </message>
    <message>
        <source>Choose a deal by number</source>
        <translation>Spiel nach Nummer wählen</translation>
    </message>
    <message>
        <source>Next deal by number</source>
        <translation>Spiel mit der nächsten Nummer</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>V&amp;on vorn</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistik…</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Send cards &amp;home</source>
        <translation>&amp;Karten ablegen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translation>Kann ich noch &amp;gewinnen?</translation>
    </message>
    <message>
        <source>Re&amp;wind to where I could win</source>
        <translation>Zur letzten Gewinnstellung &amp;zurückspulen</translation>
    </message>
    <message>
        <source>&amp;Learn FreeCell</source>
        <translation>FreeCell &amp;lernen</translation>
    </message>
    <message>
        <source>&amp;Study this game</source>
        <translation>Partie &amp;analysieren</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>Ü&amp;ben</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>Spiel&amp;anleitung</translation>
    </message>
    <message>
        <source>&amp;About FreeCell Qt</source>
        <translation>Über &amp;FreeCell Qt</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>done</source>
        <translation>geschafft</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} von {count}</translation>
    </message>
</context>
<context>
    <name>CorrectTextDialog</name>
    <message>
        <source>Correct the text</source>
        <translation>Text korrigieren</translation>
    </message>
    <message>
        <source>Board or game record</source>
        <translation>Stellung oder Partie</translation>
    </message>
    <message>
        <source>Your game is untouched. You can correct the text here.</source>
        <translation>Deine Partie bleibt unverändert. Hier kannst du den Text korrigieren.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>{card} covered no lower card of its own suit. Keep your moves for the cards that do.</source>
        <translation>{card} lag über keiner niedrigeren Karte mit demselben Symbol. Spar deine Züge für die Karten, die das tun.</translation>
    </message>
    <message>
        <source>{card} now covers a lower card of its own suit, so it must move again.</source>
        <translation>{card} liegt jetzt über einer niedrigeren Karte mit demselben Symbol und muss deshalb noch einmal weg.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>Winning in few moves</source>
        <translation>In wenigen Zügen gewinnen</translation>
    </message>
    <message>
        <source>All {count} lessons done</source>
        <translation>Alle {count} Lektionen geschafft</translation>
    </message>
    <message>
        <source>{count} short lessons, from the rules on</source>
        <translation>{count} kurze Lektionen, zuerst die Regeln</translation>
    </message>
    <message>
        <source>{done} of {count} lessons · next: {title}</source>
        <translation>{done} von {count} Lektionen · weiter mit: {title}</translation>
    </message>
</context>
<context>
    <name>DailyBox</name>
    <message>
        <source>Calendar ›</source>
        <translation>Kalender ›</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Finish today’s</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>DailyCommand</name>
    <message>
        <source>Your other game waits.</source>
        <translation>Deine andere Partie wartet.</translation>
    </message>
    <message>
        <source>This daily deal cannot be won under your rules: the solver has proved it. The day is excused, and your run of days goes on.</source>
        <translation>Dieses Tagesspiel ist nach deinen Regeln unlösbar, das hat der Löser bewiesen. Der Tag zählt nicht, und deine Tagesserie läuft weiter.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Zu meiner Partie</translation>
    </message>
</context>
<context>
    <name>DealCommands</name>
    <message>
        <source>Restart this game?</source>
        <translation>Von vorn anfangen?</translation>
    </message>
    <message>
        <source>The move count and the clock go back to zero. This cannot be undone.</source>
        <translation>Zugzahl und Uhr gehen auf null zurück. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>This board needs more free cells, so it has all four.</source>
        <translation>Diese Stellung braucht mehr Freizellen und bekommt deshalb alle vier.</translation>
    </message>
    <message>
        <source>Your other game waits.</source>
        <translation>Deine andere Partie wartet.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Zu meiner Partie</translation>
    </message>
    <message>
        <source>Try one of the easiest</source>
        <translation>Ein ganz leichtes</translation>
    </message>
    <message>
        <source>Would you like an easier deal?</source>
        <translation>Möchtest du ein leichteres Spiel?</translation>
    </message>
    <message>
        <source>Looking for such a deal…</source>
        <translation>Ein passendes Spiel wird gesucht…</translation>
    </message>
    <message>
        <source>You will not be able to go on with it.</source>
        <translation>Du kannst sie danach nicht mehr fortsetzen.</translation>
    </message>
    <message>
        <source>You have won this deal before, so it will not count as lost.</source>
        <translation>Du hast dieses Spiel schon gewonnen, daher zählt die Partie nicht als verloren.</translation>
    </message>
    <message>
        <source>It will count as lost.</source>
        <translation>Sie zählt dann als verloren.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>DeckChoice</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Another deck…</source>
        <translation>Anderes Blatt…</translation>
    </message>
    <message>
        <source>The deck stays as it was</source>
        <translation>Das Kartenblatt bleibt, wie es war</translation>
    </message>
</context>
<context>
    <name>DeckGallery</name>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>SVG decks (*.svg *.svgz)</source>
        <translation>SVG-Kartenblätter (*.svg *.svgz)</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <translation>Kartenblatt wählen</translation>
    </message>
    <message>
        <source>it takes too much work to draw</source>
        <translation>Es ist zu aufwendig zu zeichnen</translation>
    </message>
    <message numerus="yes">
        <source>it lacks %n card(s), such as {card}</source>
        <translation>
            <numerusform>Es fehlt %n Karte, nämlich {card}</numerusform>
            <numerusform>Es fehlen %n Karten, etwa {card}</numerusform>
        </translation>
    </message>
    <message>
        <source>it is larger than {megabytes} MB</source>
        <translation>Es ist größer als {megabytes} MB</translation>
    </message>
    <message>
        <source>The deck {name} cannot be used: {cause}.</source>
        <translation>Das Kartenblatt {name} lässt sich nicht verwenden: {cause}.</translation>
    </message>
    <message>
        <source>the file is broken</source>
        <translation>Die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>it is not a valid SVG file</source>
        <translation>Es ist keine gültige SVG-Datei</translation>
    </message>
    <message>
        <source>the game stopped while drawing it last time</source>
        <translation>Beim letzten Zeichnen ist das Programm abgestürzt</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <translation>Stufe „{level}“ spielen</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>Experte</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>You can play on. The details are in {file}

{error}</source>
        <translation>Du kannst weiterspielen. Näheres steht in {file}

{error}</translation>
    </message>
    <message>
        <source>Something went wrong in FreeCell Qt</source>
        <translation>In FreeCell Qt ist etwas schiefgegangen</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Get past the losing move</source>
        <translation>Vermeide den Verlustzug</translation>
    </message>
    <message>
        <source>Win from here</source>
        <translation>Gewinne von hier aus</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in %n move(s)</source>
        <translation>
            <numerusform>Gewinne von hier in %n Zug</numerusform>
            <numerusform>Gewinne von hier in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the shorter way</source>
        <translation>Finde die Abkürzung</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Dein Ziel</translation>
    </message>
    <message>
        <source>Your move {move} lost here. Do this, and keep the game winnable:</source>
        <translation>Mit {move} hast du hier verloren. Erreiche dies, ohne den Sieg zu verspielen:</translation>
    </message>
    <message>
        <source>Here {move} would lose. Do this, and keep the game winnable:</source>
        <translation>Hier würde {move} verlieren. Erreiche dies, ohne den Sieg zu verspielen:</translation>
    </message>
    <message numerus="yes">
        <source>In your game it took %n move(s).</source>
        <translation>
            <numerusform>In deiner Partie war es %n Zug.</numerusform>
            <numerusform>In deiner Partie waren es %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do this, and keep the game winnable:</source>
        <translation>Erreiche dies, ohne den Sieg zu verspielen:</translation>
    </message>
    <message>
        <source>{card} on {other}</source>
        <translation>{card} auf {other}</translation>
    </message>
    <message>
        <source>{card} home</source>
        <translation>{card} abgelegt</translation>
    </message>
    <message>
        <source>{card} in a free cell</source>
        <translation>{card} in einer Freizelle</translation>
    </message>
    <message>
        <source>No move to spare: each one must send a card home.</source>
        <translation>Kein Zug übrig: Jeder muss eine Karte ablegen.</translation>
    </message>
    <message>
        <source>That is not the way to this goal, but it is as short so far.</source>
        <translation>Das führt nicht zu diesem Ziel, ist bisher aber genauso kurz.</translation>
    </message>
    <message>
        <source>Play on: {move} is not safe yet. Make more room, or move that card.</source>
        <translation>Spiel weiter: {move} ist noch nicht sicher. Schaff mehr Platz oder bewege diese Karte.</translation>
    </message>
    <message>
        <source>The solver could not judge that move. Play on.</source>
        <translation>Der Löser konnte diesen Zug nicht beurteilen. Spiel weiter.</translation>
    </message>
    <message>
        <source>{move} is not part of this</source>
        <translation>{move} gehört nicht dazu</translation>
    </message>
    <message>
        <source>{move} loses the game</source>
        <translation>{move} verliert die Partie</translation>
    </message>
    <message numerus="yes">
        <source>Bring the cards to these places, in %n move(s) fewer than in your game:</source>
        <translation>
            <numerusform>Erreiche dies mit %n Zug weniger als in deiner Partie:</numerusform>
            <numerusform>Erreiche dies mit %n Zügen weniger als in deiner Partie:</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} heads a column</source>
        <translation>{card} am Anfang einer Spalte</translation>
    </message>
    <message numerus="yes">
        <source>Besides sending cards home, you may make %n move(s).</source>
        <translation>
            <numerusform>Du hast noch %n Zug. Ablegen zählt nicht mit.</numerusform>
            <numerusform>Du hast noch %n Züge. Ablegen zählt nicht mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} comes too soon</source>
        <translation>{move} kommt zu früh</translation>
    </message>
    <message>
        <source>{move} is not the way</source>
        <translation>{move} führt nicht zum Ziel</translation>
    </message>
    <message>
        <source>The goal would take another move, and you have none to spare.</source>
        <translation>Für das Ziel wäre noch ein Zug nötig, und du hast keinen mehr übrig.</translation>
    </message>
    <message>
        <source>The goal leaves {card} where it was. Take the move back: it is no miss.</source>
        <translation>Für das Ziel bleibt {card} liegen. Nimm den Zug zurück: Er zählt nicht als Fehler.</translation>
    </message>
    <message>
        <source>You had too few moves to spare for it.</source>
        <translation>Dafür hattest du zu wenige Züge übrig.</translation>
    </message>
    <message>
        <source>{card} now lies over {other}, which has to leave.</source>
        <translation>{card} liegt jetzt über {other}, und diese Karte muss noch weg.</translation>
    </message>
    <message>
        <source>{card} is needed first, as a place for {other}.</source>
        <translation>{card} wird vorher noch als Platz für {other} gebraucht.</translation>
    </message>
    <message>
        <source>{card} took your last free cell, and what is left needs too many moves.</source>
        <translation>{card} belegt deine letzte Freizelle, und der Rest braucht zu viele Züge.</translation>
    </message>
    <message>
        <source>{card} took your last empty column, and what is left needs too many moves.</source>
        <translation>{card} belegt deine letzte leere Spalte, und der Rest braucht zu viele Züge.</translation>
    </message>
    <message numerus="yes">
        <source>Every way on from here needs more than your %n move(s) to spare.</source>
        <translation>
            <numerusform>Du hast %n Zug übrig, und jeder Weg von hier braucht mehr.</numerusform>
            <numerusform>Du hast %n Züge übrig, und jeder Weg von hier braucht mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} will have to move again.</source>
        <translation>{card} muss noch einmal weg.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} must still get off a lower card of the same suit.</source>
        <translation>
            <numerusform>{cards} muss noch eine niedrigere Karte mit demselben Symbol freigeben.</numerusform>
            <numerusform>{cards} müssen noch je eine niedrigere Karte mit demselben Symbol freigeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} must still move.</source>
        <translation>
            <numerusform>{cards} muss noch bewegt werden.</numerusform>
            <numerusform>{cards} müssen noch bewegt werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have only %n move(s) to spare.</source>
        <translation>
            <numerusform>Du hast nur %n Zug übrig.</numerusform>
            <numerusform>Du hast nur %n Züge übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no move to spare.</source>
        <translation>Du hast keinen Zug übrig.</translation>
    </message>
    <message>
        <source>It leaves no free cell and no empty column.</source>
        <translation>Danach ist keine Freizelle und keine Spalte mehr leer.</translation>
    </message>
    <message>
        <source>Every way on from here gets stuck.</source>
        <translation>Von hier führt jeder Weg in eine Sackgasse.</translation>
    </message>
    <message>
        <source>You cleared the same cards in another way, which is proven to be as short.</source>
        <translation>Du hast dieselben Karten auf einem anderen Weg abgeräumt, der nachweislich genauso kurz ist.</translation>
    </message>
    <message numerus="yes">
        <source>Your way is %n move(s) shorter.</source>
        <translation>
            <numerusform>So sparst du %n Zug.</numerusform>
            <numerusform>So sparst du %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <translation>
            <numerusform>Du hast in %n Zug gewonnen.</numerusform>
            <numerusform>Du hast in %n Zügen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only send cards home.</source>
        <translation>Leg einfach nur Karten ab.</translation>
    </message>
    <message>
        <source>The goal is met, and the game can still be won.</source>
        <translation>Das Ziel ist erreicht, und die Partie ist noch zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>The trap was {move}, which costs %n move(s).</source>
        <translation>
            <numerusform>Die Falle war {move}: Das kostet %n Zug.</numerusform>
            <numerusform>Die Falle war {move}: Das kostet %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trap was {move}, which loses.</source>
        <translation>Die Falle war {move}: Das verliert.</translation>
    </message>
    <message>
        <source>The coach says of that move: “{reason}”</source>
        <translation>Zu diesem Zug sagt der Coach: „{reason}“</translation>
    </message>
    <message numerus="yes">
        <source>{cards} had to get off a lower card of the same suit.</source>
        <translation>
            <numerusform>{cards} musste eine niedrigere Karte mit demselben Symbol freigeben.</numerusform>
            <numerusform>{cards} mussten je eine niedrigere Karte mit demselben Symbol freigeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other move was needed.</source>
        <translation>Mehr war nicht nötig.</translation>
    </message>
    <message>
        <source>The goal is met.</source>
        <translation>Das Ziel ist erreicht.</translation>
    </message>
</context>
<context>
    <name>ExerciseCard</name>
    <message>
        <source>The exercise</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>You have played on since that move.</source>
        <translation>Seit diesem Zug hast du weitergespielt.</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Dein Zug wird geprüft…</translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message>
        <source>Your first win outside the lessons!</source>
        <translation>Dein erster Sieg außerhalb der Lektionen!</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>Dein erster Sieg!</translation>
    </message>
    <message>
        <source>Your first {level} win!</source>
        <translation>Dein erster Sieg auf Stufe „{level}“!</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n Sieg hintereinander</numerusform>
            <numerusform>%n Siege hintereinander</numerusform>
        </translation>
    </message>
    <message>
        <source>{streak}: your best streak</source>
        <translation>{streak}: deine längste Serie</translation>
    </message>
    <message>
        <source>Your fewest moves and best time yet</source>
        <translation>So wenige Züge und so schnell wie noch nie</translation>
    </message>
    <message>
        <source>Your fewest moves yet</source>
        <translation>So wenige Züge wie noch nie</translation>
    </message>
    <message>
        <source>Your best time yet</source>
        <translation>Deine neue Bestzeit</translation>
    </message>
    <message numerus="yes">
        <source>The daily deal, %n day(s) in a row</source>
        <translation>
            <numerusform>Das Tagesspiel, %n Tag hintereinander</numerusform>
            <numerusform>Das Tagesspiel, %n Tage hintereinander</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{file} could not be saved: {cause}</source>
        <translation>{file} konnte nicht gespeichert werden: {cause}</translation>
    </message>
</context>
<context>
    <name>FinishButton</name>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Every card can now go home.</source>
        <translation>Jetzt lassen sich alle Karten ablegen.</translation>
    </message>
</context>
<context>
    <name>FrontPage</name>
    <message>
        <source>Choose a game</source>
        <translation>Spiel auswählen</translation>
    </message>
    <message>
        <source>Whatever comes</source>
        <translation>Wie es kommt</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch kein Sieg</translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStudy</name>
    <message>
        <source>Back to the study</source>
        <translation>Zur Analyse</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Looking for savings…</source>
        <translation>Abkürzungen werden gesucht…</translation>
    </message>
    <message>
        <source>No short stretch was found that fewer moves would do.</source>
        <translation>Es fand sich kein kurzer Abschnitt, der mit weniger Zügen ginge.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>1</source>
        <comment>the first of a month</comment>
        <translation>1</translation>
    </message>
    <message>
        <source>{day} {month}</source>
        <translation>{day}. {month}</translation>
    </message>
    <message>
        <source>Daily deal of {day} ({number})</source>
        <translation>Tagesspiel vom {day} ({number})</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Eigene Stellung</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Erste Partie</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag hintereinander</numerusform>
            <numerusform>%n Tage hintereinander</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Mit Hilfe gewonnen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Daily, {day} (late)</source>
        <translation>Tagesspiel, {day} (nachgeholt)</translation>
    </message>
    <message>
        <source>Daily, {day}</source>
        <translation>Tagesspiel, {day}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n Karte abgelegt</numerusform>
            <numerusform>%n Karten abgelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>par</source>
        <translation>Par</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Every game is listed here from its first move.</source>
        <translation>Hier steht jede Partie, vom ersten Zug an.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>CSV with boards, for programs (*.csv)</source>
        <translation>CSV mit Stellungen, für Programme (*.csv)</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet (*.csv)</source>
        <translation>CSV für die Tabellenkalkulation (*.csv)</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Partien exportieren</translation>
    </message>
    <message>
        <source>Reset the statistics?</source>
        <translation>Statistik zurücksetzen?</translation>
    </message>
    <message>
        <source>Every finished game is forgotten, under all rules. A backup is kept.</source>
        <translation>Alle beendeten Partien werden gelöscht, gleich nach welchen Regeln. Eine Sicherung bleibt erhalten.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Keep my games</source>
        <translation>Partien behalten</translation>
    </message>
</context>
<context>
    <name>GamesTable</name>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Over par</source>
        <translation>Über Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>GeneralPage</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Töne abspielen</translation>
    </message>
    <message>
        <source>New deals</source>
        <translation>Neue Spiele</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>Nur lösbare Spiele geben</translation>
    </message>
    <message>
        <source>A deal that you choose by its number is never refused.</source>
        <translation>Ein Spiel, das du nach Nummer wählst, bekommst du immer.</translation>
    </message>
    <message>
        <source>Ask before leaving or restarting a game</source>
        <translation>Nachfragen, bevor ich aufgebe oder von vorn anfange</translation>
    </message>
    <message>
        <source>Warn me</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>At every move</source>
        <translation>Bei jedem Zug</translation>
    </message>
    <message>
        <source>The tutor stops you when a move loses the game. At every move, the status line says whether you can still win. A game in which either spoke sets no record.</source>
        <translation>Der Tutor warnt dich, wenn ein Zug den Sieg kostet. „Bei jedem Zug“ zeigt in der Statuszeile, ob du noch gewinnen kannst. Eine Partie mit solcher Hilfe bringt keinen Rekord.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
</context>
<context>
    <name>HelpPanel</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Free cell</source>
        <translation>Freizelle</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Cards that you can never need again go home by themselves.</source>
        <translation>Karten, die du sicher nicht mehr brauchst, werden von selbst abgelegt.</translation>
    </message>
    <message>
        <source>Low cards go home by themselves, as in Windows.</source>
        <translation>Niedrige Karten werden von selbst abgelegt, wie in Windows.</translation>
    </message>
    <message>
        <source>As soon as every card can go home, a Finish button appears.</source>
        <translation>Sobald sich alle Karten ablegen lassen, erscheint der Knopf „Abschließen“.</translation>
    </message>
    <message>
        <source>As soon as every card can go home, the game finishes by itself.</source>
        <translation>Sobald sich alle Karten ablegen lassen, geht die Partie von selbst zu Ende.</translation>
    </message>
    <message>
        <source>Each suit goes up from ace to king, on its foundation at the top right. You may take a card back.</source>
        <translation>Oben rechts hat jede der vier Farben ihren Stapel, vom Ass bis zum König. Du darfst Karten von dort zurückholen.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>A card goes on the next higher one, red on black or black on red. An empty column takes any card.</source>
        <translation>Eine Karte passt auf die nächsthöhere, Rot auf Schwarz oder Schwarz auf Rot. In eine leere Spalte darf jede Karte.</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Freizellen</translation>
    </message>
    <message numerus="yes">
        <source>A free cell holds any one card. You have %n of them.</source>
        <translation>
            <numerusform>In eine Freizelle passt eine beliebige Karte. Du hast %n Freizelle.</numerusform>
            <numerusform>In jede Freizelle passt eine beliebige Karte. Du hast %n davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is played without free cells.</source>
        <translation>Diese Partie wird ohne Freizellen gespielt.</translation>
    </message>
    <message>
        <source>Bring all 52 cards home. Only uncovered cards can move.</source>
        <translation>Bring alle 52 Karten auf die Ablage. Bewegen kannst du nur Karten, die frei liegen.</translation>
    </message>
    <message>
        <source>Your game is saved at every move.</source>
        <translation>Deine Partie wird nach jedem Zug gespeichert.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>empty column</source>
        <translation>leere Spalte</translation>
    </message>
    <message>
        <source>empty cell</source>
        <translation>leere Zelle</translation>
    </message>
    <message>
        <source>You may move one card, plus one for each empty free cell, plus one for each empty column.</source>
        <translation>Du darfst eine Karte bewegen, dazu je eine für jede leere Freizelle und jede leere Spalte.</translation>
    </message>
    <message>
        <source>Preferences also has the run limit “Like Windows”, where an empty column doubles it.</source>
        <translation>In den Einstellungen gibt es auch die Regel „Wie in Windows“, bei der eine leere Spalte die Zahl verdoppelt.</translation>
    </message>
    <message>
        <source>You may move one card, plus one for each empty free cell. Each empty column doubles that.</source>
        <translation>Du darfst eine Karte bewegen, dazu eine für jede leere Freizelle. Jede leere Spalte verdoppelt die Zahl.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) can move</source>
        <translation>
            <numerusform>%n Karte auf einmal</numerusform>
            <numerusform>%n Karten auf einmal</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards that go down by one, red and black in turn, are a run. It moves as one.</source>
        <translation>Karten, die lückenlos absteigen, abwechselnd rot und schwarz, bilden eine Folge. Sie lässt sich als Ganzes bewegen.</translation>
    </message>
    <message>
        <source>The column where the run lands does not count as empty.</source>
        <translation>Die Spalte, in der die Folge landet, zählt nicht als leer.</translation>
    </message>
    <message>
        <source>The status line says how many cards you can move at once.</source>
        <translation>Die Statuszeile zeigt, wie viele Karten du auf einmal bewegen kannst.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Click a card, and then where it should go. Or drag it there.</source>
        <translation>Klicke auf eine Karte und dann auf ihr Ziel. Oder zieh sie dorthin.</translation>
    </message>
    <message>
        <source>A click plays a card to its best place. Drag it to choose the place.</source>
        <translation>Ein Klick legt eine Karte an ihren besten Platz. Zieh sie, um den Platz selbst zu wählen.</translation>
    </message>
    <message>
        <source>Sends a card home.</source>
        <translation>Legt eine Karte auf die Ablage.</translation>
    </message>
    <message>
        <source>Sends a card home, or else to a free cell.</source>
        <translation>Legt eine Karte auf die Ablage, sonst in eine Freizelle.</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Klicken oder ziehen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Plays a card to its best place, or shows a covered card whole. On the bare table it sends cards home.</source>
        <translation>Legt eine Karte an ihren besten Platz oder zeigt eine verdeckte Karte ganz. Ein Rechtsklick auf den freien Tisch legt Karten ab.</translation>
    </message>
    <message>
        <source>Point at a home pile</source>
        <translation>Auf die Ablage zeigen</translation>
    </message>
    <message>
        <source>The card that it needs next lights up.</source>
        <translation>Die Karte, die dort als Nächstes gebraucht wird, leuchtet auf.</translation>
    </message>
    <message>
        <source>Pick from that column or free cell, then drop on it.</source>
        <translation>Von dieser Spalte oder Freizelle aufnehmen oder dorthin legen.</translation>
    </message>
    <message>
        <source>Send the picked card home.</source>
        <translation>Die aufgenommene Karte ablegen.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the cursor over the piles, and up a run.</source>
        <translation>Einen Stapel wählen oder mehr Karten einer Folge markieren.</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Leertaste, Eingabe</translation>
    </message>
    <message>
        <source>Pick up, then drop.</source>
        <translation>Aufnehmen, dann hinlegen.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Pfeil nach unten</translation>
    </message>
    <message>
        <source>Before a drop on an empty column, leave one more card behind.</source>
        <translation>Vor dem Zug in eine leere Spalte eine Karte mehr liegen lassen.</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put the picked cards back.</source>
        <translation>Die aufgenommenen Karten zurücklegen.</translation>
    </message>
    <message>
        <source>First the card</source>
        <translation>Erst die Karte</translation>
    </message>
    <message>
        <source>then its place</source>
        <translation>dann ihr Ziel</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>52 cards home</source>
        <translation>52-mal ablegen</translation>
    </message>
    <message>
        <source>your other moves</source>
        <translation>alle anderen Züge</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Each card or whole run that moves counts as one, also when it goes home by itself. So a win takes at least 52.</source>
        <translation>Jede bewegte Karte oder ganze Folge zählt als ein Zug, auch wenn eine Karte von selbst abgelegt wird. Ein Sieg braucht also mindestens 52 Züge.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Each undo counts as a move too. Restart puts the count back to zero.</source>
        <translation>Auch jede Rücknahme zählt als Zug. „Von vorn“ setzt die Zugzahl auf null.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>The shortest win that is known for the deal. With a ✓, it is proven that none is shorter.</source>
        <translation>Die Zugzahl des kürzesten bekannten Siegs in diesem Spiel. Ein ✓ heißt: Kürzer geht es nachweislich nicht.</translation>
    </message>
    <message>
        <source>To spare</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>The moves that you can still make, besides sending cards home, and not go over par.</source>
        <translation>So viele Züge kannst du neben dem Ablegen noch machen, ohne über Par zu kommen.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>In the study, one move of yours with the cards that followed it home by themselves.</source>
        <translation>In der Analyse einer deiner Züge, samt den Karten, die danach von selbst abgelegt wurden.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>A hint frees the ace</source>
        <translation>Ein Tipp legt das Ass frei</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Shows a move of a winning line. Ask again to play it.</source>
        <translation>Zeigt einen Zug auf dem Weg zum Sieg. Frag noch einmal, dann wird der Zug gespielt.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Goes back to the last position that could be won.</source>
        <translation>Geht zur letzten Stellung zurück, die noch zu gewinnen war.</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>Stops you when a move loses the game. Preferences turns it on and off.</source>
        <translation>Warnt dich, wenn ein Zug den Sieg kostet. Du schaltest ihn in den Einstellungen ein und aus.</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no record.</source>
        <translation>Ein Sieg mit Hilfe zählt, bringt aber keinen Rekord.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Short lessons, from the rules to winning in few moves.</source>
        <translation>Kurze Lektionen, von den Regeln bis zum Sieg in wenigen Zügen.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Shows the move that lost a game, or where fewer moves would have done. In a game under way, its figures count as help.</source>
        <translation>Zeigt, mit welchem Zug eine Partie verloren ging oder wo weniger Züge gereicht hätten. In einer laufenden Partie gelten ihre Zahlen als Hilfe.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Exercises from your own games, and endings to win.</source>
        <translation>Aufgaben aus deinen eigenen Partien und Endspiele zum Lösen.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>{move}: it digs towards {card}, for later.</source>
        <translation>{move}: Das hilft, {card} später freizulegen.</translation>
    </message>
    <message>
        <source>{move}: it makes a place for {card}.</source>
        <translation>{move}: Das schafft einen Platz für {card}.</translation>
    </message>
    <message>
        <source>{move}: it empties a column for {card}.</source>
        <translation>{move}: Das leert eine Spalte für {card}.</translation>
    </message>
    <message>
        <source>{move}: it empties a free cell for {card}.</source>
        <translation>{move}: Das leert eine Freizelle für {card}.</translation>
    </message>
    <message>
        <source>{move}: it makes room to move {card} and its run.</source>
        <translation>{move}: Das schafft Platz, um {card} samt Folge zu bewegen.</translation>
    </message>
    <message>
        <source>{move}: it prepares the next moves.</source>
        <translation>{move}: Das bereitet die nächsten Züge vor.</translation>
    </message>
    <message>
        <source>That clears the way to {goal}.</source>
        <translation>Damit ist der Weg zu {goal} frei.</translation>
    </message>
    <message>
        <source>The plan: to reach {goal}, move {in_the_way}.</source>
        <translation>Der Plan: {in_the_way} wegräumen, um an {goal} zu kommen.</translation>
    </message>
    <message>
        <source>Send home {cards}.</source>
        <translation>Leg {cards} ab.</translation>
    </message>
    <message numerus="yes">
        <source>Send %n card(s) home, starting with {card}.</source>
        <translation>
            <numerusform>Leg %n Karte ab, zuerst {card}.</numerusform>
            <numerusform>Leg %n Karten ab, zuerst {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Damit gewinnst du.</translation>
    </message>
    <message numerus="yes">
        <source>That is safe: no other card will need it/them.</source>
        <translation>
            <numerusform>Das ist sicher: Keine andere Karte braucht sie noch.</numerusform>
            <numerusform>Das ist sicher: Keine andere Karte braucht sie noch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is safe here: it/they will not be needed again.</source>
        <translation>
            <numerusform>Das ist hier sicher: Die Karte wird nicht mehr gebraucht.</numerusform>
            <numerusform>Das ist hier sicher: Die Karten werden nicht mehr gebraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is only parked there, and will come back.</source>
        <translation>Die Karte wird dort nur geparkt und kommt wieder zurück.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Your games cannot be read.</source>
        <translation>Deine Partien lassen sich nicht lesen.</translation>
    </message>
</context>
<context>
    <name>Ideas</name>
    <message>
        <source>Move a card once</source>
        <translation>Karten nur einmal bewegen</translation>
    </message>
    <message>
        <source>Leave a card where it is</source>
        <translation>Karten liegen lassen</translation>
    </message>
    <message>
        <source>Move a run whole</source>
        <translation>Folgen am Stück bewegen</translation>
    </message>
    <message>
        <source>Keep room to move</source>
        <translation>Platz frei halten</translation>
    </message>
    <message>
        <source>Keep a card to build on</source>
        <translation>Karten zum Anlegen behalten</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Einen Ausweg offen halten</translation>
    </message>
    <message>
        <source>Find a better order</source>
        <translation>Die Reihenfolge verbessern</translation>
    </message>
    <message>
        <source>Finish without tidying</source>
        <translation>Abschließen statt aufräumen</translation>
    </message>
    <message numerus="yes">
        <source>%n other card(s)</source>
        <translation>
            <numerusform>%n weitere Karte</numerusform>
            <numerusform>%n weitere Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other cards then take %n more move(s).</source>
        <translation>
            <numerusform>Andere Karten brauchen dafür %n Zug mehr.</numerusform>
            <numerusform>Andere Karten brauchen dafür %n Züge mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} did not have to move: it can wait for {card}, and follow it home.</source>
        <translation>{cards} musste nicht weg: Die Karte kann auf {card} warten und danach auf die Ablage.</translation>
    </message>
    <message>
        <source>In your game you moved {cards} aside more than once, and one move is enough: {place}.</source>
        <translation>In deiner Partie hast du {cards} mehrmals umgelegt, dabei genügt ein Zug: {place}.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you sent {cards} home, only to take it/them back.</source>
        <translation>
            <numerusform>In deiner Partie hast du {cards} abgelegt und dann doch zurückgeholt.</numerusform>
            <numerusform>In deiner Partie hast du {cards} abgelegt und dann doch zurückgeholt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you had room to move {card} and its run of %n card(s) at once.</source>
        <translation>
            <numerusform>In deiner Partie hattest du Platz, die Folge ab {card} (%n Karte) am Stück zu bewegen.</numerusform>
            <numerusform>In deiner Partie hattest du Platz, die Folge ab {card} (%n Karten) am Stück zu bewegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you spent %n move(s) on {cards}, where {better} will do.</source>
        <translation>
            <numerusform>In deiner Partie hast du %n Zug für {cards} gebraucht, es geht aber mit {better}.</numerusform>
            <numerusform>In deiner Partie hast du %n Züge für {cards} gebraucht, es geht aber mit {better}.</numerusform>
        </translation>
    </message>
    <message>
        <source>In your game you sent {holder} home early: left in play, it gives {card} a place.</source>
        <translation>In deiner Partie hast du {holder} zu früh abgelegt: Im Spiel bietet die Karte einen Platz für {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} did not have to move: it/they end where it/they began.</source>
        <translation>
            <numerusform>{cards} musste nicht weg: Die Karte liegt am Ende, wo sie war.</numerusform>
            <numerusform>{cards} mussten nicht weg: Sie liegen am Ende, wo sie waren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n of the {saves} moves saved.</source>
        <translation>
            <numerusform>Das ist %n der {saves} gesparten Züge.</numerusform>
            <numerusform>Das sind %n der {saves} gesparten Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} can go home from where it/they lie, with no detour.</source>
        <translation>
            <numerusform>{cards} kann ohne Umweg direkt auf die Ablage.</numerusform>
            <numerusform>{cards} können ohne Umweg direkt auf die Ablage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} could have stayed home.</source>
        <translation>
            <numerusform>{cards} hätte auf der Ablage bleiben können.</numerusform>
            <numerusform>{cards} hätten auf der Ablage bleiben können.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shorter way moves {card} and its run of %n card(s) when there is room for it.</source>
        <translation>
            <numerusform>Der kürzere Weg bewegt die Folge ab {card} (%n Karte), wenn Platz dafür ist.</numerusform>
            <numerusform>Der kürzere Weg bewegt die Folge ab {card} (%n Karten), wenn Platz dafür ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the shorter way {card} takes {cards} along, in one move.</source>
        <translation>Auf dem kürzeren Weg nimmt {card} im selben Zug {cards} mit.</translation>
    </message>
    <message>
        <source>Build the run before you move it: {card} then takes {cards} along.</source>
        <translation>Bau die Folge, bevor du sie bewegst: {card} nimmt dann {cards} mit.</translation>
    </message>
    <message>
        <source>Cards go home</source>
        <translation>Karten ablegen</translation>
    </message>
    <message>
        <source>Red on black</source>
        <translation>Rot auf Schwarz</translation>
    </message>
    <message>
        <source>The free cells</source>
        <translation>Die Freizellen</translation>
    </message>
    <message>
        <source>Runs and empty columns</source>
        <translation>Folgen und leere Spalten</translation>
    </message>
    <message>
        <source>Your first whole game</source>
        <translation>Deine erste ganze Partie</translation>
    </message>
    <message>
        <source>Dig for the cheapest ace</source>
        <translation>Das günstigste Ass freilegen</translation>
    </message>
</context>
<context>
    <name>ImportExport</name>
    <message>
        <source>This board is already won.</source>
        <translation>Diese Stellung ist schon gewonnen.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Boards and games (*.txt *.board *.fc *.csv *.kpat)</source>
        <translation>Stellungen und Partien (*.txt *.board *.fc *.csv *.kpat)</translation>
    </message>
    <message>
        <source>Open a board or a game</source>
        <translation>Stellung oder Partie öffnen</translation>
    </message>
    <message>
        <source>{file} cannot be opened</source>
        <translation>{file} lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>Dieser Text lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Es wurde nichts gespeichert</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Als {file} gespeichert.</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Stellung speichern</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>JQK</source>
        <comment>the letters of the jack, the queen and the king</comment>
        <translation>BDK</translation>
    </message>
</context>
<context>
    <name>LearnPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Lektion {number} von {count}</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Stellung {number} von {count}</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Eine Partie spielen</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>You win by bringing all 52 cards home. Each suit has its own pile there, and the ace (A) goes first.</source>
        <translation>Du gewinnst, wenn alle 52 Karten auf der Ablage liegen. Kreuz, Pik, Herz und Karo haben dort je einen Stapel, und das Ass (A) kommt zuerst.</translation>
    </message>
    <message>
        <source>Send the A♠ home.</source>
        <translation>Leg das A♠ auf die Ablage.</translation>
    </message>
    <message>
        <source>Drag the A♠ to its home, at the top right.</source>
        <translation>Zieh das A♠ auf die Ablage oben rechts.</translation>
    </message>
    <message>
        <source>After the ace come the 2, the 3 and so on, in the same suit. A card that is covered must wait.</source>
        <translation>Nach dem Ass kommen die 2, die 3 und so weiter, Herz auf Herz. Eine verdeckte Karte muss warten.</translation>
    </message>
    <message>
        <source>Send three hearts home. A double-click does it too.</source>
        <translation>Leg drei Herzkarten ab. Das geht auch mit einem Doppelklick.</translation>
    </message>
    <message>
        <source>The A♥ uncovered the 2♥, and the 3♥ followed.</source>
        <translation>Unter dem A♥ wurde die 2♥ frei, und die 3♥ konnte folgen.</translation>
    </message>
    <message>
        <source>After the 10 come the jack (J), the queen (Q) and the king (K).</source>
        <translation>Nach der 10 kommen Bube (B), Dame (D) und König (K).</translation>
    </message>
    <message>
        <source>Send the last four cards home.</source>
        <translation>Leg die letzten vier Karten ab.</translation>
    </message>
    <message>
        <source>All four kings are home. That is how every game is won.</source>
        <translation>Alle vier Könige sind abgelegt. So endet jede gewonnene Partie.</translation>
    </message>
    <message>
        <source>The 5♦ covers the A♣. In the columns, a card may go on the next higher card of the other colour.</source>
        <translation>Die 5♦ verdeckt das A♣. In den Spalten passt eine Karte auf die nächsthöhere, wenn die eine rot und die andere schwarz ist.</translation>
    </message>
    <message>
        <source>Uncover the A♣, and send it home.</source>
        <translation>Spiel das A♣ frei und leg es ab.</translation>
    </message>
    <message>
        <source>Move the red 5♦ onto the black 6♣.</source>
        <translation>Leg die rote 5♦ auf die schwarze 6♣.</translation>
    </message>
    <message>
        <source>Now the A♣ is uncovered. Send it home.</source>
        <translation>Jetzt liegt das A♣ frei. Leg es ab.</translation>
    </message>
    <message>
        <source>A red 5 goes on a black 6.</source>
        <translation>Eine rote 5 passt auf eine schwarze 6.</translation>
    </message>
    <message>
        <source>A jack goes on a queen. Two queens are uncovered, and only one will take the J♠.</source>
        <translation>Ein Bube passt auf eine Dame. Zwei Damen liegen frei, aber der B♠ passt nur auf eine.</translation>
    </message>
    <message>
        <source>Uncover the A♥, and send it home.</source>
        <translation>Spiel das A♥ frei und leg es ab.</translation>
    </message>
    <message>
        <source>Black goes on red, and red on black.</source>
        <translation>Schwarz kommt auf Rot und Rot auf Schwarz.</translation>
    </message>
    <message>
        <source>Now on your own. Two cards cover the A♥.</source>
        <translation>Jetzt du allein. Zwei Karten verdecken das A♥.</translation>
    </message>
    <message>
        <source>The A♦ is under two cards that fit nowhere. A free cell holds any one card.</source>
        <translation>Das A♦ liegt unter zwei Karten, die nirgends passen. In jede Freizelle darf eine beliebige Karte.</translation>
    </message>
    <message>
        <source>Uncover the A♦, and send it home.</source>
        <translation>Spiel das A♦ frei und leg es ab.</translation>
    </message>
    <message>
        <source>Move the 2♦ to a free cell.</source>
        <translation>Leg die 2♦ in eine Freizelle.</translation>
    </message>
    <message>
        <source>Now move the 7♠ to another free cell.</source>
        <translation>Leg jetzt die 7♠ in eine andere Freizelle.</translation>
    </message>
    <message>
        <source>The A♦ is uncovered. Send it home.</source>
        <translation>Das A♦ liegt frei. Leg es ab.</translation>
    </message>
    <message>
        <source>There are only four free cells, and two are now taken.</source>
        <translation>Es gibt nur vier Freizellen, und zwei sind jetzt belegt.</translation>
    </message>
    <message>
        <source>A card leaves its free cell by going home, or onto a card that it fits.</source>
        <translation>Aus der Freizelle kommt eine Karte auf die Ablage oder auf eine passende Karte.</translation>
    </message>
    <message>
        <source>Empty both cells again.</source>
        <translation>Leere beide Zellen wieder.</translation>
    </message>
    <message>
        <source>All four cells are ready for use again.</source>
        <translation>Alle vier Zellen sind wieder frei.</translation>
    </message>
    <message>
        <source>Now on your own. Three cards cover the A♥.</source>
        <translation>Jetzt du allein. Drei Karten verdecken das A♥.</translation>
    </message>
    <message>
        <source>The 5♥, 4♠ and 3♥ go down by one, red and black in turn. That is a run, and it can move as one.</source>
        <translation>5♥, 4♠ und 3♥ steigen lückenlos ab, abwechselnd rot und schwarz. Das ist eine Folge, und sie lässt sich als Ganzes bewegen.</translation>
    </message>
    <message>
        <source>Take the run by the 5♥, and move it onto the 6♣.</source>
        <translation>Nimm die Folge an der 5♥ und leg sie auf die 6♣.</translation>
    </message>
    <message>
        <source>Now send the A♥ home.</source>
        <translation>Leg jetzt das A♥ ab.</translation>
    </message>
    <message>
        <source>There is no need to move these cards one by one. Take the 5♥, and the others come along.</source>
        <translation>Du musst diese Karten nicht einzeln bewegen. Nimm die 5♥, dann kommen die anderen mit.</translation>
    </message>
    <message>
        <source>Empty a second cell, move the run, and send the 7♦ home.</source>
        <translation>Leere eine zweite Zelle, bewege die Folge und leg die 7♦ ab.</translation>
    </message>
    <message>
        <source>Empty a second cell: move the Q♣ onto the K♥.</source>
        <translation>Leere eine zweite Zelle: Leg die D♣ auf den K♥.</translation>
    </message>
    <message>
        <source>Send the 7♦ home.</source>
        <translation>Leg die 7♦ ab.</translation>
    </message>
    <message>
        <source>With two empty cells, three cards can move at once.</source>
        <translation>Mit zwei leeren Zellen kannst du drei Karten auf einmal bewegen.</translation>
    </message>
    <message>
        <source>Uncover the 7♥, and send it home.</source>
        <translation>Spiel die 7♥ frei und leg sie ab.</translation>
    </message>
    <message>
        <source>Send the 7♥ home.</source>
        <translation>Leg die 7♥ ab.</translation>
    </message>
    <message>
        <source>Uncover the 7♣, and send it home.</source>
        <translation>Spiel die 7♣ frei und leg sie ab.</translation>
    </message>
    <message>
        <source>Now for a whole game, just for practice. If a move loses it, a built-in tutor tells you, and Rethink undoes it.</source>
        <translation>Nun eine ganze Partie, nur zur Übung. Kostet ein Zug den Sieg, warnt dich ein eingebauter Tutor, und du kannst den Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>Begin with the aces: find all four, and send them home.</source>
        <translation>Fang mit den Assen an: Such alle vier und leg sie ab.</translation>
    </message>
    <message>
        <source>Fill few free cells, and empty them again when you can. You can undo a move, but that counts as a move too.</source>
        <translation>Belege wenige Freizellen und leere sie wieder, sobald du kannst. Du darfst Züge zurücknehmen, aber jede Rücknahme zählt als Zug.</translation>
    </message>
    <message>
        <source>Go on with the lowest cards that are left.</source>
        <translation>Mach mit den niedrigsten Karten weiter.</translation>
    </message>
    <message>
        <source>An empty column gives you the most room. Runs that start with a king keep the high cards out of the way.</source>
        <translation>Eine leere Spalte schafft am meisten Platz. In Folgen, die mit einem König beginnen, stören die hohen Karten nicht.</translation>
    </message>
    <message>
        <source>Half of the cards are home. Once all the others can follow, a Finish button appears.</source>
        <translation>Die Hälfte der Karten ist abgelegt. Sobald alle anderen folgen können, erscheint der Knopf „Abschließen“.</translation>
    </message>
    <message>
        <source>Keep uncovering the lowest cards.</source>
        <translation>Spiel weiter die niedrigsten Karten frei.</translation>
    </message>
    <message>
        <source>All the other cards can now go home.</source>
        <translation>Alle übrigen Karten lassen sich jetzt ablegen.</translation>
    </message>
    <message>
        <source>You have won a whole game! The next lessons show how to win the harder ones.</source>
        <translation>Du hast eine ganze Partie gewonnen! Die nächsten Lektionen zeigen, wie du auch schwerere gewinnst.</translation>
    </message>
    <message>
        <source>Before you move, find the four aces and count the cards on each. The A♣ is under two, and the others under four or five.</source>
        <translation>Such vor dem ersten Zug die vier Asse und zähl die Karten darauf. Das A♣ liegt unter zwei Karten, die anderen unter vier oder fünf.</translation>
    </message>
    <message>
        <source>Send an ace home.</source>
        <translation>Leg ein Ass ab.</translation>
    </message>
    <message>
        <source>Dig for the A♣: move the 10♦ to a free cell.</source>
        <translation>Spiel das A♣ frei: Leg die 10♦ in eine Freizelle.</translation>
    </message>
    <message>
        <source>Now move the 3♠ to a free cell.</source>
        <translation>Leg jetzt die 3♠ in eine Freizelle.</translation>
    </message>
    <message>
        <source>Send the A♣ home.</source>
        <translation>Leg das A♣ ab.</translation>
    </message>
    <message>
        <source>That ace cost two cells. Digging out the A♦ the same way would fill all four.</source>
        <translation>Dieses Ass hat zwei Zellen gekostet. Für das A♦ wären auf diese Weise alle vier nötig.</translation>
    </message>
    <message>
        <source>That does not bring the A♣ any nearer. Move the cards that cover it.</source>
        <translation>So kommst du dem A♣ nicht näher. Bewege die Karten, die es verdecken.</translation>
    </message>
    <message>
        <source>Three more cards still cover the A♦. The A♣ is under only two.</source>
        <translation>Auf dem A♦ liegen noch drei weitere Karten, auf dem A♣ nur zwei.</translation>
    </message>
    <message>
        <source>The nearest ace is not always the cheapest. A card that fits on a column costs you no cell.</source>
        <translation>Das nächste Ass ist nicht immer das günstigste. Eine Karte, die an eine Spalte passt, kostet dich keine Zelle.</translation>
    </message>
    <message>
        <source>Send the A♥ or the A♠ home, and leave all four cells empty.</source>
        <translation>Leg das A♥ oder das A♠ ab und lass alle vier Zellen leer.</translation>
    </message>
    <message>
        <source>The A♠ lay deeper, but all three of its cards had a place. Count the cells that an ace costs.</source>
        <translation>Das A♠ lag tiefer, aber alle drei Karten darauf fanden einen Platz. Zähl, wie viele Zellen ein Ass kostet.</translation>
    </message>
    <message>
        <source>After that, no ace can go home with all four cells empty in the moves that are left. Look for an ace whose cards all fit on columns.</source>
        <translation>Danach reichen die Züge nicht mehr, um ein Ass abzulegen und alle vier Zellen leer zu lassen. Such ein Ass, auf dem nur Karten liegen, die an Spalten passen.</translation>
    </message>
    <message>
        <source>The K♠ fits nowhere, so it would stay in that cell. So would the 4♦.</source>
        <translation>Der K♠ passt nirgends und bliebe in der Zelle. Die 4♦ auch.</translation>
    </message>
    <message>
        <source>Now on your own. Find the four aces, and see what each would cost.</source>
        <translation>Jetzt du allein. Such die vier Asse und prüfe, was jedes kosten würde.</translation>
    </message>
    <message>
        <source>Send an ace home, and leave all four cells empty.</source>
        <translation>Leg ein Ass ab und lass alle vier Zellen leer.</translation>
    </message>
    <message>
        <source>The A♦ costs no cell. Look for such an ace at the start of every game.</source>
        <translation>Das A♦ kostet keine Zelle. Such zu Beginn jeder Partie nach so einem Ass.</translation>
    </message>
    <message>
        <source>The A♠ is near, but the 7♠ fits nowhere. It would have to stay in a cell.</source>
        <translation>Das A♠ ist nah, aber die 7♠ passt nirgends. Sie müsste in einer Zelle bleiben.</translation>
    </message>
    <message>
        <source>Before you fill your last cell, see how the card will leave it. The 6♥ can follow the 5♥ home, but the Q♠ would be stuck.</source>
        <translation>Bevor du die letzte Zelle belegst, überleg, wie die Karte wieder herauskommt. Die 6♥ kann der 5♥ auf die Ablage folgen, die D♠ aber säße fest.</translation>
    </message>
    <message>
        <source>Send a card home, and get your last cell back.</source>
        <translation>Leg eine Karte ab und mach die letzte Zelle wieder frei.</translation>
    </message>
    <message>
        <source>Move the 6♥ to the free cell.</source>
        <translation>Leg die 6♥ in die Freizelle.</translation>
    </message>
    <message>
        <source>Send the 5♥ home.</source>
        <translation>Leg die 5♥ ab.</translation>
    </message>
    <message>
        <source>Now the 6♥ can leave its cell. Send it home.</source>
        <translation>Jetzt kann die 6♥ aus ihrer Zelle. Leg sie ab.</translation>
    </message>
    <message>
        <source>You only borrowed the cell. Games are often lost by filling the cells with cards that cannot leave.</source>
        <translation>Du hast die Zelle nur geliehen. Viele Partien gehen verloren, weil Karten in den Zellen festsitzen.</translation>
    </message>
    <message>
        <source>That frees the 6♠, but the Q♠ then has no way out. All four cells stay full.</source>
        <translation>So wird die 6♠ frei, aber die D♠ sitzt dann fest. Alle vier Zellen bleiben voll.</translation>
    </message>
    <message>
        <source>A card can also leave its cell for a column. The 5♦ and the 7♥ are each under one card: look at what they hide.</source>
        <translation>Aus der Zelle kann eine Karte auch zurück in eine Spalte. Die 5♦ und die 7♥ liegen unter je einer Karte: Sieh nach, was sie selbst verdecken.</translation>
    </message>
    <message>
        <source>The 5♦ hid the K♥, which takes the Q♣ back.</source>
        <translation>Unter der 5♦ lag der K♥, und auf ihn passt die D♣.</translation>
    </message>
    <message>
        <source>The 7♥ can go home, but the 9♣ does not fit on the Q♠ beneath it. All four cells stay full.</source>
        <translation>Die 7♥ lässt sich ablegen, aber die 9♣ passt nicht auf die D♠ darunter. Alle vier Zellen bleiben voll.</translation>
    </message>
    <message>
        <source>Now on your own. You have one cell left, so choose its card well.</source>
        <translation>Jetzt du allein. Eine Zelle ist noch frei, also wähl die Karte dafür gut.</translation>
    </message>
    <message>
        <source>The 6♦ hid the J♦, which takes a black 10 out of the cells.</source>
        <translation>Unter der 6♦ lag der B♦, und auf ihn passt eine schwarze 10 aus den Zellen.</translation>
    </message>
    <message>
        <source>That frees the 5♠, but a king fits on no card. All four cells stay full.</source>
        <translation>So wird die 5♠ frei, aber ein König passt auf keine Karte. Alle vier Zellen bleiben voll.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell, since it can hold a whole run. Look for a short column whose cards all have somewhere to go.</source>
        <translation>Eine leere Spalte ist mehr wert als eine Zelle, denn sie fasst eine ganze Folge. Such eine kurze Spalte, deren Karten alle anderswo unterkommen.</translation>
    </message>
    <message>
        <source>Empty a column without filling a cell.</source>
        <translation>Leere eine Spalte, ohne eine Zelle zu belegen.</translation>
    </message>
    <message>
        <source>Move the 9♦ onto the 10♠.</source>
        <translation>Leg die 9♦ auf die 10♠.</translation>
    </message>
    <message>
        <source>Send the 7♥ home, and the column is empty.</source>
        <translation>Leg die 7♥ ab, dann ist die Spalte leer.</translation>
    </message>
    <message>
        <source>You gained a column, and it cost you no cell.</source>
        <translation>Du hast eine Spalte gewonnen, und es hat dich keine Zelle gekostet.</translation>
    </message>
    <message>
        <source>Only the two black jacks had to move, and this was the last lesson. After a win, Study compares your game with par, the shortest win known.</source>
        <translation>Nur die beiden schwarzen Buben mussten weg, und das war die letzte Lektion. Nach einem Sieg vergleicht die Analyse deine Partie mit Par, dem kürzesten bekannten Sieg.</translation>
    </message>
    <message>
        <source>That column still holds the K♦, and a king fits on no card. It would take up a cell.</source>
        <translation>In dieser Spalte liegt noch der K♦, und ein König passt auf keine Karte. Er würde eine Zelle belegen.</translation>
    </message>
    <message>
        <source>That empties the column too, but the 7♥ can go straight home.</source>
        <translation>Auch so wird die Spalte leer, aber die 7♥ kann direkt auf die Ablage.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on just any card. Start it with a high one that others can follow.</source>
        <translation>Verschenk eine leere Spalte nicht an irgendeine Karte. Beginne sie mit einer hohen, an die andere passen.</translation>
    </message>
    <message>
        <source>Use the empty column to empty three cells.</source>
        <translation>Nutze die leere Spalte, um drei Zellen zu leeren.</translation>
    </message>
    <message>
        <source>One column took the K♠, the Q♥ and the J♣, which had filled three cells.</source>
        <translation>K♠, D♥ und B♣ belegten drei Zellen. Jetzt genügt ihnen eine Spalte.</translation>
    </message>
    <message>
        <source>After that, the moves that are left cannot empty three cells. Three of the cards in the cells make a run.</source>
        <translation>Danach reichen die Züge nicht mehr, um drei Zellen zu leeren. Drei der Karten in den Zellen bilden eine Folge.</translation>
    </message>
    <message>
        <source>None of the other cards in the cells can follow the 8♦. You gave a whole column for one cell.</source>
        <translation>Keine andere Karte aus den Zellen passt auf die 8♦. Du hast eine ganze Spalte für eine Zelle hergegeben.</translation>
    </message>
    <message>
        <source>The J♣ can follow the Q♥, but the K♠ cannot. Start with the highest card.</source>
        <translation>Der B♣ passt auf die D♥, der K♠ aber nicht. Beginne mit der höchsten Karte.</translation>
    </message>
    <message>
        <source>Now on your own. All four cells are full, so make room first.</source>
        <translation>Jetzt du allein. Alle vier Zellen sind voll, also schaff zuerst Platz.</translation>
    </message>
    <message>
        <source>Empty three cells.</source>
        <translation>Leere drei Zellen.</translation>
    </message>
    <message>
        <source>An empty column got you out of a tight spot. Work towards one early in every game.</source>
        <translation>Eine leere Spalte hat dir aus der Klemme geholfen. Arbeite in jeder Partie früh darauf hin.</translation>
    </message>
    <message>
        <source>After that, the moves that are left cannot empty three cells. Empty a short column, and start it with a high card.</source>
        <translation>Danach reichen die Züge nicht mehr, um drei Zellen zu leeren. Leere eine kurze Spalte und beginne sie mit einer hohen Karte.</translation>
    </message>
    <message>
        <source>The J♠ can follow the Q♦, but the K♣ cannot. Start with the highest card.</source>
        <translation>Der B♠ passt auf die D♦, der K♣ aber nicht. Beginne mit der höchsten Karte.</translation>
    </message>
    <message>
        <source>A card that has gone home is no longer there to build on. The 8♦ could go now, but the 7♠ has nowhere else to go.</source>
        <translation>An eine abgelegte Karte kannst du nichts mehr anlegen. Die 8♦ könnte schon auf die Ablage, aber die 7♠ kann sonst nirgends hin.</translation>
    </message>
    <message>
        <source>Move a card from home back to a column, and then send the 6♥ home.</source>
        <translation>Hol eine Karte von der Ablage zurück und leg dann die 6♥ ab.</translation>
    </message>
    <message>
        <source>Now on your own. The 5♠ and the 7♦ can go home, but one of them should wait.</source>
        <translation>Jetzt du allein. Die 5♠ und die 7♦ lassen sich ablegen, aber eine davon sollte bleiben.</translation>
    </message>
    <message>
        <source>Before you put a card on a column, make sure that no lower card of its suit lies there.</source>
        <translation>Bevor du eine Karte anlegst, vergewissere dich, dass in der Spalte keine niedrigere mit demselben Symbol liegt.</translation>
    </message>
    <message>
        <source>The Q♠ fits there, but it now covers the 9♠. It must move a second time.</source>
        <translation>Die D♠ passt dort, liegt jetzt aber über der 9♠. Sie muss ein zweites Mal weg.</translation>
    </message>
    <message>
        <source>Send the 8♥ home.</source>
        <translation>Leg die 8♥ ab.</translation>
    </message>
    <message>
        <source>Both cards found a place.</source>
        <translation>Beide Karten haben einen Platz gefunden.</translation>
    </message>
    <message>
        <source>Take a run by its highest card.</source>
        <translation>Eine Folge fasst du immer an ihrer höchsten Karte an.</translation>
    </message>
    <message>
        <source>An empty column takes any card, even a king, or a run that you have room to move.</source>
        <translation>In eine leere Spalte darf jede Karte, auch ein König, oder eine Folge, wenn du genug Platz hast, sie zu bewegen.</translation>
    </message>
    <message>
        <source>A column that you keep empty helps like a cell: a longer run can move.</source>
        <translation>Eine Spalte, die du leer lässt, hilft wie eine Zelle: Du kannst eine längere Folge bewegen.</translation>
    </message>
    <message>
        <source>Now on your own. The empty column lets a run of two move onto another card.</source>
        <translation>Jetzt du allein. Dank der leeren Spalte kann eine Folge aus zwei Karten auf eine andere Karte ziehen.</translation>
    </message>
    <message>
        <source>The run went first, and the king took the column. Now you know the rules.</source>
        <translation>Erst kam die Folge weg, dann der König in die leere Spalte. Jetzt kennst du die Regeln.</translation>
    </message>
    <message>
        <source>That move is not needed. The short column of the 7♥ can be emptied without a cell.</source>
        <translation>Dieser Zug ist nicht nötig. Die kurze Spalte mit der 7♥ lässt sich ohne Zelle leeren.</translation>
    </message>
    <message>
        <source>Leave the 8♦ where it is, and move the 7♠ onto it.</source>
        <translation>Lass die 8♦ liegen und leg die 7♠ darauf.</translation>
    </message>
    <message>
        <source>Now send the 8♥ home.</source>
        <translation>Leg jetzt die 8♥ ab.</translation>
    </message>
    <message>
        <source>Aces and twos can always go home at once. Before a higher card goes, ask whether another needs it.</source>
        <translation>Asse und Zweien kannst du immer sofort ablegen. Frag dich bei höheren Karten erst, ob eine andere sie noch braucht.</translation>
    </message>
    <message>
        <source>Now the 7♠ has nowhere to go, and the 8♥ stays under it.</source>
        <translation>Jetzt kann die 7♠ nirgends hin, und die 8♥ bleibt darunter.</translation>
    </message>
    <message>
        <source>If a card went home too soon, you may take it back. The 7♦ needs a black 8.</source>
        <translation>Hast du eine Karte zu früh abgelegt, darfst du sie zurückholen. Die 7♦ braucht eine schwarze 8.</translation>
    </message>
    <message>
        <source>The 8♠ came back to hold the 7♦. When you are stuck, look at the cards that are home.</source>
        <translation>Die 8♠ kam als Platz für die 7♦ zurück. Wenn du feststeckst, sieh dir die abgelegten Karten an.</translation>
    </message>
    <message>
        <source>Send the 5♣ home.</source>
        <translation>Leg die 5♣ ab.</translation>
    </message>
    <message>
        <source>The 7♦ had to stay, as a place for the 6♣.</source>
        <translation>Die 7♦ musste als Platz für die 6♣ bleiben.</translation>
    </message>
    <message>
        <source>Now the 6♣ has nowhere to go, and the 5♣ stays under it.</source>
        <translation>Jetzt kann die 6♣ nirgends hin, und die 5♣ bleibt darunter.</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <translation>Gewinne die Partie.</translation>
    </message>
    <message>
        <source>The K♦ cannot go home before the 9♦. Move it to a free cell.</source>
        <translation>Der K♦ kann nicht vor der 9♦ auf die Ablage. Leg ihn in eine Freizelle.</translation>
    </message>
    <message>
        <source>The Q♠ covered a lower card too, but of another suit. It went home from where it lay.</source>
        <translation>Auch die D♠ lag über einer niedrigeren Karte, aber nicht über Pik. Sie konnte liegen bleiben, bis sie an der Reihe war.</translation>
    </message>
    <message>
        <source>The Q♠ can go home before the 10♣ is needed. It is the K♦ that has to move.</source>
        <translation>Die D♠ lässt sich ablegen, bevor die 10♣ gebraucht wird. Weg muss der K♦.</translation>
    </message>
    <message>
        <source>Five cards seem to be in the way. Only one of them covers a lower card of its own suit.</source>
        <translation>Fünf Karten scheinen im Weg zu sein. Nur eine liegt über einer niedrigeren Karte mit demselben Symbol.</translation>
    </message>
    <message>
        <source>Move that card, and the others can go home.</source>
        <translation>Bewege diese Karte, dann kannst du die anderen ablegen.</translation>
    </message>
    <message>
        <source>Only the 10♣ had to move. The other four went home from where they lay.</source>
        <translation>Nur die 10♣ musste weg. Die anderen vier konnten direkt auf die Ablage.</translation>
    </message>
    <message>
        <source>The J♠ covers only hearts, and can go home before they are needed. Look for a card on its own suit.</source>
        <translation>Der B♠ verdeckt nur Herzkarten und lässt sich ablegen, bevor sie gebraucht werden. Such eine Karte, die über einer mit demselben Symbol liegt.</translation>
    </message>
    <message>
        <source>Now on your own. Find the cards that must move, and leave the others alone.</source>
        <translation>Jetzt du allein. Finde die Karten, die wegmüssen, und lass die anderen liegen.</translation>
    </message>
    <message>
        <source>Only the J♠ and the J♥ had to move. In a tight game, though, moving other cards can be the price of winning.</source>
        <translation>Nur der B♠ und der B♥ mussten weg. Wird es eng, musst du für den Sieg aber manchmal auch andere Karten bewegen.</translation>
    </message>
    <message>
        <source>The 10♥ covers no lower heart. It can go home from where it lies.</source>
        <translation>Die 10♥ liegt über keiner niedrigeren Herzkarte. Sie kann direkt auf die Ablage.</translation>
    </message>
    <message>
        <source>The J♥ must move, and fits on two queens. On the Q♣ it would cover the 9♥, and have to move again.</source>
        <translation>Der B♥ muss weg und passt auf zwei Damen. Auf der D♣ läge er über der 9♥ und müsste noch einmal weg.</translation>
    </message>
    <message>
        <source>Move the J♥ onto the Q♠.</source>
        <translation>Leg den B♥ auf die D♠.</translation>
    </message>
    <message>
        <source>The J♥ now covers the 9♥, so it must move a second time.</source>
        <translation>Der B♥ liegt jetzt über der 9♥ und muss deshalb ein zweites Mal weg.</translation>
    </message>
    <message>
        <source>The Q♠ must move. Put it where it can stay.</source>
        <translation>Die D♠ muss weg. Leg sie dorthin, wo sie bleiben kann.</translation>
    </message>
    <message>
        <source>From a cell, the Q♠ goes straight home. Do this only while you have room to spare: winning comes first.</source>
        <translation>Aus der Zelle kommt die D♠ direkt auf die Ablage. Spiel nur so, solange du genug Platz hast: Der Sieg geht vor.</translation>
    </message>
    <message>
        <source>Now on your own. Two cards must move, and each may move only once.</source>
        <translation>Jetzt du allein. Zwei Karten müssen weg, und jede darfst du nur einmal umlegen.</translation>
    </message>
    <message>
        <source>Each queen went where it covered no lower card of its own suit.</source>
        <translation>Beide Damen kamen dorthin, wo sie keine niedrigere Karte mit ihrem Symbol verdeckten.</translation>
    </message>
    <message>
        <source>The Q♦ now covers the J♦, so it must move a second time.</source>
        <translation>Unter der D♦ liegt jetzt der B♦, deshalb muss sie ein zweites Mal weg.</translation>
    </message>
    <message>
        <source>The Q♠ now covers the 10♠, so it must move a second time.</source>
        <translation>Die D♠ liegt jetzt über der 10♠ und muss deshalb ein zweites Mal weg.</translation>
    </message>
    <message>
        <source>Take the run by the Q♥, and move it onto the K♣.</source>
        <translation>Nimm die Folge an der D♥ und leg sie auf den K♣.</translation>
    </message>
    <message>
        <source>One move cleared three cards off the 8♥.</source>
        <translation>Ein Zug hat drei Karten von der 8♥ geräumt.</translation>
    </message>
    <message>
        <source>That splits the run, and the Q♥ still has to move. It could have taken the 10♥ along.</source>
        <translation>Das zerreißt die Folge, und die D♥ muss trotzdem weg. Sie hätte die 10♥ mitnehmen können.</translation>
    </message>
    <message>
        <source>Find the right order, and win.</source>
        <translation>Finde die richtige Reihenfolge und gewinne.</translation>
    </message>
    <message>
        <source>Now only two cards can move at once, and the run has three.</source>
        <translation>Jetzt kannst du nur zwei Karten auf einmal bewegen, und die Folge hat drei.</translation>
    </message>
    <message>
        <source>Now on your own. Think of the order, and of where the run will land.</source>
        <translation>Jetzt du allein. Achte auf die Reihenfolge und darauf, wo die Folge landet.</translation>
    </message>
    <message>
        <source>The run moved first, and to a place where it could stay.</source>
        <translation>Die Folge kam zuerst dran, und zwar an einen Platz, an dem sie bleiben konnte.</translation>
    </message>
    <message>
        <source>The 10♣ now covers the 9♣, so it must move a second time.</source>
        <translation>Die 10♣ liegt jetzt über der 9♣ und muss deshalb ein zweites Mal weg.</translation>
    </message>
    <message>
        <source>This looks untidy, but every card can already go home, from the 9♦ up. Building runs now would only add moves.</source>
        <translation>Das sieht unordentlich aus, doch alle Karten lassen sich schon ablegen, von der 9♦ an. Jetzt noch Folgen zu bauen, kostet nur Züge.</translation>
    </message>
    <message>
        <source>Press Finish.</source>
        <translation>Drück auf „Abschließen“.</translation>
    </message>
    <message>
        <source>The four home piles are also called foundations. Instead of dragging, you can click a card and then its place.</source>
        <translation>Die erste Karte liegt auf der Ablage. Statt zu ziehen, kannst du auch erst auf eine Karte klicken und dann auf ihr Ziel.</translation>
    </message>
    <message>
        <source>The 7♦ went on the 8♣, and that saved you a cell.</source>
        <translation>Die 7♦ kam auf die 8♣, und das hat dir eine Zelle gespart.</translation>
    </message>
    <message>
        <source>That took three cells. The 7♦ fitted on the 8♣, which would have saved you one.</source>
        <translation>Das hat drei Zellen gekostet. Die 7♦ passte auf die 8♣, und das hätte dir eine gespart.</translation>
    </message>
    <message>
        <source>You can move one card, plus one for each empty free cell. The J♣, 10♦ and 9♣ are three, and only one cell is empty.</source>
        <translation>Du kannst eine Karte bewegen, dazu eine für jede leere Freizelle. B♣, 10♦ und 9♣ sind drei Karten, aber nur eine Zelle ist leer.</translation>
    </message>
    <message>
        <source>Now take the run by the J♣, and move it onto the Q♥.</source>
        <translation>Jetzt kommt der B♣ samt Folge auf die D♥.</translation>
    </message>
    <message>
        <source>Take the run by the K♠, and move it to the empty column.</source>
        <translation>Leg den K♠ samt Folge in die leere Spalte.</translation>
    </message>
    <message>
        <source>Keep a column empty whenever you can.</source>
        <translation>Halte eine Spalte leer, wann immer es geht.</translation>
    </message>
    <message>
        <source>To win in fewer moves, move a card out of the way only when you must. You must if it covers a lower card of its own suit.</source>
        <translation>Um mit weniger Zügen zu gewinnen, räum eine Karte nur weg, wenn es sein muss. Das muss es, wenn sie über einer niedrigeren mit demselben Symbol liegt, etwa Karo über Karo.</translation>
    </message>
    <message>
        <source>Building on a column keeps your cells free, but it can cost a move. In a cell, a card covers nothing.</source>
        <translation>An eine Spalte anzulegen hält die Zellen frei, kann aber einen Zug kosten. In einer Zelle verdeckt eine Karte nichts.</translation>
    </message>
    <message>
        <source>A run costs one move, however long it is. Clearing these cards one by one would cost three.</source>
        <translation>Eine Folge kostet einen Zug, egal wie lang sie ist. Diese Karten einzeln wegzuräumen würde drei kosten.</translation>
    </message>
    <message>
        <source>The K♣ must move, and so must the run 10♠, 9♥, 8♠. Each cell that you fill shortens the run that you can move.</source>
        <translation>Der K♣ muss weg, und die Folge 10♠, 9♥, 8♠ auch. Mit jeder belegten Zelle kannst du eine Karte weniger auf einmal bewegen.</translation>
    </message>
    <message>
        <source>The run went first, while there was room for it. The K♣ could wait.</source>
        <translation>Die Folge kam zuerst, solange Platz für sie war. Der K♣ konnte warten.</translation>
    </message>
    <message>
        <source>The Finish button appears as soon as nothing else has to move. From then on, any tidying is wasted.</source>
        <translation>Der Knopf „Abschließen“ erscheint, sobald du nur noch ablegen musst. Von da an kostet Aufräumen nur unnötige Züge.</translation>
    </message>
    <message>
        <source>Every card could go home from where it was. Any other move is one too many.</source>
        <translation>Jede Karte konnte liegen bleiben, bis sie an der Reihe war. Jeder andere Zug ist einer zu viel.</translation>
    </message>
    <message>
        <source>That looks tidy, but it costs a move. The Q♣ could go home from where it was.</source>
        <translation>Das sieht ordentlich aus, kostet aber einen Zug. Die D♣ hätte liegen bleiben können, bis sie an der Reihe ist.</translation>
    </message>
    <message>
        <source>Several cards could be put in order here. Only one is really in the way.</source>
        <translation>Hier ließen sich mehrere Karten ordnen. Wirklich im Weg ist nur eine.</translation>
    </message>
    <message>
        <source>Move that one, and then finish.</source>
        <translation>Bewege diese eine und schließ dann ab.</translation>
    </message>
    <message>
        <source>Only the 10♦ had to move. The Q♥ could wait in its cell.</source>
        <translation>Nur die 10♦ musste weg. Die D♥ konnte in ihrer Zelle warten.</translation>
    </message>
    <message>
        <source>Emptying a cell is good for winning, but you have room enough here. The Q♥ can go home from its cell.</source>
        <translation>Eine Zelle zu leeren, hilft beim Gewinnen, aber hier hast du genug Platz. Die D♥ kann aus der Zelle auf die Ablage.</translation>
    </message>
    <message>
        <source>Now on your own. Make only the moves that are needed, and stop there.</source>
        <translation>Jetzt du allein. Mach nur die nötigen Züge und keinen mehr.</translation>
    </message>
    <message>
        <source>That looks tidy, but it costs a move. The 9♠ could go home from where it was.</source>
        <translation>Das sieht ordentlich aus, kostet aber einen Zug. Die 9♠ hätte liegen bleiben können, bis sie an der Reihe ist.</translation>
    </message>
</context>
<context>
    <name>LookPage</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Sehr groß</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>Vierfarbiges Blatt</translation>
    </message>
    <message>
        <source>Diamonds are orange, and count as red. Clubs are blue, and count as black.</source>
        <translation>Karo ist orange und zählt als Rot. Kreuz ist blau und zählt als Schwarz.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>The shortest known win.</source>
        <translation>Der kürzeste bekannte Sieg.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Status line</source>
        <translation>Statuszeile</translation>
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
        <translation>Üben</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Deals in order</source>
        <translation>Spiele der Reihe nach</translation>
    </message>
    <message>
        <source>Map of deals</source>
        <translation>Übersicht der Spiele</translation>
    </message>
    <message>
        <source>Earlier deals</source>
        <translation>Vorige Spiele</translation>
    </message>
    <message>
        <source>Later deals</source>
        <translation>Nächste Spiele</translation>
    </message>
    <message>
        <source>To try again</source>
        <translation>Noch zu knacken</translation>
    </message>
    <message>
        <source>Deals {first} to {last}</source>
        <translation>Spiele {first} bis {last}</translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n gewonnen</numerusform>
            <numerusform>%n gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Play deal {number}</source>
        <translation>Spiel {number} starten</translation>
    </message>
</context>
<context>
    <name>MoveCommands</name>
    <message>
        <source>There is no legal move left.</source>
        <translation>Es ist kein Zug mehr möglich.</translation>
    </message>
    <message>
        <source>There is no move left but to go back and forth.</source>
        <translation>Du kannst nur noch hin- und herziehen.</translation>
    </message>
    <message>
        <source>Each undo counts as a move.</source>
        <translation>Jede Rücknahme zählt als Zug.</translation>
    </message>
    <message>
        <source>Undone: {move}.</source>
        <translation>Zurückgenommen: {move}.</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card} kann nirgends hin.</translation>
    </message>
    <message>
        <source>No card can safely go home now.</source>
        <translation>Gerade lässt sich keine Karte sicher ablegen.</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message numerus="yes">
        <source>{card} and the %n card(s) on it</source>
        <translation>
            <numerusform>{card} mit %n Karte darauf</numerusform>
            <numerusform>{card} mit %n Karten darauf</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} to its foundation</source>
        <translation>{cards} auf die Ablage</translation>
    </message>
    <message>
        <source>{cards} to free cell {key}</source>
        <translation>{cards} in Freizelle {key}</translation>
    </message>
    <message>
        <source>{cards} onto {card} in column {key}</source>
        <translation>{cards} auf {card} in Spalte {key}</translation>
    </message>
    <message>
        <source>{cards} to the empty column {key}</source>
        <translation>{cards} in die leere Spalte {key}</translation>
    </message>
    <message>
        <source>No move is possible.</source>
        <translation>Kein Zug möglich.</translation>
    </message>
    <message>
        <source>Possible moves: {places}.</source>
        <translation>Mögliche Züge: {places}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n card(s) go home.</source>
        <translation>
            <numerusform>Danach wird %n Karte abgelegt.</numerusform>
            <numerusform>Danach werden %n Karten abgelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>onto {card}</source>
        <translation>auf {card}</translation>
    </message>
    <message>
        <source>to its foundation</source>
        <translation>auf die Ablage</translation>
    </message>
    <message>
        <source>to a free cell</source>
        <translation>in eine Freizelle</translation>
    </message>
    <message>
        <source>to an empty column</source>
        <translation>in eine leere Spalte</translation>
    </message>
</context>
<context>
    <name>MovesChart</name>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>par</source>
        <translation>Par</translation>
    </message>
</context>
<context>
    <name>MovesPage</name>
    <message>
        <source>Next costly move</source>
        <translation>Nächster teurer Zug</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
</context>
<context>
    <name>NumberBox</name>
    <message>
        <source>Deal number</source>
        <translation>Spielnummer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Nach Nummer</translation>
    </message>
    <message>
        <source>Map ›</source>
        <translation>Übersicht ›</translation>
    </message>
    <message>
        <source>Deals run from 1 to {last}; there are also -1 and -2.</source>
        <translation>Die Nummern reichen von 1 bis {last}; dazu kommen -1 und -2.</translation>
    </message>
    <message>
        <source>You have won this deal, at best in {moves}.</source>
        <translation>Schon gewonnen. Dein Bestwert: {moves}.</translation>
    </message>
    <message>
        <source>You have won this deal, with help.</source>
        <translation>Schon gewonnen, mit Hilfe.</translation>
    </message>
    <message>
        <source>You have not won this deal yet.</source>
        <translation>Dieses Spiel hast du noch nicht gewonnen.</translation>
    </message>
    <message>
        <source>First not yet won: {number}</source>
        <translation>Erstes Spiel ohne Sieg: {number}</translation>
    </message>
    <message>
        <source>The same numbers as on Windows</source>
        <translation>Dieselben Nummern wie in Windows</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Solitaire Card Game</source>
        <translation>Patience-Kartenspiel</translation>
    </message>
    <message>
        <source>Play FreeCell, with hints from a solver</source>
        <translation>FreeCell spielen, mit Tipps vom Löser</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <translation>Solitär;Solitaire;Patience;Karten;Kartenspiel;</translation>
    </message>
    <message>
        <source>FreeCell with readable cards and a solver</source>
        <translation>FreeCell mit gut lesbaren Karten und einem Löser</translation>
    </message>
    <message>
        <source>Play the numbered deals with the mouse or the keyboard. Short lessons teach the game, hints help when you are stuck, and a study shows how to win in fewer moves. Every move is saved as it is made.</source>
        <translation>Spiel die nummerierten Spiele mit Maus oder Tastatur. Kurze Lektionen bringen dir das Spiel bei, Tipps helfen dir weiter, und eine Analyse zeigt, wie du mit weniger Zügen gewinnst. Jeder Zug wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>FreeCell Qt is open. Close it, then try again.</source>
        <translation>FreeCell Qt läuft noch. Beende es und versuch es dann erneut.</translation>
    </message>
    <message>
        <source>FreeCell Qt needs 64-bit Windows 10, version 1809, or later.</source>
        <translation>FreeCell Qt braucht Windows 10 (64 Bit), Version 1809 oder neuer.</translation>
    </message>
</context>
<context>
    <name>PanelFrame</name>
    <message>
        <source>Back to my game</source>
        <translation>Zu meiner Partie</translation>
    </message>
</context>
<context>
    <name>PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>PickRecordDialog</name>
    <message>
        <source>Choose a game</source>
        <translation>Partie auswählen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here. Which one?</source>
        <translation>
            <numerusform>Hier steht %n Partie. Welche soll es sein?</numerusform>
            <numerusform>Hier stehen %n Partien. Welche soll es sein?</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Freizellen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Column {key}</source>
        <translation>Spalte {key}</translation>
    </message>
    <message>
        <source>Free cell {key}</source>
        <translation>Freizelle {key}</translation>
    </message>
    <message>
        <source>Foundation of {suit}</source>
        <translation>{suit}-Ablage</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Double-click may use a free cell</source>
        <translation>Doppelklick darf eine Freizelle belegen</translation>
    </message>
    <message>
        <source>One click plays a card to its best place</source>
        <translation>Ein Klick legt die Karte an den besten Platz</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Show where a picked card can go</source>
        <translation>Ziele der aufgenommenen Karte zeigen</translation>
    </message>
    <message>
        <source>Dim the cards that cannot be picked up</source>
        <translation>Blockierte Karten abdunkeln</translation>
    </message>
    <message>
        <source>Mark the cards that the foundations need</source>
        <translation>Nächste Karten für die Ablage markieren</translation>
    </message>
    <message>
        <source>Finish games automatically</source>
        <translation>Partien von selbst abschließen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>When all is in order</source>
        <translation>Wenn alles geordnet ist</translation>
    </message>
    <message>
        <source>As soon as possible</source>
        <translation>So früh wie möglich</translation>
    </message>
    <message>
        <source>In order: the free cells are empty, and every column is a single run.</source>
        <translation>Geordnet heißt: Die Freizellen sind leer, und jede Spalte ist eine einzige Folge.</translation>
    </message>
    <message>
        <source>Send cards home by themselves</source>
        <translation>Karten von selbst ablegen</translation>
    </message>
    <message>
        <source>When safe</source>
        <translation>Wenn sicher</translation>
    </message>
    <message>
        <source>Like Windows</source>
        <translation>Wie in Windows</translation>
    </message>
    <message>
        <source>A safe card is never needed again. Windows’ way can, rarely, lose a game.</source>
        <translation>Eine sichere Karte wird nie mehr gebraucht. Die Windows-Regel kann in seltenen Fällen den Sieg kosten.</translation>
    </message>
    <message>
        <source>Run limit</source>
        <translation>Folgenlänge</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>An empty column lets you move one more card or, like Windows, twice as many.</source>
        <translation>Mit einer leeren Spalte bewegst du eine Karte mehr oder, wie in Windows, doppelt so viele.</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Freizellen</translation>
    </message>
    <message>
        <source>With fewer than four, many deals cannot be won.</source>
        <translation>Mit weniger als vier sind viele Spiele unlösbar.</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standardregeln</translation>
    </message>
    <message>
        <source>Classic Windows</source>
        <translation>Windows klassisch</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>These rules apply from the next deal. This game keeps: {rules}.</source>
        <translation>Diese Regeln gelten ab dem nächsten Spiel. Für diese Partie bleibt es bei: {rules}.</translation>
    </message>
    <message>
        <source>A new run limit or number of cells applies from the next deal.</source>
        <translation>Eine neue Folgenlänge oder Zellenzahl gilt ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>No move has been made, so these rules apply at once.</source>
        <translation>Du hast noch nicht gezogen, daher gelten diese Regeln sofort.</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>Looking for an exercise…</source>
        <translation>Eine Aufgabe wird gesucht…</translation>
    </message>
    <message>
        <source>Back to practice</source>
        <translation>Zum Üben</translation>
    </message>
</context>
<context>
    <name>PracticePanel</name>
    <message>
        <source>What to practise</source>
        <translation>Was du üben möchtest</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Schwerer</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>{right} of {count} right at the first try</source>
        <translation>{right} von {count} auf Anhieb richtig</translation>
    </message>
    <message>
        <source>Practice, {number} of {count}</source>
        <translation>Aufgabe {number} von {count}</translation>
    </message>
    <message>
        <source>Level {level} of {top}</source>
        <translation>Stufe {level} von {top}</translation>
    </message>
    <message>
        <source>Lesson on this idea</source>
        <translation>Lektion zu dieser Idee</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>Ein Endspiel</translation>
    </message>
    <message>
        <source>From your game of deal {deal}</source>
        <translation>Aus deiner Partie (Spiel {deal})</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>Aus einer deiner Partien</translation>
    </message>
    <message>
        <source>Nothing from your games is due now.</source>
        <translation>Aus deinen Partien steht gerade nichts an.</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Deine Partien</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Endspiele</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages of preferences</source>
        <translation>Seiten der Einstellungen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Restore this page</source>
        <translation>Seite zurücksetzen</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Do not ask again</source>
        <translation>Nicht mehr fragen</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>Suchen &amp;in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Datei&amp;typ:</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be read: {cause}</source>
        <translation>nicht lesbar: {cause}</translation>
    </message>
    <message>
        <source>too large: the limit is {megabytes} MB</source>
        <translation>zu groß: Die Grenze liegt bei {megabytes} MB</translation>
    </message>
    <message>
        <source>this is not a plain text file</source>
        <translation>das ist keine reine Textdatei</translation>
    </message>
    <message>
        <source>no deal number, board or game record was found</source>
        <translation>es wurde keine Spielnummer, Stellung oder Partie gefunden</translation>
    </message>
    <message>
        <source>there is no deal {text}: the deals are 1 to {last}, -1 and -2</source>
        <translation>ein Spiel {text} gibt es nicht: Die Nummern sind 1 bis {last}, -1 und -2</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a card</source>
        <translation>„{text}“ ist keine Karte</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a foundation: write its suit and top rank, as in H-4</source>
        <translation>„{text}“ ist keine Ablage: Schreib die Farbe und den obersten Wert, etwa H-4</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is a second foundation of the same suit</source>
        <translation>„{text}“ ist eine zweite Ablage derselben Farbe</translation>
    </message>
    <message>
        <source>{card} is there twice</source>
        <translation>{card} kommt doppelt vor</translation>
    </message>
    <message>
        <source>{card} is also on its foundation</source>
        <translation>{card} liegt auch auf der Ablage</translation>
    </message>
    <message>
        <source>{card} is missing</source>
        <translation>{card} fehlt</translation>
    </message>
    <message>
        <source>these cards are missing: {cards}</source>
        <translation>diese Karten fehlen: {cards}</translation>
    </message>
    <message>
        <source>many cards are missing, among them {cards}</source>
        <translation>viele Karten fehlen, darunter {cards}</translation>
    </message>
    <message>
        <source>{card} is missing, as the other words on this line make it prose</source>
        <translation>{card} fehlt, weil diese Zeile wegen ihrer übrigen Wörter als Fließtext gilt</translation>
    </message>
    <message>
        <source>the columns are not numbered in order</source>
        <translation>die Spalten sind nicht der Reihe nach nummeriert</translation>
    </message>
    <message>
        <source>{card} would be in a fifth cell</source>
        <translation>{card} läge in einer fünften Zelle</translation>
    </message>
    <message>
        <source>the cells hold more cards than the game has cells ({cells})</source>
        <translation>in den Zellen liegen mehr Karten, als die Partie Zellen hat ({cells})</translation>
    </message>
    <message>
        <source>this would be a ninth column</source>
        <translation>das wäre eine neunte Spalte</translation>
    </message>
    <message>
        <source>the lines could be columns or rows: start each of the eight columns with a colon, or write -- in each gap, up to eight places a row</source>
        <translation>die Zeilen könnten Spalten oder Querreihen sein: Beginne jede der acht Spalten mit einem Doppelpunkt oder schreib -- in jede Lücke, bis zu acht Plätze je Reihe</translation>
    </message>
    <message>
        <source>it is not clear which cards are in the cells or on the foundations: put them on lines that start with &apos;Freecells:&apos; and &apos;Foundations:&apos;, even if there are none</source>
        <translation>es ist unklar, welche Karten in den Zellen oder auf der Ablage liegen: Schreib sie in Zeilen, die mit „Freecells:“ und „Foundations:“ beginnen, auch wenn es keine gibt</translation>
    </message>
    <message>
        <source>it is not clear which columns are empty: start each of the eight columns with a colon</source>
        <translation>es ist unklar, welche Spalten leer sind: Beginne jede der acht Spalten mit einem Doppelpunkt</translation>
    </message>
    <message>
        <source>the margin of these rows could be indentation or empty columns: write -- in each gap, up to eight places a row</source>
        <translation>der Rand dieser Reihen könnte eine Einrückung sein oder für leere Spalten stehen: Schreib -- in jede Lücke, bis zu acht Plätze je Reihe</translation>
    </message>
    <message>
        <source>the rows from here on do not line up: write -- in each gap</source>
        <translation>ab hier stehen die Reihen nicht bündig: Schreib -- in jede Lücke</translation>
    </message>
    <message>
        <source>the short rows do not show which columns their cards are in, as when a web page closes the gaps: write -- in each gap, up to eight places a row</source>
        <translation>die kurzen Reihen zeigen nicht, in welchen Spalten ihre Karten liegen, etwa weil eine Webseite die Lücken geschlossen hat: Schreib -- in jede Lücke, bis zu acht Plätze je Reihe</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; has its suit first: write a card as its rank and suit, as in QC</source>
        <translation>bei „{text}“ steht die Farbe vorn: Schreib erst den Wert, dann die Farbe, etwa QC für Kreuz-Dame</translation>
    </message>
    <message>
        <source>this seems to hold a move that cannot be read: write it as 3a or 7S to 8D, or start a remark with #</source>
        <translation>hier steht wohl ein Zug, der sich nicht lesen lässt: Schreib ihn als 3a oder 7S to 8D, oder beginne eine Anmerkung mit #</translation>
    </message>
    <message>
        <source>this may be a variant such as Baker&apos;s Game, which KPat also saves as FreeCell</source>
        <translation>das könnte eine Variante wie Baker’s Game sein, die KPat ebenfalls als FreeCell speichert</translation>
    </message>
    <message>
        <source>read as rows, {card} lies below a gap</source>
        <translation>als Querreihen gelesen liegt {card} unter einer Lücke</translation>
    </message>
    <message>
        <source>the cards of this line are in groups: give each column a line of its own</source>
        <translation>die Karten dieser Zeile stehen in Gruppen: Gib jeder Spalte eine eigene Zeile</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a move</source>
        <translation>„{text}“ ist kein Zug</translation>
    </message>
    <message>
        <source>this record has more than {most} moves</source>
        <translation>diese Partie hat mehr als {most} Züge</translation>
    </message>
    <message>
        <source>this position does not follow from the one before it</source>
        <translation>diese Stellung ergibt sich nicht aus der vorigen</translation>
    </message>
    <message>
        <source>this saved game is not as KPat writes it</source>
        <translation>dieser Spielstand hat nicht die Form, in der KPat speichert</translation>
    </message>
    <message>
        <source>this game of KPat is not FreeCell</source>
        <translation>dieser KPat-Spielstand ist kein FreeCell</translation>
    </message>
    <message>
        <source>these moves need a board above them, or a title such as #617</source>
        <translation>über diesen Zügen fehlt eine Stellung oder ein Titel wie #617</translation>
    </message>
    <message>
        <source>the title asks for more than four cells ({cells})</source>
        <translation>der Titel verlangt mehr als vier Zellen ({cells})</translation>
    </message>
    <message>
        <source>this record is in format {version}: it needs a newer FreeCell Qt</source>
        <translation>diese Partie hat das Format {version} und braucht ein neueres FreeCell Qt</translation>
    </message>
    <message>
        <source>the format line does not give the run limit and the cells</source>
        <translation>in der Formatzeile fehlt die Angabe von Folgenlänge und Zellen</translation>
    </message>
    <message>
        <source>move {number} ({text}) is illegal: {refusal}</source>
        <translation>Zug {number} ({text}) ist nicht erlaubt – {refusal}</translation>
    </message>
    <message>
        <source>move {number} ({text}) is illegal: that destination is not free</source>
        <translation>Zug {number} ({text}) ist nicht erlaubt – das Ziel ist nicht frei</translation>
    </message>
    <message>
        <source>move {number} is illegal: there is nothing to undo</source>
        <translation>Zug {number} ist nicht erlaubt – es gibt nichts zurückzunehmen</translation>
    </message>
    <message>
        <source>move {number} is illegal: there is nothing to redo</source>
        <translation>Zug {number} ist nicht erlaubt – es gibt nichts zu wiederholen</translation>
    </message>
    <message>
        <source>move {number} is illegal: &apos;home&apos; needs moves after it, such as +3h</source>
        <translation>Zug {number} ist nicht erlaubt – nach „home“ müssen Züge stehen, etwa +3h</translation>
    </message>
    <message>
        <source>each run too long for the run limit was played as several shorter moves</source>
        <translation>zu lange Folgen wurden in mehreren kürzeren Zügen bewegt</translation>
    </message>
    <message>
        <source>the moves are legal in both dialects, and were read as a catalogue&apos;s: cards go home by themselves, as in Windows</source>
        <translation>die Züge sind in beiden Schreibweisen erlaubt und wurden wie aus einem Lösungskatalog gelesen: Karten werden von selbst abgelegt, wie in Windows</translation>
    </message>
    <message>
        <source>the moves were read as Freecell Solver&apos;s: no card goes home by itself</source>
        <translation>die Züge wurden wie von Freecell Solver gelesen: Keine Karte wird von selbst abgelegt</translation>
    </message>
    <message>
        <source>the moves after the win, from line {line} on, were ignored</source>
        <translation>die Züge nach dem Sieg, ab Zeile {line}, wurden übergangen</translation>
    </message>
    <message>
        <source>line {line} may hold moves, but was skipped as prose</source>
        <translation>Zeile {line} enthält vielleicht Züge, wurde aber als Fließtext übergangen</translation>
    </message>
    <message>
        <source>line {line} names a card, but was skipped as prose</source>
        <translation>Zeile {line} nennt eine Karte, wurde aber als Fließtext übergangen</translation>
    </message>
    <message>
        <source>the moves that were undone were left out</source>
        <translation>zurückgenommene Züge wurden weggelassen</translation>
    </message>
    <message>
        <source>moves from one cell to another were left out, so the cells may be in another order</source>
        <translation>Züge von Zelle zu Zelle wurden weggelassen, daher können die Zellen anders angeordnet sein</translation>
    </message>
    <message>
        <source>no board and no moves were found below the title</source>
        <translation>unter dem Titel stehen weder eine Stellung noch Züge</translation>
    </message>
    <message>
        <source>line {line}: {message}</source>
        <translation>Zeile {line}: {message}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}; {second}</translation>
    </message>
</context>
<context>
    <name>RecordList</name>
    <message>
        <source>{name} – an illegal move after {moves}</source>
        <translation>{name} – {moves}, dann ein unerlaubter Zug</translation>
    </message>
    <message>
        <source>{name} – won in {moves}</source>
        <translation>{name} – gewonnen, {moves}</translation>
    </message>
    <message>
        <source>{name} – unfinished after {moves}</source>
        <translation>{name} – nicht beendet, {moves}</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n Freizelle</numerusform>
            <numerusform>%n Freizellen</numerusform>
        </translation>
    </message>
    <message>
        <source>The run limit “Like Windows”, in Preferences, would allow it.</source>
        <translation>Mit der Folgenlänge „Wie in Windows“ (in den Einstellungen) ginge es.</translation>
    </message>
    <message>
        <source>There is no such card to move.</source>
        <translation>Dort liegt keine solche Karte.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <translation>{card} liegt schon dort.</translation>
    </message>
    <message>
        <source>A free cell or a foundation takes one card at a time.</source>
        <translation>In eine Freizelle oder auf die Ablage geht nur eine Karte auf einmal.</translation>
    </message>
    <message>
        <source>This game has no such free cell.</source>
        <translation>Diese Freizelle gibt es in dieser Partie nicht.</translation>
    </message>
    <message>
        <source>{card} is already in a free cell.</source>
        <translation>{card} liegt schon in einer Freizelle.</translation>
    </message>
    <message>
        <source>That free cell already holds {other}.</source>
        <translation>In dieser Freizelle liegt schon {other}.</translation>
    </message>
    <message>
        <source>{card} must wait for {needed}.</source>
        <translation>{card} muss auf {needed} warten.</translation>
    </message>
    <message>
        <source>{card} does not go on {other}: cards go down by one, red and black in turn.</source>
        <translation>{card} passt nicht auf {other}: Angelegt wird absteigend, abwechselnd rot und schwarz.</translation>
    </message>
    <message>
        <source>one, plus one for each empty cell or {column}</source>
        <translation>eine, dazu eine für jede leere Zelle oder {column}</translation>
    </message>
    <message>
        <source>one, plus one for each empty cell, doubled for each {column}</source>
        <translation>eine, dazu eine für jede leere Zelle, verdoppelt für jede {column}</translation>
    </message>
    <message>
        <source>{card} does not go on {other}.</source>
        <translation>{card} passt nicht auf {other}.</translation>
    </message>
    <message>
        <source>{card} is covered: cards move together only if they go down by one, red and black in turn.</source>
        <translation>{card} ist verdeckt: Zusammen bewegen lassen sich nur Karten, die lückenlos absteigen, abwechselnd rot und schwarz.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n card(s) can move now: {room}.</source>
        <translation>
            <numerusform>Du kannst gerade nur %n Karte bewegen: {room}.</numerusform>
            <numerusform>Du kannst gerade nur %n Karten bewegen: {room}.</numerusform>
        </translation>
    </message>
    <message>
        <source>empty column</source>
        <translation>leere Spalte</translation>
    </message>
    <message>
        <source>other empty column</source>
        <translation>weitere leere Spalte</translation>
    </message>
    <message numerus="yes">
        <source>Only %n card(s) can move to an empty column: {room}.</source>
        <translation>
            <numerusform>In eine leere Spalte kannst du nur %n Karte bewegen: {room}.</numerusform>
            <numerusform>In eine leere Spalte kannst du nur %n Karten bewegen: {room}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Your records will show here after your first win, and charts after a few.</source>
        <translation>Nach dem ersten Sieg stehen hier deine Rekorde, nach einigen weiteren auch Diagramme.</translation>
    </message>
    <message>
        <source>Wins by difficulty</source>
        <translation>Siege nach Schwierigkeit</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Züge über Par</translation>
    </message>
    <message>
        <source>Where you could save moves</source>
        <translation>Wo du Züge sparen kannst</translation>
    </message>
    <message>
        <source>Moves in recent games</source>
        <translation>Züge der letzten Partien</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message numerus="yes">
        <source>and %n unfinished</source>
        <translation>
            <numerusform>und %n laufende</numerusform>
            <numerusform>und %n laufende</numerusform>
        </translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}&#xa0;%</translation>
    </message>
    <message>
        <source>best {count}</source>
        <translation>Rekord: {count}</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} von {played}</translation>
    </message>
    <message>
        <source>Over par, last {count}</source>
        <translation>Über Par, letzte {count}</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Zeit (Median)</translation>
    </message>
    <message>
        <source>Mean over par</source>
        <translation>Über Par im Schnitt</translation>
    </message>
    <message>
        <source>Deals won at par</source>
        <translation>Mit Par gewonnen</translation>
    </message>
    <message>
        <source>Records without help</source>
        <translation>Rekorde ohne Hilfe</translation>
    </message>
    <message>
        <source>Undo less</source>
        <translation>Weniger zurücknehmen</translation>
    </message>
    <message numerus="yes">
        <source>Moves a game, in your last %n analysed win(s)</source>
        <translation>
            <numerusform>Züge je Partie, aus %n analysiertem Sieg</numerusform>
            <numerusform>Züge je Partie, aus deinen letzten %n analysierten Siegen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Standard run limit</source>
        <translation>Standard-Folgenlänge</translation>
    </message>
    <message>
        <source>Windows run limit</source>
        <translation>Windows-Folgenlänge</translation>
    </message>
</context>
<context>
    <name>SafekeepingCommands</name>
    <message>
        <source>Your latest games could not be saved: {cause}. You can write them to another place, and bring them back later with “Add games from a file”.</source>
        <translation>Deine letzten Partien konnten nicht gespeichert werden: {cause}. Du kannst sie woanders speichern und später mit „Partien aus Datei hinzufügen“ zurückholen.</translation>
    </message>
    <message>
        <source>Quit without your latest games?</source>
        <translation>Ohne deine letzten Partien beenden?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>FreeCell Qt games (*.sqlite3)</source>
        <translation>Partien von FreeCell Qt (*.sqlite3)</translation>
    </message>
    <message>
        <source>Back up my games</source>
        <translation>Meine Partien sichern</translation>
    </message>
    <message>
        <source>No backup was written</source>
        <translation>Es wurde keine Sicherung angelegt</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) backed up.</source>
        <translation>
            <numerusform>%n Partie gesichert.</numerusform>
            <numerusform>%n Partien gesichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add games from a file</source>
        <translation>Partien aus Datei hinzufügen</translation>
    </message>
    <message>
        <source>No game was added</source>
        <translation>Keine Partie hinzugefügt</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added</source>
        <translation>
            <numerusform>%n Partie hinzugefügt</numerusform>
            <numerusform>%n Partien hinzugefügt</numerusform>
        </translation>
    </message>
    <message>
        <source>You now have every game of this file.</source>
        <translation>Du hast jetzt alle Partien aus dieser Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you had went further there.</source>
        <translation>
            <numerusform>%n deiner Partien war dort schon weiter.</numerusform>
            <numerusform>%n deiner Partien waren dort schon weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}: {cause}.</source>
        <translation>{file}: {cause}.</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>Datei neu anlegen?</translation>
    </message>
    <message>
        <source>The file is kept under another name. A new one is made, with the games that this version can read in it and in its backups.</source>
        <translation>Die Datei bleibt unter anderem Namen erhalten. In die neue kommen alle Partien, die diese Version aus ihr und ihren Sicherungen lesen kann.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu anlegen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Es wurde nichts geändert</translation>
    </message>
    <message>
        <source>The file is kept as {file}.</source>
        <translation>Die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>Your games are saved again</source>
        <translation>Deine Partien werden wieder gespeichert</translation>
    </message>
</context>
<context>
    <name>SavingsPage</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>SavingsView</name>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>Spreadsheet</name>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Over par</source>
        <translation>Über Par</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Daily deal of</source>
        <translation>Tagesspiel vom</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>StatisticsCommands</name>
    <message>
        <source>This game is damaged</source>
        <translation>Diese Partie ist beschädigt</translation>
    </message>
    <message>
        <source>Its cards cannot be read.</source>
        <translation>Ihre Karten lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message>
        <source>Your games were exported.</source>
        <translation>Deine Partien wurden exportiert.</translation>
    </message>
    <message>
        <source>The backup could not be written: {cause}.</source>
        <translation>Die Sicherung konnte nicht angelegt werden: {cause}.</translation>
    </message>
    <message>
        <source>Nothing was reset</source>
        <translation>Es wurde nichts zurückgesetzt</translation>
    </message>
    <message>
        <source>Your games until now are kept in {file}. To have them back, choose “Add games from a file” under “Files and backups” in the Game menu.</source>
        <translation>Deine bisherigen Partien bleiben in {file} erhalten. Um sie zurückzuholen, wähle im Menü „Spiel“ unter „Dateien und Sicherungen“ den Punkt „Partien aus Datei hinzufügen“.</translation>
    </message>
    <message>
        <source>The statistics were reset</source>
        <translation>Die Statistik wurde zurückgesetzt</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>Deine Partien werden gelesen…</translation>
    </message>
    <message>
        <source>Your games cannot be read.</source>
        <translation>Deine Partien lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) left out.</source>
        <translation>
            <numerusform>%n beschädigte Partie ausgelassen.</numerusform>
            <numerusform>%n beschädigte Partien ausgelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>A win will count, but it will set no record.</source>
        <translation>Ein Sieg zählt, bringt aber keinen Rekord.</translation>
    </message>
    <message>
        <source>Daily deal {number}</source>
        <translation>Tagesspiel {number}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translation>Züge {count}</translation>
    </message>
    <message>
        <source>par {count}</source>
        <translation>Par {count}</translation>
    </message>
    <message>
        <source>your best {count}</source>
        <translation>dein Bestwert {count}</translation>
    </message>
    <message>
        <source>won before</source>
        <translation>schon gewonnen</translation>
    </message>
    <message>
        <source>{count} over</source>
        <translation>{count} darüber</translation>
    </message>
    <message>
        <source>{count} over at best</source>
        <translation>mind. {count} darüber</translation>
    </message>
    <message>
        <source>{count} to spare</source>
        <translation>{count} übrig</translation>
    </message>
    <message>
        <source>The moves to spare or over allow one for each card that is not yet home.</source>
        <translation>Bei „übrig“ und „darüber“ ist für jede noch nicht abgelegte Karte schon ein Zug eingerechnet.</translation>
    </message>
    <message>
        <source>Par is proven: no win is shorter.</source>
        <translation>Par ist bewiesen: Kürzer geht es nicht.</translation>
    </message>
    <message>
        <source>Par is the shortest win found so far.</source>
        <translation>Par ist der kürzeste bisher gefundene Sieg.</translation>
    </message>
    <message numerus="yes">
        <source>Move up to {count} card(s) at once</source>
        <translation>
            <numerusform>Nur {count} Karte auf einmal</numerusform>
            <numerusform>Bis zu {count} Karten auf einmal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to {count} card(s) at once</source>
        <translation>
            <numerusform>Nur {count} Karte je Zug</numerusform>
            <numerusform>Bis zu {count} Karten je Zug</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} to an empty column</source>
        <translation>{count} in eine leere Spalte</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch unklar</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Done</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>That is allowed, but there is a more direct way. Try again, or play on.</source>
        <translation>Umwege sind erlaubt, aber es geht direkter. Versuch es noch einmal oder spiel weiter.</translation>
    </message>
    <message>
        <source>A detour</source>
        <translation>Ein Umweg</translation>
    </message>
    <message>
        <source>Every card can now go home.</source>
        <translation>Jetzt lassen sich alle Karten ablegen.</translation>
    </message>
    <message>
        <source>Press Finish.</source>
        <translation>Drück auf „Abschließen“.</translation>
    </message>
    <message>
        <source>There was a more direct way: {moves}.</source>
        <translation>Ohne Umweg: {moves}.</translation>
    </message>
    <message>
        <source>Press {source}, then {target}.</source>
        <translation>Drück {source}, dann {target}.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>it comes from a newer version of FreeCell Qt</source>
        <translation>Die Datei stammt von einer neueren Version von FreeCell Qt</translation>
    </message>
    <message>
        <source>it is not a file of FreeCell Qt’s games</source>
        <translation>Das ist keine Datei mit Partien von FreeCell Qt</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>Die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>Der Zugriff wurde verweigert</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>Ein anderes Programm verwendet die Datei</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>Die Datei oder der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>it cannot be opened</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>the disk reports an error</source>
        <translation>Der Datenträger meldet einen Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept.</source>
        <translation>
            <numerusform>%n Partie ist erhalten.</numerusform>
            <numerusform>%n Partien sind erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file of your games was damaged.</source>
        <translation>Die Datei mit deinen Partien war beschädigt.</translation>
    </message>
    <message>
        <source>The file of your games was missing.</source>
        <translation>Die Datei mit deinen Partien fehlte.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) lost.</source>
        <translation>
            <numerusform>%n Partie ließ sich nicht retten.</numerusform>
            <numerusform>%n Partien ließen sich nicht retten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Others may be missing.</source>
        <translation>Vielleicht fehlen weitere.</translation>
    </message>
    <message>
        <source>None is missing.</source>
        <translation>Es fehlt keine.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be read only in part.</source>
        <translation>
            <numerusform>%n Partie war nur teilweise lesbar.</numerusform>
            <numerusform>%n Partien waren nur teilweise lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>Die beschädigte Datei bleibt als {file} erhalten.</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>{move} lost the game</source>
        <translation>{move} war der Verlustzug</translation>
    </message>
    <message numerus="yes">
        <source>{move} cost %n move(s)</source>
        <translation>
            <numerusform>{move} kostete %n Zug</numerusform>
            <numerusform>{move} kostete %n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} cost about %n move(s)</source>
        <translation>
            <numerusform>{move} kostete etwa %n Zug</numerusform>
            <numerusform>{move} kostete etwa %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} cost nothing</source>
        <translation>{move} kostete nichts</translation>
    </message>
    <message>
        <source>{move} seems to cost nothing</source>
        <translation>{move} kostete wohl nichts</translation>
    </message>
    <message numerus="yes">
        <source>That explains only %n of the {cost}.</source>
        <translation>
            <numerusform>Das erklärt nur %n der {cost} Züge.</numerusform>
            <numerusform>Das erklärt nur %n der {cost} Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now it has to move again, too.</source>
        <translation>Jetzt muss die Karte außerdem noch einmal weg.</translation>
    </message>
    <message>
        <source>That may explain only a part of the cost.</source>
        <translation>Das erklärt vielleicht nur einen Teil der Kosten.</translation>
    </message>
    <message numerus="yes">
        <source>A deep cost: it shows only over the next %n move(s), too far to foresee.</source>
        <translation>
            <numerusform>Versteckte Kosten: Sie zeigen sich erst nach %n Zug und waren nicht abzusehen.</numerusform>
            <numerusform>Versteckte Kosten: Sie zeigen sich erst im Lauf der nächsten %n Züge und waren nicht abzusehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>the way to win</source>
        <translation>der Weg zum Sieg</translation>
    </message>
    <message>
        <source>the shorter way</source>
        <translation>der kürzere Weg</translation>
    </message>
    <message>
        <source>{card} now lies over {others}, so the best line from here moves it again.</source>
        <translation>{card} liegt jetzt über {others} und muss deshalb auch auf dem besten Weg noch einmal weg.</translation>
    </message>
    <message>
        <source>{card} only stops there: the best line from here moves it again.</source>
        <translation>{card} liegt dort nur vorübergehend und muss auch auf dem besten Weg noch einmal weg.</translation>
    </message>
    <message>
        <source>{card} now lies over {others}, so you had to move it again at step {step}.</source>
        <translation>{card} liegt jetzt über {others} und musste deshalb in Schritt {step} noch einmal weg.</translation>
    </message>
    <message>
        <source>{card} only stopped there: you moved it again at step {step}.</source>
        <translation>{card} lag dort nur vorübergehend: In Schritt {step} hast du die Karte wieder bewegt.</translation>
    </message>
    <message>
        <source>{card} lengthens the run on {other}, which still has to move.</source>
        <translation>{card} verlängert die Folge ab {other}, die noch bewegt werden muss.</translation>
    </message>
    <message>
        <source>{card} covers {other}, which still has to move {place}.</source>
        <translation>{card} verdeckt {other}, und diese Karte muss noch {place}.</translation>
    </message>
    <message>
        <source>{card} now keeps {other} from going home.</source>
        <translation>{card} versperrt jetzt {other} den Weg zur Ablage.</translation>
    </message>
    <message>
        <source>{card} could have gone home with no detour.</source>
        <translation>{card} hätte ohne Umweg auf die Ablage gekonnt.</translation>
    </message>
    <message>
        <source>{card} could have stayed: it can go home before {other} is needed.</source>
        <translation>{card} hätte liegen bleiben können: Die Karte lässt sich ablegen, bevor {other} gebraucht wird.</translation>
    </message>
    <message>
        <source>{card} was in no card’s way, and could have stayed.</source>
        <translation>{card} war keiner Karte im Weg und hätte liegen bleiben können.</translation>
    </message>
    <message>
        <source>{card} could have waited in its free cell, and gone home from there.</source>
        <translation>{card} hätte bis zum Ablegen in der Freizelle warten können.</translation>
    </message>
    <message>
        <source>{card} could have stayed on its foundation.</source>
        <translation>{card} hätte auf der Ablage bleiben können.</translation>
    </message>
    <message>
        <source>This splits a run: {other} could have taken {card} along in one move.</source>
        <translation>Das zerreißt eine Folge: {other} hätte {card} im selben Zug mitnehmen können.</translation>
    </message>
    <message>
        <source>With {card} in a free cell too, {way} would have none left for {other}.</source>
        <translation>Liegt auch {card} in einer Freizelle, hat {way} keine mehr für {other}.</translation>
    </message>
    <message>
        <source>With {card} there, {way} would have no empty column left for {other}.</source>
        <translation>Liegt {card} dort, hat {way} keine leere Spalte mehr für {other}.</translation>
    </message>
    <message numerus="yes">
        <source>With {card} parked too, {way} would lack room for {other} and its run of %n card(s).</source>
        <translation>
            <numerusform>Wird auch {card} geparkt, hat {way} zu wenig Platz für die Folge ab {other} (%n Karte).</numerusform>
            <numerusform>Wird auch {card} geparkt, hat {way} zu wenig Platz für die Folge ab {other} (%n Karten).</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} went home too soon: {other} needed to go on it.</source>
        <translation>{card} wurde zu früh abgelegt und fehlt nun als Platz für {other}.</translation>
    </message>
    <message>
        <source>{way} puts {other} on {last}, and this move takes that place away.</source>
        <translation>{way} legt {other} auf {last}, und dieser Zug nimmt den Platz weg.</translation>
    </message>
    <message>
        <source>The game could be won before this move, but not after it.</source>
        <translation>Vor diesem Zug war die Partie zu gewinnen, danach nicht mehr.</translation>
    </message>
    <message>
        <source>After this, {other} can never be freed.</source>
        <translation>Danach lässt sich {other} nie mehr freispielen.</translation>
    </message>
    <message>
        <source>To win: {moves}.</source>
        <translation>Zum Sieg: {moves}.</translation>
    </message>
    <message>
        <source>Shorter: {moves}.</source>
        <translation>Kürzer: {moves}.</translation>
    </message>
    <message>
        <source>{moves}, to reach {goal}</source>
        <translation>{moves}, um an {goal} zu kommen</translation>
    </message>
    <message>
        <source>Later, {move}.</source>
        <translation>Später: {move}.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty column(s)</source>
        <translation>
            <numerusform>%n leere Spalte</numerusform>
            <numerusform>%n leere Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n Freizelle</numerusform>
            <numerusform>%n Freizellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) at home</source>
        <translation>
            <numerusform>%n abgelegte Karte</numerusform>
            <numerusform>%n abgelegte Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>By then it is ahead by {gains}.</source>
        <translation>Der Vorsprung bis dahin: {gains}.</translation>
    </message>
    <message>
        <source>{card} then moves only once before it goes home.</source>
        <translation>{card} zieht dann vor dem Ablegen nur einmal.</translation>
    </message>
    <message>
        <source>{card} waits, and later moves only once: {place}.</source>
        <translation>{card} wartet und zieht später nur einmal: {place}.</translation>
    </message>
    <message numerus="yes">
        <source>A game of more than %n move(s) is too long to review.</source>
        <translation>
            <numerusform>Eine Partie mit mehr als %n Zug ist zu lang für die Analyse.</numerusform>
            <numerusform>Eine Partie mit mehr als %n Zügen ist zu lang für die Analyse.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyCommands</name>
    <message>
        <source>Back to the study</source>
        <translation>Zur Analyse</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Views of the study</source>
        <translation>Ansichten der Analyse</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Abkürzungen</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>Alle Züge</translation>
    </message>
    <message>
        <source>Progress of the proofs</source>
        <translation>Fortschritt der Beweise</translation>
    </message>
</context>
<context>
    <name>StudyRows</name>
    <message>
        <source>undos +{count}</source>
        <translation>Rücknahmen +{count}</translation>
    </message>
    <message>
        <source>Your try: {move}</source>
        <translation>Dein Versuch: {move}</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Zurückgenommen: {move}</translation>
    </message>
    <message>
        <source>Best: {move}</source>
        <translation>Am besten: {move}</translation>
    </message>
    <message>
        <source>as short</source>
        <translation>gleich kurz</translation>
    </message>
    <message>
        <source>The win</source>
        <translation>Der Sieg</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>The last position</source>
        <translation>Die letzte Stellung</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>{cost} deep</source>
        <translation>{cost} versteckt</translation>
    </message>
    <message numerus="yes">
        <source>At best, %n move(s) in all</source>
        <translation>
            <numerusform>Bestenfalls insgesamt %n Zug</numerusform>
            <numerusform>Bestenfalls insgesamt %n Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudySummary</name>
    <message numerus="yes">
        <source>Undos cost %n move(s).</source>
        <translation>
            <numerusform>Rücknahmen haben %n Zug gekostet.</numerusform>
            <numerusform>Rücknahmen haben %n Züge gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost at step {step}</source>
        <translation>Verloren in Schritt {step}</translation>
    </message>
    <message numerus="yes">
        <source>After %n move(s)</source>
        <translation>
            <numerusform>Nach %n Zug</numerusform>
            <numerusform>Nach %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>Vor dem ersten Zug</translation>
    </message>
    <message>
        <source>Won in {count}</source>
        <translation>Sieg in {count} Zügen</translation>
    </message>
    <message>
        <source>Won in {count}: {over} over par</source>
        <translation>Sieg in {count} Zügen: {over} über Par</translation>
    </message>
    <message>
        <source>Won in {count}: at par</source>
        <translation>Sieg in {count} Zügen: genau Par</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Diese Partie war nie zu gewinnen.</translation>
    </message>
    <message>
        <source>Par is not known.</source>
        <translation>Par ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Par, the shortest win, is {par}.</source>
        <translation>Par, der kürzeste Sieg, ist {par}.</translation>
    </message>
    <message>
        <source>Par, the shortest win found, is {par}.</source>
        <translation>Par, der kürzeste gefundene Sieg, ist {par}.</translation>
    </message>
    <message>
        <source>Won with help. No win is shorter.</source>
        <translation>Mit Hilfe gewonnen. Kürzer geht es nicht.</translation>
    </message>
    <message>
        <source>Won with help. No shorter win is known.</source>
        <translation>Mit Hilfe gewonnen. Ein kürzerer Sieg ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Perfect: no win is shorter.</source>
        <translation>Perfekt: Kürzer geht es nicht.</translation>
    </message>
    <message>
        <source>No shorter win is known.</source>
        <translation>Ein kürzerer Sieg ist nicht bekannt.</translation>
    </message>
    <message numerus="yes">
        <source>One change would have saved %n move(s).</source>
        <translation>
            <numerusform>Eine Änderung hätte %n Zug gespart.</numerusform>
            <numerusform>Eine Änderung hätte %n Züge gespart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two changes would have saved %n move(s).</source>
        <translation>
            <numerusform>Zwei Änderungen hätten %n Zug gespart.</numerusform>
            <numerusform>Zwei Änderungen hätten %n Züge gespart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three changes would have saved %n move(s).</source>
        <translation>
            <numerusform>Drei Änderungen hätten %n Zug gespart.</numerusform>
            <numerusform>Drei Änderungen hätten %n Züge gespart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undos</source>
        <translation>Rücknahmen</translation>
    </message>
    <message numerus="yes">
        <source>%n of them was/were deep: too far to foresee.</source>
        <translation>
            <numerusform>%n davon war versteckt und nicht abzusehen.</numerusform>
            <numerusform>%n davon waren versteckt und nicht abzusehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the extra moves, by idea</source>
        <translation>Unnötige Züge nach Idee</translation>
    </message>
    <message>
        <source>Here each move is judged alone, so the savings above may differ.</source>
        <translation>Hier zählt jeder Zug für sich, die Zahlen oben können also abweichen.</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Spieltisch</translation>
    </message>
    <message>
        <source>Picked up: {cards}</source>
        <translation>Aufgenommen: {cards}</translation>
    </message>
</context>
<context>
    <name>TileCard</name>
    <message>
        <source>Learn this idea</source>
        <translation>Lektion dazu</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>at par</source>
        <translation>mit Par</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>not yet won</source>
        <translation>noch ohne Sieg</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>unlösbar</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>nicht gespielt</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Steps {first} to {last}</source>
        <translation>Schritte {first} bis {last}</translation>
    </message>
    <message>
        <source>Leave it all as it is</source>
        <translation>Alles liegen lassen</translation>
    </message>
    <message numerus="yes">
        <source>The moves that you took back, and the undos, cost %n move(s).</source>
        <translation>
            <numerusform>Die zurückgenommenen Züge und die Rücknahmen haben %n Zug gekostet.</numerusform>
            <numerusform>Die zurückgenommenen Züge und die Rücknahmen haben %n Züge gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {first} to the end</source>
        <translation>Schritt {first} bis zum Ende</translation>
    </message>
    <message>
        <source>Both ways win: yours in {yours}, the shorter in {shorter}.</source>
        <translation>Beide Wege gewinnen: Deiner braucht {yours}, der kürzere {shorter}.</translation>
    </message>
    <message>
        <source>Both ways meet here: yours in {yours}, the shorter in {shorter}.</source>
        <translation>Hier treffen sich beide Wege: Deiner braucht {yours}, der kürzere {shorter}.</translation>
    </message>
    <message>
        <source>Step {first}</source>
        <translation>Schritt {first}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You: %n move(s)</source>
        <translation>
            <numerusform>Du: %n Zug</numerusform>
            <numerusform>Du: %n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shorter: %n move(s)</source>
        <translation>
            <numerusform>Kürzer: %n Zug</numerusform>
            <numerusform>Kürzer: %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch shorter</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>saves {count}</source>
        <translation>spart {count}</translation>
    </message>
    <message>
        <source>Watch yours</source>
        <translation>Dein Weg</translation>
    </message>
    <message>
        <source>Step {first}, which you undid</source>
        <translation>Schritt {first}, zurückgenommen</translation>
    </message>
    <message>
        <source>From here no way wins.</source>
        <translation>Von hier führt kein Weg zum Sieg.</translation>
    </message>
    <message>
        <source>From here the game can still be won.</source>
        <translation>Von hier ist die Partie noch zu gewinnen.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Still wins</source>
        <translation>Gewinnt noch</translation>
    </message>
    <message>
        <source>Watch the way out</source>
        <translation>Ausweg ansehen</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>Der Verlustzug</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Erst schauen, dann ziehen</translation>
    </message>
    <message>
        <source>Before step {first}</source>
        <translation>Vor Schritt {first}</translation>
    </message>
    <message>
        <source>cost {count}</source>
        <translation>kostete {count}</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>A dot is %n first win(s) of a deal, without help.</source>
        <translation>
            <numerusform>Ein Punkt steht für %n ersten Sieg in einem Spiel, ohne Hilfe.</numerusform>
            <numerusform>Ein Punkt steht für %n erste Siege in je einem Spiel, ohne Hilfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is the mean of the last {count} dots.</source>
        <translation>Die Linie ist der Schnitt der letzten {count} Punkte.</translation>
    </message>
    <message>
        <source>{what}, {date}: {moves}</source>
        <translation>{what}, {date}: {moves}</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message numerus="yes">
        <source>{move} lost the game, %n move(s) before this one.</source>
        <translation>
            <numerusform>Mit {move} ging die Partie verloren, schon vor %n Zug.</numerusform>
            <numerusform>Mit {move} ging die Partie verloren, schon vor %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <translation>{move} verliert die Partie.</translation>
    </message>
    <message>
        <source>After it, {card} can never be uncovered.</source>
        <translation>Danach lässt sich {card} nie mehr freispielen.</translation>
    </message>
    <message>
        <source>It leaves no empty cell or column, and every way on gets stuck.</source>
        <translation>Danach ist keine Zelle und keine Spalte leer, und jeder Weg führt in eine Sackgasse.</translation>
    </message>
    <message>
        <source>Some moves are left after it, but every way on gets stuck.</source>
        <translation>Danach gibt es noch Züge, aber jeder Weg führt in eine Sackgasse.</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>With help, a win still counts, but it sets no record.</source>
        <translation>Ein Sieg mit Hilfe zählt, bringt aber keinen Rekord.</translation>
    </message>
    <message>
        <source>Rethink</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Trotzdem spielen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>From here you can still win. Try another move.</source>
        <translation>Von hier kannst du noch gewinnen. Versuch einen anderen Zug.</translation>
    </message>
    <message>
        <source>Each undo counts as a move.</source>
        <translation>Jede Rücknahme zählt als Zug.</translation>
    </message>
    <message>
        <source>Would you like a tutor? It stops you when a move loses the game.</source>
        <translation>Möchtest du einen Tutor? Er warnt dich, wenn ein Zug den Sieg kostet.</translation>
    </message>
    <message>
        <source>Turn on the tutor</source>
        <translation>Tutor einschalten</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>The tutor is on. You can turn it off in Preferences.</source>
        <translation>Der Tutor ist an. Ausschalten kannst du ihn in den Einstellungen.</translation>
    </message>
</context>
<context>
    <name>UnderWay</name>
    <message>
        <source>Under way</source>
        <translation>Laufende Partien</translation>
    </message>
    <message>
        <source>All {count} games ›</source>
        <translation>Alle {count} Partien ›</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n Karte ablegen</numerusform>
            <numerusform>%n Karten ablegen</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} home</source>
        <translation>{cards} ablegen</translation>
    </message>
    <message>
        <source>{card} and its run</source>
        <translation>{card} samt Folge</translation>
    </message>
    <message>
        <source>{card} run</source>
        <translation>Folge ab {card}</translation>
    </message>
    <message>
        <source>to a cell</source>
        <translation>in Zelle</translation>
    </message>
    <message>
        <source>to a column</source>
        <translation>in Spalte</translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message>
        <source>Won in the last seven days: {days}</source>
        <translation>In den letzten sieben Tagen gewonnen: {days}</translation>
    </message>
    <message>
        <source>None won in the last seven days</source>
        <translation>In den letzten sieben Tagen keines gewonnen</translation>
    </message>
</context>
<context>
    <name>Welcoming</name>
    <message>
        <source>Cards now go home by themselves, and longer runs can move.</source>
        <translation>Karten werden jetzt von selbst abgelegt, und du kannst längere Folgen bewegen.</translation>
    </message>
    <message>
        <source>Cards now go home by themselves. Longer runs can move from the next deal on.</source>
        <translation>Karten werden jetzt von selbst abgelegt. Längere Folgen kannst du ab dem nächsten Spiel bewegen.</translation>
    </message>
</context>
<context>
    <name>WinPanel</name>
    <message>
        <source>{moves} in {time}</source>
        <translation>{moves} in {time}</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message numerus="yes">
        <source>%n over par ({par})</source>
        <translation>
            <numerusform>%n über Par ({par})</numerusform>
            <numerusform>%n über Par ({par})</numerusform>
        </translation>
    </message>
    <message>
        <source>At par ({par})</source>
        <translation>Genau Par ({par})</translation>
    </message>
    <message>
        <source>Perfect: no win is shorter than par ({par})!</source>
        <translation>Perfekt: Kürzer als Par ({par}) geht es nicht!</translation>
    </message>
    <message>
        <source>You set a new par ({par}), down from {before}!</source>
        <translation>Du hast Par von {before} auf {par} verbessert!</translation>
    </message>
    <message>
        <source>You matched par ({par})!</source>
        <translation>Du hast Par ({par}) erreicht!</translation>
    </message>
    <message>
        <source>Your own board: it enters no statistics</source>
        <translation>Eigene Stellung: zählt nicht für die Statistik</translation>
    </message>
    <message>
        <source>Won with help: no record</source>
        <translation>Mit Hilfe gewonnen: kein Rekord</translation>
    </message>
    <message numerus="yes">
        <source>%n over your best ({best})</source>
        <translation>
            <numerusform>%n über deinem Bestwert ({best})</numerusform>
            <numerusform>%n über deinem Bestwert ({best})</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best on this deal, down from {best}!</source>
        <translation>Neuer Bestwert in diesem Spiel, bisher {best}!</translation>
    </message>
    <message>
        <source>You matched your best ({best})</source>
        <translation>Du hast deinen Bestwert ({best}) wieder erreicht</translation>
    </message>
</context>
<context>
    <name>Winning</name>
    <message>
        <source>New deal</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Zu meiner Partie</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Ready for the next level?</source>
        <translation>Bereit für die nächste Stufe?</translation>
    </message>
</context>
</TS>
