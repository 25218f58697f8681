<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About FreeCell Qt</source>
        <translation>Acerca de FreeCell Qt</translation>
    </message>
    <message>
        <source>Version {version}, with the compiled solver</source>
        <translation>Versión {version}, con el solucionador compilado</translation>
    </message>
    <message>
        <source>Version {version}, with the slower, interpreted solver</source>
        <translation>Versión {version}, con el solucionador interpretado, más lento</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL 3; their source is at download.qt.io, and you may replace their libraries.</source>
        <translation>Software libre con licencia MIT. Usa Qt {qt} y PySide6 con licencia GNU LGPL 3; su código fuente está en download.qt.io y puedes sustituir sus bibliotecas.</translation>
    </message>
    <message>
        <source>No network, no account, no advertising. Your games stay on this computer.</source>
        <translation>Sin conexión, sin cuenta y sin publicidad. Tus partidas se quedan en este equipo.</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>FreeCell Qt cannot open this</source>
        <translation>FreeCell Qt no puede abrir esto</translation>
    </message>
    <message>
        <source>FreeCell Qt is already open</source>
        <translation>FreeCell Qt ya está abierto</translation>
    </message>
    <message>
        <source>Your game is going on in its other window, which locks {file}.</source>
        <translation>Tu partida sigue en la otra ventana, que bloquea {file}.</translation>
    </message>
    <message>
        <source>The details are in {file}

{error}</source>
        <translation>Los detalles están en {file}

{error}</translation>
    </message>
    <message>
        <source>FreeCell Qt could not start</source>
        <translation>FreeCell Qt no pudo iniciarse</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>Solo jugar</translation>
    </message>
    <message>
        <source>Welcome! New to FreeCell? The rules take five minutes.</source>
        <translation>¡Hola! ¿No conoces FreeCell? Se aprende en cinco minutos.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>Start afresh…</source>
        <translation>Nuevo archivo…</translation>
    </message>
    <message>
        <source>Play like Windows</source>
        <translation>Jugar como en Windows</translation>
    </message>
    <message>
        <source>Your game cannot be saved in {0}. You can play on: saving resumes when it can.</source>
        <translation>No se puede guardar tu partida en {0}. Puedes seguir jugando: se guardará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>Your last game could not be read in full. The file as it was is kept as {0}.</source>
        <translation>No se pudo leer entera tu última partida. El archivo original se conserva como {0}.</translation>
    </message>
    <message>
        <source>{0} comes from a newer version of FreeCell Qt, and is left untouched. You can play, but your games will not be saved.</source>
        <translation>{0} viene de una versión más reciente de FreeCell Qt y no se modificará. Puedes jugar, pero tus partidas no se guardarán.</translation>
    </message>
    <message>
        <source>Your preferences cannot be saved in {0}. They apply until you quit.</source>
        <translation>No se pueden guardar tus preferencias en {0}. Se aplican hasta que salgas del juego.</translation>
    </message>
    <message>
        <source>The file of your preferences was damaged, so some are back at their defaults. The damaged file is kept as {0}.</source>
        <translation>El archivo de tus preferencias estaba dañado y algunas volvieron a su valor inicial. El archivo dañado se conserva como {0}.</translation>
    </message>
    <message>
        <source>{0} comes from a newer version of FreeCell Qt, and is left untouched. Changes to your preferences apply until you quit.</source>
        <translation>{0} viene de una versión más reciente de FreeCell Qt y no se modificará. Los cambios en tus preferencias se aplican hasta que salgas del juego.</translation>
    </message>
</context>
<context>
    <name>BusyDialog</name>
    <message>
        <source>Bringing your games up to this version…</source>
        <translation>Adaptando tus partidas a esta versión…</translation>
    </message>
    <message>
        <source>Mending the file of your games…</source>
        <translation>Reparando el archivo de tus partidas…</translation>
    </message>
    <message>
        <source>Adding games…</source>
        <translation>Añadiendo partidas…</translation>
    </message>
    <message>
        <source>Resetting the statistics…</source>
        <translation>Borrando las estadísticas…</translation>
    </message>
</context>
<context>
    <name>CalendarPage</name>
    <message>
        <source>Daily deals</source>
        <translation>Repartos del día</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Play the deal of {day}</source>
        <translation>Jugar el reparto del {day}</translation>
    </message>
    <message>
        <source>Play today’s deal</source>
        <translation>Jugar el reparto de hoy</translation>
    </message>
    <message>
        <source>late</source>
        <translation>con retraso</translation>
    </message>
    <message>
        <source>it cannot be won, so your run of days goes on</source>
        <translation>no se puede ganar, así que no corta tus días seguidos</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Go on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play a move here to see what it costs.</source>
        <translation>Haz aquí un movimiento para ver cuánto cuesta.</translation>
    </message>
    <message>
        <source>Stepping through is free. The figures, or a move tried here, count as help.</source>
        <translation>Puedes repasar la partida libremente. Ver las cifras o probar aquí un movimiento cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Show the figures</source>
        <translation>Ver las cifras</translation>
    </message>
    <message numerus="yes">
        <source>Undos cost %n move(s) here</source>
        <translation>
            <numerusform>Aquí, deshacer costó %n movimiento</numerusform>
            <numerusform>Aquí, deshacer costó %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move that you took back counted, and so did each undo.</source>
        <translation>Cada movimiento deshecho contó dos veces: al hacerlo y al deshacerlo.</translation>
    </message>
    <message>
        <source>Then: {move}.</source>
        <translation>Después: {move}.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Your try: {move}</source>
        <translation>Tu intento: {move}</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Deshecho: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>Ganada en %n movimiento</numerusform>
            <numerusform>Ganada en %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game stands here</source>
        <translation>Tu partida va por aquí</translation>
    </message>
    <message>
        <source>The game ended here</source>
        <translation>La partida terminó aquí</translation>
    </message>
    <message>
        <source>It was lost at step {step}.</source>
        <translation>Se perdió en el paso {step}.</translation>
    </message>
    <message>
        <source>See that move</source>
        <translation>Ver ese movimiento</translation>
    </message>
    <message>
        <source>Move {number} of {length}</source>
        <translation>Movimiento {number} de {length}</translation>
    </message>
    <message numerus="yes">
        <source>This way saves %n move(s)</source>
        <translation>
            <numerusform>Este camino ahorra %n movimiento</numerusform>
            <numerusform>Este camino ahorra %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>This way can still win</source>
        <translation>Por este camino aún se gana</translation>
    </message>
    <message numerus="yes">
        <source>This way saves about %n move(s)</source>
        <translation>
            <numerusform>Este camino ahorra cerca de %n movimiento</numerusform>
            <numerusform>Este camino ahorra cerca de %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch the rest</source>
        <translation>Ver el resto</translation>
    </message>
    <message numerus="yes">
        <source>That line wins in %n move(s)</source>
        <translation>
            <numerusform>Ese camino gana en %n movimiento</numerusform>
            <numerusform>Ese camino gana en %n movimientos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That way ends here, after %n move(s)</source>
        <translation>
            <numerusform>Ese camino termina aquí, tras %n movimiento</numerusform>
            <numerusform>Ese camino termina aquí, tras %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>The game can no longer be won.</source>
        <translation>La partida ya no se puede ganar.</translation>
    </message>
    <message>
        <source>The solver could not tell whether the game can be won.</source>
        <translation>El solucionador no pudo averiguar si la partida se puede ganar.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>La partida está ganada.</translation>
    </message>
    <message numerus="yes">
        <source>From here the shortest win takes %n move(s).</source>
        <translation>
            <numerusform>Desde aquí, la victoria más corta necesita %n movimiento.</numerusform>
            <numerusform>Desde aquí, la victoria más corta necesita %n movimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here a win takes %n move(s), not proven the fewest.</source>
        <translation>
            <numerusform>Desde aquí se gana en %n movimiento (mínimo no demostrado).</numerusform>
            <numerusform>Desde aquí se gana en %n movimientos (mínimo no demostrado).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest win then takes %n more move(s).</source>
        <translation>
            <numerusform>Después, la victoria más corta necesita %n movimiento más.</numerusform>
            <numerusform>Después, la victoria más corta necesita %n movimientos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A win then takes %n more move(s), not proven the fewest.</source>
        <translation>
            <numerusform>Después se gana en %n movimiento más (mínimo no demostrado).</numerusform>
            <numerusform>Después se gana en %n movimientos más (mínimo no demostrado).</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch the way out</source>
        <translation>Ver la salida</translation>
    </message>
    <message>
        <source>Watch the shorter way</source>
        <translation>Ver el camino corto</translation>
    </message>
    <message numerus="yes">
        <source>Your move leads here too, at best %n move(s) later.</source>
        <translation>
            <numerusform>Tu movimiento también lleva aquí, como mínimo %n movimiento más tarde.</numerusform>
            <numerusform>Tu movimiento también lleva aquí, como mínimo %n movimientos más tarde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your game came here too, %n move(s) later.</source>
        <translation>
            <numerusform>Tu partida también llegó aquí, %n movimiento más tarde.</numerusform>
            <numerusform>Tu partida también llegó aquí, %n movimientos más tarde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here it wins in %n more move(s).</source>
        <translation>
            <numerusform>Desde aquí gana en %n movimiento más.</numerusform>
            <numerusform>Desde aquí gana en %n movimientos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch the best line</source>
        <translation>Ver el mejor camino</translation>
    </message>
    <message>
        <source>Watch par</source>
        <translation>Ver el objetivo</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>clubs</source>
        <translation>tréboles</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>diamantes</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>corazones</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>picas</translation>
    </message>
    <message>
        <source>ace of {suit}</source>
        <translation>as de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}</source>
        <translation>jota de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}</source>
        <translation>reina de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}</source>
        <translation>rey de {suit}</translation>
    </message>
    <message>
        <source>{number} of {suit}</source>
        <translation>{number} de {suit}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>an ace</comment>
        <translation>el {card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>a jack</comment>
        <translation>la {card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>a queen</comment>
        <translation>la {card}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <comment>any other card</comment>
        <translation>el {card}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} y {last}</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Position in the game</source>
        <translation>Momento de la partida</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>par {count}</source>
        <translation>objetivo {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n movimiento</numerusform>
            <numerusform>%n movimientos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChooseReadingDialog</name>
    <message>
        <source>Which board?</source>
        <translation>¿Qué tablero?</translation>
    </message>
    <message>
        <source>Each line is a column</source>
        <translation>Cada línea es una columna</translation>
    </message>
    <message>
        <source>Each line is a row</source>
        <translation>Cada línea es una fila</translation>
    </message>
    <message>
        <source>The cells come last</source>
        <translation>Las celdas van al final</translation>
    </message>
    <message>
        <source>The cells are top left</source>
        <translation>Celdas arriba a la izquierda</translation>
    </message>
    <message>
        <source>The cells are top right</source>
        <translation>Celdas arriba a la derecha</translation>
    </message>
    <message>
        <source>This text can be read in several ways. Which is your board?</source>
        <translation>Este texto se puede leer de varias formas. ¿Cuál es tu tablero?</translation>
    </message>
    <message>
        <source>If neither is, a web page may have closed the gaps in its rows. Write -- in each gap, and open the text again.</source>
        <translation>Si no es ninguno, quizá una página web quitó los huecos de las filas. Escribe -- en cada hueco y vuelve a abrir el texto.</translation>
    </message>
</context>
<context>
    <name>ChooseScreen</name>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) from your games</source>
        <translation>
            <numerusform>%n ejercicio de tus partidas</numerusform>
            <numerusform>%n ejercicios de tus partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>endings, level {level}</source>
        <translation>finales, nivel {level}</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
</context>
<context>
    <name>ClothChoice</name>
    <message>
        <source>Your own colour</source>
        <translation>Tu propio color</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ciruela</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
</context>
<context>
    <name>ClothMixer</name>
    <message>
        <source>Your own colour</source>
        <translation>Tu propio color</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Richness</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Use this colour</source>
        <translation>Usar este color</translation>
    </message>
</context>
<context>
    <name>CoachCommands</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Ask again to play it.</source>
        <translation>Pide la pista otra vez para jugarla.</translation>
    </message>
    <message>
        <source>Yes: you can still win.</source>
        <translation>Sí: aún puedes ganar.</translation>
    </message>
    <message>
        <source>Not known: this position is too much for the solver’s memory.</source>
        <translation>No se sabe: al solucionador le falta memoria para esta posición.</translation>
    </message>
    <message>
        <source>This position cannot be won.</source>
        <translation>Esta posición no se puede ganar.</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Esta partida no se podía ganar desde el principio.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no record.</source>
        <translation>Con ayuda, la victoria cuenta, pero no marca ningún récord.</translation>
    </message>
    <message numerus="yes">
        <source>Rewound %n step(s): from here you can win.</source>
        <translation>
            <numerusform>Retrocediste %n paso: desde aquí puedes ganar.</numerusform>
            <numerusform>Retrocediste %n pasos: desde aquí puedes ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move}: this lost the game.</source>
        <translation>{move}: ahí se perdió la partida.</translation>
    </message>
    <message>
        <source>There is nothing to rewind: you can still win.</source>
        <translation>No hace falta retroceder: aún puedes ganar.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Rewind</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Consejos</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Files and &amp;backups</source>
        <translation>&amp;Archivos y copias de seguridad</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Paste a board or a game</source>
        <translation>&amp;Pegar un tablero o una partida</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>&amp;Copiar el tablero</translation>
    </message>
    <message>
        <source>Copy the &amp;game</source>
        <translation>Copiar &amp;la partida</translation>
    </message>
    <message>
        <source>Save the &amp;board…</source>
        <translation>Guardar el &amp;tablero…</translation>
    </message>
    <message>
        <source>&amp;Save the game…</source>
        <translation>&amp;Guardar la partida…</translation>
    </message>
    <message>
        <source>Back &amp;up my games…</source>
        <translation>Hacer una copia de &amp;seguridad…</translation>
    </message>
    <message>
        <source>&amp;Add games from a file…</source>
        <translation>Añadir partidas &amp;de un archivo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nuevo reparto</translation>
    </message>
    <message>
        <source>&amp;Choose a game…</source>
        <translation>&amp;Elegir una partida…</translation>
    </message>
    <message>
        <source>Choose a deal by number</source>
        <translation>Elegir un reparto por su número</translation>
    </message>
    <message>
        <source>Next deal by number</source>
        <translation>Reparto siguiente</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>Es&amp;tadísticas…</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Re&amp;hacer</translation>
    </message>
    <message>
        <source>Send cards &amp;home</source>
        <translation>Subir cartas a las &amp;bases</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Can I still win?</source>
        <translation>¿Aún puedo &amp;ganar?</translation>
    </message>
    <message>
        <source>Re&amp;wind to where I could win</source>
        <translation>&amp;Retroceder hasta donde podía ganar</translation>
    </message>
    <message>
        <source>&amp;Learn FreeCell</source>
        <translation>&amp;Aprender FreeCell</translation>
    </message>
    <message>
        <source>&amp;Study this game</source>
        <translation>A&amp;nalizar esta partida</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>Pra&amp;cticar</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About FreeCell Qt</source>
        <translation>&amp;Acerca de FreeCell Qt</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>done</source>
        <translation>terminada</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} de {count}</translation>
    </message>
</context>
<context>
    <name>CorrectTextDialog</name>
    <message>
        <source>Correct the text</source>
        <translation>Corregir el texto</translation>
    </message>
    <message>
        <source>Board or game record</source>
        <translation>Tablero o registro de partida</translation>
    </message>
    <message>
        <source>Your game is untouched. You can correct the text here.</source>
        <translation>Tu partida sigue intacta. Puedes corregir el texto aquí.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>{card} covered no lower card of its own suit. Keep your moves for the cards that do.</source>
        <translation>{card} no tapaba ninguna carta menor de su palo. Reserva tus movimientos para las cartas que sí tapan una.</translation>
    </message>
    <message>
        <source>{card} now covers a lower card of its own suit, so it must move again.</source>
        <translation>{card} tapa ahora una carta menor de su palo, así que tendrá que moverse otra vez.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <source>Winning in few moves</source>
        <translation>Ganar en pocos movimientos</translation>
    </message>
    <message>
        <source>All {count} lessons done</source>
        <translation>Terminaste las {count} lecciones</translation>
    </message>
    <message>
        <source>{count} short lessons, from the rules on</source>
        <translation>{count} lecciones breves, desde las reglas</translation>
    </message>
    <message>
        <source>{done} of {count} lessons · next: {title}</source>
        <translation>{done} de {count} lecciones · siguiente: {title}</translation>
    </message>
</context>
<context>
    <name>DailyBox</name>
    <message>
        <source>Calendar ›</source>
        <translation>Calendario ›</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Finish today’s</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>Jugar el de hoy</translation>
    </message>
</context>
<context>
    <name>DailyCommand</name>
    <message>
        <source>Your other game waits.</source>
        <translation>Tu otra partida te espera.</translation>
    </message>
    <message>
        <source>This daily deal cannot be won under your rules: the solver has proved it. The day is excused, and your run of days goes on.</source>
        <translation>Con tus reglas, este reparto del día no se puede ganar: el solucionador lo demostró. Este día no cuenta ni corta tus días seguidos.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
</context>
<context>
    <name>DealCommands</name>
    <message>
        <source>Restart this game?</source>
        <translation>¿Reiniciar esta partida?</translation>
    </message>
    <message>
        <source>The move count and the clock go back to zero. This cannot be undone.</source>
        <translation>Los movimientos y el reloj vuelven a cero. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>This board needs more free cells, so it has all four.</source>
        <translation>Este tablero necesita más celdas libres, así que tiene las cuatro.</translation>
    </message>
    <message>
        <source>Your other game waits.</source>
        <translation>Tu otra partida te espera.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>Try one of the easiest</source>
        <translation>Probar uno de los más fáciles</translation>
    </message>
    <message>
        <source>Would you like an easier deal?</source>
        <translation>¿Quieres un reparto más fácil?</translation>
    </message>
    <message>
        <source>Looking for such a deal…</source>
        <translation>Buscando un reparto…</translation>
    </message>
    <message>
        <source>You will not be able to go on with it.</source>
        <translation>No podrás continuarla.</translation>
    </message>
    <message>
        <source>You have won this deal before, so it will not count as lost.</source>
        <translation>Ya ganaste este reparto, así que la partida no contará como perdida.</translation>
    </message>
    <message>
        <source>It will count as lost.</source>
        <translation>Contará como perdida.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>DeckChoice</name>
    <message>
        <source>Classic</source>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Another deck…</source>
        <translation>Otra baraja…</translation>
    </message>
    <message>
        <source>The deck stays as it was</source>
        <translation>La baraja no cambió</translation>
    </message>
</context>
<context>
    <name>DeckGallery</name>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>SVG decks (*.svg *.svgz)</source>
        <translation>Barajas SVG (*.svg *.svgz)</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <translation>Elegir una baraja</translation>
    </message>
    <message>
        <source>it takes too much work to draw</source>
        <translation>cuesta demasiado dibujarla</translation>
    </message>
    <message numerus="yes">
        <source>it lacks %n card(s), such as {card}</source>
        <translation>
            <numerusform>le falta %n carta, {card}</numerusform>
            <numerusform>le faltan %n cartas, como {card}</numerusform>
        </translation>
    </message>
    <message>
        <source>it is larger than {megabytes} MB</source>
        <translation>ocupa más de {megabytes} MB</translation>
    </message>
    <message>
        <source>The deck {name} cannot be used: {cause}.</source>
        <translation>No se puede usar la baraja {name}: {cause}.</translation>
    </message>
    <message>
        <source>the file is broken</source>
        <translation>el archivo está dañado</translation>
    </message>
    <message>
        <source>it is not a valid SVG file</source>
        <translation>no es un archivo SVG válido</translation>
    </message>
    <message>
        <source>the game stopped while drawing it last time</source>
        <translation>la última vez, el juego se detuvo al dibujarla</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>Any</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <translation>Probar el nivel {level}</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>medio</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>experto</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>You can play on. The details are in {file}

{error}</source>
        <translation>Puedes seguir jugando. Los detalles están en {file}

{error}</translation>
    </message>
    <message>
        <source>Something went wrong in FreeCell Qt</source>
        <translation>Algo falló en FreeCell Qt</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Get past the losing move</source>
        <translation>Evita el movimiento que pierde</translation>
    </message>
    <message>
        <source>Win from here</source>
        <translation>Gana desde aquí</translation>
    </message>
    <message numerus="yes">
        <source>Win from here in %n move(s)</source>
        <translation>
            <numerusform>Gana en %n movimiento</numerusform>
            <numerusform>Gana en %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the shorter way</source>
        <translation>Encuentra el camino corto</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Tu meta</translation>
    </message>
    <message>
        <source>Your move {move} lost here. Do this, and keep the game winnable:</source>
        <translation>Aquí perdiste al mover {move}. Logra esto sin perder la partida:</translation>
    </message>
    <message>
        <source>Here {move} would lose. Do this, and keep the game winnable:</source>
        <translation>Aquí perderías al mover {move}. Logra esto sin perder la partida:</translation>
    </message>
    <message numerus="yes">
        <source>In your game it took %n move(s).</source>
        <translation>
            <numerusform>En tu partida usaste %n movimiento.</numerusform>
            <numerusform>En tu partida usaste %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do this, and keep the game winnable:</source>
        <translation>Logra esto sin perder la partida:</translation>
    </message>
    <message>
        <source>{card} on {other}</source>
        <translation>{card} sobre {other}</translation>
    </message>
    <message>
        <source>{card} home</source>
        <translation>{card} en su base</translation>
    </message>
    <message>
        <source>{card} in a free cell</source>
        <translation>{card} en una celda libre</translation>
    </message>
    <message>
        <source>No move to spare: each one must send a card home.</source>
        <translation>No tienes margen: cada movimiento debe subir una carta.</translation>
    </message>
    <message>
        <source>That is not the way to this goal, but it is as short so far.</source>
        <translation>Ese no es el camino a esta meta, pero por ahora es igual de corto.</translation>
    </message>
    <message>
        <source>Play on: {move} is not safe yet. Make more room, or move that card.</source>
        <translation>Sigue: aún es peligroso mover {move}. Haz más espacio o mueve esa carta.</translation>
    </message>
    <message>
        <source>The solver could not judge that move. Play on.</source>
        <translation>El solucionador no pudo valorar ese movimiento. Sigue jugando.</translation>
    </message>
    <message>
        <source>{move} is not part of this</source>
        <translation>{move} no viene al caso</translation>
    </message>
    <message>
        <source>{move} loses the game</source>
        <translation>Mover {move} pierde la partida</translation>
    </message>
    <message numerus="yes">
        <source>Bring the cards to these places, in %n move(s) fewer than in your game:</source>
        <translation>
            <numerusform>Coloca las cartas así, con %n movimiento menos que en tu partida:</numerusform>
            <numerusform>Coloca las cartas así, con %n movimientos menos que en tu partida:</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} heads a column</source>
        <translation>{card} al inicio de una columna</translation>
    </message>
    <message numerus="yes">
        <source>Besides sending cards home, you may make %n move(s).</source>
        <translation>
            <numerusform>Además de subir cartas, puedes hacer %n movimiento.</numerusform>
            <numerusform>Además de subir cartas, puedes hacer %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} comes too soon</source>
        <translation>{move}: demasiado pronto</translation>
    </message>
    <message>
        <source>{move} is not the way</source>
        <translation>{move}: así no</translation>
    </message>
    <message>
        <source>The goal would take another move, and you have none to spare.</source>
        <translation>Haría falta otro movimiento, y ya no tienes margen.</translation>
    </message>
    <message>
        <source>The goal leaves {card} where it was. Take the move back: it is no miss.</source>
        <translation>La meta deja {card} donde estaba. Deshaz el movimiento: no cuenta como error.</translation>
    </message>
    <message>
        <source>You had too few moves to spare for it.</source>
        <translation>No tenías margen suficiente para eso.</translation>
    </message>
    <message>
        <source>{card} now lies over {other}, which has to leave.</source>
        <translation>{card} tapa ahora {other}, que tiene que salir.</translation>
    </message>
    <message>
        <source>{card} is needed first, as a place for {other}.</source>
        <translation>Antes necesitas {card} como apoyo para {other}.</translation>
    </message>
    <message>
        <source>{card} took your last free cell, and what is left needs too many moves.</source>
        <translation>{card} ocupó tu última celda libre, y lo que falta exige demasiados movimientos.</translation>
    </message>
    <message>
        <source>{card} took your last empty column, and what is left needs too many moves.</source>
        <translation>{card} ocupó tu última columna vacía, y lo que falta exige demasiados movimientos.</translation>
    </message>
    <message numerus="yes">
        <source>Every way on from here needs more than your %n move(s) to spare.</source>
        <translation>
            <numerusform>Desde aquí, todos los caminos superan tu margen de %n movimiento.</numerusform>
            <numerusform>Desde aquí, todos los caminos superan tu margen de %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} will have to move again.</source>
        <translation>{card} tendrá que moverse otra vez.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} must still get off a lower card of the same suit.</source>
        <translation>
            <numerusform>{cards} aún debe destapar una carta menor de su palo.</numerusform>
            <numerusform>{cards} aún deben destapar una carta menor de su palo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} must still move.</source>
        <translation>
            <numerusform>{cards} aún debe moverse.</numerusform>
            <numerusform>{cards} aún deben moverse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have only %n move(s) to spare.</source>
        <translation>
            <numerusform>Solo tienes %n movimiento de margen.</numerusform>
            <numerusform>Solo tienes %n movimientos de margen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no move to spare.</source>
        <translation>No tienes margen.</translation>
    </message>
    <message>
        <source>It leaves no free cell and no empty column.</source>
        <translation>No deja ninguna celda ni columna vacía.</translation>
    </message>
    <message>
        <source>Every way on from here gets stuck.</source>
        <translation>Desde aquí, todos los caminos se bloquean.</translation>
    </message>
    <message>
        <source>You cleared the same cards in another way, which is proven to be as short.</source>
        <translation>Despejaste las mismas cartas por otro camino, y está demostrado que es igual de corto.</translation>
    </message>
    <message numerus="yes">
        <source>Your way is %n move(s) shorter.</source>
        <translation>
            <numerusform>Así ahorras %n movimiento.</numerusform>
            <numerusform>Así ahorras %n movimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <translation>
            <numerusform>Ganaste en %n movimiento.</numerusform>
            <numerusform>Ganaste en %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only send cards home.</source>
        <translation>Basta con subir las cartas.</translation>
    </message>
    <message>
        <source>The goal is met, and the game can still be won.</source>
        <translation>Meta cumplida, y la partida aún se puede ganar.</translation>
    </message>
    <message numerus="yes">
        <source>The trap was {move}, which costs %n move(s).</source>
        <translation>
            <numerusform>La trampa era mover {move}, que cuesta %n movimiento.</numerusform>
            <numerusform>La trampa era mover {move}, que cuesta %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trap was {move}, which loses.</source>
        <translation>La trampa era mover {move}, que pierde la partida.</translation>
    </message>
    <message>
        <source>The coach says of that move: “{reason}”</source>
        <translation>El veredicto sobre ese movimiento: «{reason}»</translation>
    </message>
    <message numerus="yes">
        <source>{cards} had to get off a lower card of the same suit.</source>
        <translation>
            <numerusform>{cards} tenía que destapar una carta menor de su palo.</numerusform>
            <numerusform>{cards} tenían que destapar una carta menor de su palo.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other move was needed.</source>
        <translation>No hacía falta ningún otro movimiento.</translation>
    </message>
    <message>
        <source>The goal is met.</source>
        <translation>Meta cumplida.</translation>
    </message>
</context>
<context>
    <name>ExerciseCard</name>
    <message>
        <source>The exercise</source>
        <translation>El ejercicio</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>You have played on since that move.</source>
        <translation>Seguiste jugando después de ese movimiento.</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <translation>Comprobando…</translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message>
        <source>Your first win outside the lessons!</source>
        <translation>¡Tu primera victoria fuera de las lecciones!</translation>
    </message>
    <message>
        <source>Your first win!</source>
        <translation>¡Tu primera victoria!</translation>
    </message>
    <message>
        <source>Your first {level} win!</source>
        <translation>¡Tu primera victoria de nivel {level}!</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n victoria seguida</numerusform>
            <numerusform>%n victorias seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>{streak}: your best streak</source>
        <translation>{streak}: tu mejor racha</translation>
    </message>
    <message>
        <source>Your fewest moves and best time yet</source>
        <translation>Tu victoria más corta y más rápida</translation>
    </message>
    <message>
        <source>Your fewest moves yet</source>
        <translation>Tu victoria más corta</translation>
    </message>
    <message>
        <source>Your best time yet</source>
        <translation>Tu mejor tiempo</translation>
    </message>
    <message numerus="yes">
        <source>The daily deal, %n day(s) in a row</source>
        <translation>
            <numerusform>El reparto del día, %n día</numerusform>
            <numerusform>El reparto del día, %n días seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{file} could not be saved: {cause}</source>
        <translation>No se pudo guardar {file}: {cause}</translation>
    </message>
</context>
<context>
    <name>FinishButton</name>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Every card can now go home.</source>
        <translation>Ya pueden subir todas las cartas.</translation>
    </message>
</context>
<context>
    <name>FrontPage</name>
    <message>
        <source>Choose a game</source>
        <translation>Elegir una partida</translation>
    </message>
    <message>
        <source>Whatever comes</source>
        <translation>Lo que salga</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguna</translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n ganada</numerusform>
            <numerusform>%n ganadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStudy</name>
    <message>
        <source>Back to the study</source>
        <translation>Volver al análisis</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Looking for savings…</source>
        <translation>Buscando ahorros…</translation>
    </message>
    <message>
        <source>No short stretch was found that fewer moves would do.</source>
        <translation>No se encontró ningún tramo breve que se pueda hacer en menos movimientos.</translation>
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
        <translation>{day} de {month}</translation>
    </message>
    <message>
        <source>Daily deal of {day} ({number})</source>
        <translation>Reparto del {day} ({number})</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Tablero propio</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Reparto {number}</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Primera partida</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n movimiento</numerusform>
            <numerusform>%n movimientos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Ganada con ayuda</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Daily, {day} (late)</source>
        <translation>Del {day} (con retraso)</translation>
    </message>
    <message>
        <source>Daily, {day}</source>
        <translation>Del {day}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n carta en su base</numerusform>
            <numerusform>%n cartas en las bases</numerusform>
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
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Every game is listed here from its first move.</source>
        <translation>Cada partida aparece aquí desde su primer movimiento.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>CSV with boards, for programs (*.csv)</source>
        <translation>CSV con tableros, para programas (*.csv)</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet (*.csv)</source>
        <translation>CSV para hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Exportar partidas</translation>
    </message>
    <message>
        <source>Reset the statistics?</source>
        <translation>¿Borrar las estadísticas?</translation>
    </message>
    <message>
        <source>Every finished game is forgotten, under all rules. A backup is kept.</source>
        <translation>Se borrarán todas las partidas terminadas, sean cuales sean sus reglas. Se conservará una copia de seguridad.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Keep my games</source>
        <translation>Conservar mis partidas</translation>
    </message>
</context>
<context>
    <name>GamesTable</name>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mov.</translation>
    </message>
    <message>
        <source>Over par</source>
        <translation>De más</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>GeneralPage</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Activar los sonidos</translation>
    </message>
    <message>
        <source>New deals</source>
        <translation>Nuevos repartos</translation>
    </message>
    <message>
        <source>Deal only games that can be won</source>
        <translation>Repartir solo partidas que se puedan ganar</translation>
    </message>
    <message>
        <source>A deal that you choose by its number is never refused.</source>
        <translation>Un reparto que eliges por su número nunca se rechaza.</translation>
    </message>
    <message>
        <source>Ask before leaving or restarting a game</source>
        <translation>Preguntar antes de abandonar o reiniciar</translation>
    </message>
    <message>
        <source>Warn me</source>
        <translation>Avisarme</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>At every move</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>The tutor stops you when a move loses the game. At every move, the status line says whether you can still win. A game in which either spoke sets no record.</source>
        <translation>El tutor te detiene cuando un movimiento pierde la partida. Con «Siempre», la barra de estado dice si aún puedes ganar. Una partida con cualquiera de estos avisos no marca ningún récord.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
</context>
<context>
    <name>HelpPanel</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Free cell</source>
        <translation>Celda libre</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Cards that you can never need again go home by themselves.</source>
        <translation>Las cartas que ya no pueden hacerte falta suben solas.</translation>
    </message>
    <message>
        <source>Low cards go home by themselves, as in Windows.</source>
        <translation>Las cartas bajas suben solas, como en Windows.</translation>
    </message>
    <message>
        <source>As soon as every card can go home, a Finish button appears.</source>
        <translation>En cuanto pueden subir todas las cartas, aparece el botón Terminar.</translation>
    </message>
    <message>
        <source>As soon as every card can go home, the game finishes by itself.</source>
        <translation>En cuanto pueden subir todas las cartas, la partida se termina sola.</translation>
    </message>
    <message>
        <source>Each suit goes up from ace to king, on its foundation at the top right. You may take a card back.</source>
        <translation>Cada palo sube del as al rey en su base, arriba a la derecha. Puedes volver a bajar una carta.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>A card goes on the next higher one, red on black or black on red. An empty column takes any card.</source>
        <translation>Una carta va sobre la inmediata superior, roja sobre negra o negra sobre roja. Una columna vacía admite cualquier carta.</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Celdas libres</translation>
    </message>
    <message numerus="yes">
        <source>A free cell holds any one card. You have %n of them.</source>
        <translation>
            <numerusform>En una celda libre cabe una sola carta, la que sea. Tienes %n.</numerusform>
            <numerusform>En una celda libre cabe una sola carta, la que sea. Tienes %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is played without free cells.</source>
        <translation>Esta partida se juega sin celdas libres.</translation>
    </message>
    <message>
        <source>Bring all 52 cards home. Only uncovered cards can move.</source>
        <translation>Sube las 52 cartas a las bases. Solo se pueden mover las cartas destapadas.</translation>
    </message>
    <message>
        <source>Your game is saved at every move.</source>
        <translation>Tu partida se guarda con cada movimiento.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>empty column</source>
        <translation>columna vacía</translation>
    </message>
    <message>
        <source>empty cell</source>
        <translation>celda vacía</translation>
    </message>
    <message>
        <source>You may move one card, plus one for each empty free cell, plus one for each empty column.</source>
        <translation>Puedes mover una carta, más una por cada celda vacía y otra por cada columna vacía.</translation>
    </message>
    <message>
        <source>Preferences also has the run limit “Like Windows”, where an empty column doubles it.</source>
        <translation>En Preferencias también está el límite «Como en Windows», en el que una columna vacía duplica ese número.</translation>
    </message>
    <message>
        <source>You may move one card, plus one for each empty free cell. Each empty column doubles that.</source>
        <translation>Puedes mover una carta, más una por cada celda vacía. Cada columna vacía duplica ese número.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) can move</source>
        <translation>
            <numerusform>%n carta a la vez</numerusform>
            <numerusform>%n cartas a la vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards that go down by one, red and black in turn, are a run. It moves as one.</source>
        <translation>Las cartas seguidas, de mayor a menor y alternando rojo y negro, forman una escalera. Se mueven juntas.</translation>
    </message>
    <message>
        <source>The column where the run lands does not count as empty.</source>
        <translation>La columna a la que va la escalera no cuenta como vacía.</translation>
    </message>
    <message>
        <source>The status line says how many cards you can move at once.</source>
        <translation>La barra de estado indica cuántas cartas puedes mover a la vez.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Escaleras</translation>
    </message>
    <message>
        <source>Click a card, and then where it should go. Or drag it there.</source>
        <translation>Haz clic en una carta y luego en su destino. O arrástrala hasta allí.</translation>
    </message>
    <message>
        <source>A click plays a card to its best place. Drag it to choose the place.</source>
        <translation>Un clic lleva la carta a su mejor lugar. Arrástrala para elegir el lugar.</translation>
    </message>
    <message>
        <source>Sends a card home.</source>
        <translation>Sube una carta a su base.</translation>
    </message>
    <message>
        <source>Sends a card home, or else to a free cell.</source>
        <translation>Sube una carta a su base o, si no puede, la lleva a una celda libre.</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Clic o arrastre</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Plays a card to its best place, or shows a covered card whole. On the bare table it sends cards home.</source>
        <translation>Lleva una carta a su mejor lugar o muestra entera una carta tapada. Sobre el tapete, sube cartas a las bases.</translation>
    </message>
    <message>
        <source>Point at a home pile</source>
        <translation>Señalar una base</translation>
    </message>
    <message>
        <source>The card that it needs next lights up.</source>
        <translation>Se ilumina la siguiente carta que necesita.</translation>
    </message>
    <message>
        <source>Pick from that column or free cell, then drop on it.</source>
        <translation>Toman la carta de esa columna o celda libre, o la sueltan en ella.</translation>
    </message>
    <message>
        <source>Send the picked card home.</source>
        <translation>Sube a su base la carta elegida.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor over the piles, and up a run.</source>
        <translation>Mueven el cursor por las pilas y a lo largo de una escalera.</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espacio, Intro</translation>
    </message>
    <message>
        <source>Pick up, then drop.</source>
        <translation>Toman la carta y luego la sueltan.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Flecha abajo</translation>
    </message>
    <message>
        <source>Before a drop on an empty column, leave one more card behind.</source>
        <translation>Antes de soltar en una columna vacía, deja atrás una carta más.</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put the picked cards back.</source>
        <translation>Devuelve a su lugar las cartas elegidas.</translation>
    </message>
    <message>
        <source>First the card</source>
        <translation>Primero la carta</translation>
    </message>
    <message>
        <source>then its place</source>
        <translation>luego su lugar</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>52 cards home</source>
        <translation>52 cartas que subir</translation>
    </message>
    <message>
        <source>your other moves</source>
        <translation>tus otros movimientos</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Each card or whole run that moves counts as one, also when it goes home by itself. So a win takes at least 52.</source>
        <translation>Cada carta o escalera entera que se mueve cuenta como uno, también cuando sube sola. Por eso hacen falta al menos 52 para ganar.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Each undo counts as a move too. Restart puts the count back to zero.</source>
        <translation>Deshacer también cuenta como un movimiento. Al reiniciar, la cuenta vuelve a cero.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The shortest win that is known for the deal. With a ✓, it is proven that none is shorter.</source>
        <translation>La victoria más corta que se conoce para el reparto. Con un ✓, está demostrado que no hay otra más corta.</translation>
    </message>
    <message>
        <source>To spare</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>The moves that you can still make, besides sending cards home, and not go over par.</source>
        <translation>Los movimientos que aún puedes hacer, además de subir cartas, sin pasarte del objetivo.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>In the study, one move of yours with the cards that followed it home by themselves.</source>
        <translation>En el análisis, un movimiento tuyo junto con las cartas que subieron solas tras él.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>A hint frees the ace</source>
        <translation>Una pista destapa el as</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Shows a move of a winning line. Ask again to play it.</source>
        <translation>Muestra un movimiento que lleva a la victoria. Pídela otra vez para jugarlo.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Goes back to the last position that could be won.</source>
        <translation>Vuelve a la última posición que se podía ganar.</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>Stops you when a move loses the game. Preferences turns it on and off.</source>
        <translation>Te detiene cuando un movimiento pierde la partida. Se activa y desactiva en Preferencias.</translation>
    </message>
    <message>
        <source>With help, a win still counts, but it sets no record.</source>
        <translation>Con ayuda, la victoria cuenta, pero no marca ningún récord.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Short lessons, from the rules to winning in few moves.</source>
        <translation>Lecciones breves, desde las reglas hasta ganar en pocos movimientos.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Shows the move that lost a game, or where fewer moves would have done. In a game under way, its figures count as help.</source>
        <translation>Muestra el movimiento que perdió la partida, o dónde bastaban menos movimientos. En una partida en curso, sus cifras cuentan como ayuda.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Exercises from your own games, and endings to win.</source>
        <translation>Ejercicios sacados de tus partidas y finales que ganar.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Consejos</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>{move}: it digs towards {card}, for later.</source>
        <translation>{move}, para destapar {card} más adelante.</translation>
    </message>
    <message>
        <source>{move}: it makes a place for {card}.</source>
        <translation>{move}: prepara un lugar para {card}.</translation>
    </message>
    <message>
        <source>{move}: it empties a column for {card}.</source>
        <translation>{move}: vacía una columna para {card}.</translation>
    </message>
    <message>
        <source>{move}: it empties a free cell for {card}.</source>
        <translation>{move}: vacía una celda para {card}.</translation>
    </message>
    <message>
        <source>{move}: it makes room to move {card} and its run.</source>
        <translation>{move}: hace espacio para mover {card} y su escalera.</translation>
    </message>
    <message>
        <source>{move}: it prepares the next moves.</source>
        <translation>{move}: prepara los próximos movimientos.</translation>
    </message>
    <message>
        <source>That clears the way to {goal}.</source>
        <translation>Así destapas {goal}.</translation>
    </message>
    <message>
        <source>The plan: to reach {goal}, move {in_the_way}.</source>
        <translation>El plan: para destapar {goal}, mueve {in_the_way}.</translation>
    </message>
    <message>
        <source>Send home {cards}.</source>
        <translation>Sube {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Send %n card(s) home, starting with {card}.</source>
        <translation>
            <numerusform>Sube %n carta, empezando por {card}.</numerusform>
            <numerusform>Sube %n cartas, empezando por {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Así ganas la partida.</translation>
    </message>
    <message numerus="yes">
        <source>That is safe: no other card will need it/them.</source>
        <translation>
            <numerusform>No hay riesgo: ninguna otra carta la necesitará.</numerusform>
            <numerusform>No hay riesgo: ninguna otra carta las necesitará.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is safe here: it/they will not be needed again.</source>
        <translation>
            <numerusform>Aquí no hay riesgo: ya no hará falta.</numerusform>
            <numerusform>Aquí no hay riesgo: ya no harán falta.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is only parked there, and will come back.</source>
        <translation>Solo está de paso: volverá a bajar.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Your games cannot be read.</source>
        <translation>No se pueden leer tus partidas.</translation>
    </message>
</context>
<context>
    <name>Ideas</name>
    <message>
        <source>Move a card once</source>
        <translation>Mover cada carta una vez</translation>
    </message>
    <message>
        <source>Leave a card where it is</source>
        <translation>Dejar una carta en su lugar</translation>
    </message>
    <message>
        <source>Move a run whole</source>
        <translation>Mover la escalera entera</translation>
    </message>
    <message>
        <source>Keep room to move</source>
        <translation>Conservar espacio</translation>
    </message>
    <message>
        <source>Keep a card to build on</source>
        <translation>Conservar una carta de apoyo</translation>
    </message>
    <message>
        <source>Keep a way out</source>
        <translation>Conservar una salida</translation>
    </message>
    <message>
        <source>Find a better order</source>
        <translation>Encontrar un orden mejor</translation>
    </message>
    <message>
        <source>Finish without tidying</source>
        <translation>Terminar sin ordenar</translation>
    </message>
    <message numerus="yes">
        <source>%n other card(s)</source>
        <translation>
            <numerusform>%n carta más</numerusform>
            <numerusform>%n cartas más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other cards then take %n more move(s).</source>
        <translation>
            <numerusform>A cambio, otras cartas necesitan %n movimiento más.</numerusform>
            <numerusform>A cambio, otras cartas necesitan %n movimientos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} did not have to move: it can wait for {card}, and follow it home.</source>
        <translation>{cards} no tenía que moverse: puede esperar a que suba {card} y subir después.</translation>
    </message>
    <message>
        <source>In your game you moved {cards} aside more than once, and one move is enough: {place}.</source>
        <translation>En tu partida apartaste {cards} más de una vez, y basta un movimiento: {place}.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you sent {cards} home, only to take it/them back.</source>
        <translation>
            <numerusform>En tu partida subiste {cards} solo para volver a bajar esa carta.</numerusform>
            <numerusform>En tu partida subiste {cards} solo para volver a bajar esas cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you had room to move {card} and its run of %n card(s) at once.</source>
        <translation>
            <numerusform>En tu partida tenías espacio para mover de una vez {card} y su escalera de %n carta.</numerusform>
            <numerusform>En tu partida tenías espacio para mover de una vez {card} y su escalera de %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you spent %n move(s) on {cards}, where {better} will do.</source>
        <translation>
            <numerusform>En tu partida gastaste %n movimiento en {cards}, y basta con {better}.</numerusform>
            <numerusform>En tu partida gastaste %n movimientos en {cards}, y basta con {better}.</numerusform>
        </translation>
    </message>
    <message>
        <source>In your game you sent {holder} home early: left in play, it gives {card} a place.</source>
        <translation>En tu partida subiste {holder} demasiado pronto: si se queda, sirve de apoyo para {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} did not have to move: it/they end where it/they began.</source>
        <translation>
            <numerusform>{cards} no tenía que moverse: termina donde empezó.</numerusform>
            <numerusform>{cards} no tenían que moverse: terminan donde empezaron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n of the {saves} moves saved.</source>
        <translation>
            <numerusform>Eso es %n de los {saves} movimientos ahorrados.</numerusform>
            <numerusform>Eso son %n de los {saves} movimientos ahorrados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} can go home from where it/they lie, with no detour.</source>
        <translation>
            <numerusform>{cards} puede subir desde donde está, sin rodeos.</numerusform>
            <numerusform>{cards} pueden subir desde donde están, sin rodeos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} could have stayed home.</source>
        <translation>
            <numerusform>{cards} podía quedarse en su base.</numerusform>
            <numerusform>{cards} podían quedarse en las bases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shorter way moves {card} and its run of %n card(s) when there is room for it.</source>
        <translation>
            <numerusform>El camino corto mueve {card} y su escalera de %n carta cuando hay espacio.</numerusform>
            <numerusform>El camino corto mueve {card} y su escalera de %n cartas cuando hay espacio.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the shorter way {card} takes {cards} along, in one move.</source>
        <translation>En el camino corto, {card} lleva consigo {cards} en un solo movimiento.</translation>
    </message>
    <message>
        <source>Build the run before you move it: {card} then takes {cards} along.</source>
        <translation>Forma la escalera antes de moverla: así {card} lleva consigo {cards}.</translation>
    </message>
    <message>
        <source>Cards go home</source>
        <translation>Subir las cartas</translation>
    </message>
    <message>
        <source>Red on black</source>
        <translation>Roja sobre negra</translation>
    </message>
    <message>
        <source>The free cells</source>
        <translation>Las celdas libres</translation>
    </message>
    <message>
        <source>Runs and empty columns</source>
        <translation>Escaleras y columnas vacías</translation>
    </message>
    <message>
        <source>Your first whole game</source>
        <translation>Tu primera partida</translation>
    </message>
    <message>
        <source>Dig for the cheapest ace</source>
        <translation>Destapar el as más barato</translation>
    </message>
</context>
<context>
    <name>ImportExport</name>
    <message>
        <source>This board is already won.</source>
        <translation>Este tablero ya está ganado.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Boards and games (*.txt *.board *.fc *.csv *.kpat)</source>
        <translation>Tableros y partidas (*.txt *.board *.fc *.csv *.kpat)</translation>
    </message>
    <message>
        <source>Open a board or a game</source>
        <translation>Abrir un tablero o una partida</translation>
    </message>
    <message>
        <source>{file} cannot be opened</source>
        <translation>No se puede abrir {file}</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>No se puede abrir este texto</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>No se guardó nada</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Se guardó como {file}.</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Guardar el tablero</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Archivos de texto (*.txt)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>JQK</source>
        <comment>the letters of the jack, the queen and the king</comment>
        <translation>JQK</translation>
    </message>
</context>
<context>
    <name>LearnPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Lección {number} de {count}</translation>
    </message>
    <message>
        <source>Position {number} of {count}</source>
        <translation>Posición {number} de {count}</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jugar una partida</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>You win by bringing all 52 cards home. Each suit has its own pile there, and the ace (A) goes first.</source>
        <translation>Para ganar, sube las 52 cartas a las bases. Cada palo tiene la suya, y el as (A) va primero.</translation>
    </message>
    <message>
        <source>Send the A♠ home.</source>
        <translation>Sube el A♠ a su base.</translation>
    </message>
    <message>
        <source>Drag the A♠ to its home, at the top right.</source>
        <translation>Arrastra el A♠ a su base, arriba a la derecha.</translation>
    </message>
    <message>
        <source>After the ace come the 2, the 3 and so on, in the same suit. A card that is covered must wait.</source>
        <translation>Después del as van el 2, el 3 y así sucesivamente, del mismo palo. Una carta tapada tiene que esperar.</translation>
    </message>
    <message>
        <source>Send three hearts home. A double-click does it too.</source>
        <translation>Sube tres corazones. También sirve un doble clic.</translation>
    </message>
    <message>
        <source>The A♥ uncovered the 2♥, and the 3♥ followed.</source>
        <translation>El A♥ destapó el 2♥, y después subió el 3♥.</translation>
    </message>
    <message>
        <source>After the 10 come the jack (J), the queen (Q) and the king (K).</source>
        <translation>Después del 10 van la jota (J), la reina (Q) y el rey (K).</translation>
    </message>
    <message>
        <source>Send the last four cards home.</source>
        <translation>Sube las cuatro últimas cartas.</translation>
    </message>
    <message>
        <source>All four kings are home. That is how every game is won.</source>
        <translation>Los cuatro reyes están en sus bases. Así se ganan todas las partidas.</translation>
    </message>
    <message>
        <source>The 5♦ covers the A♣. In the columns, a card may go on the next higher card of the other colour.</source>
        <translation>El 5♦ tapa el A♣. En las columnas, una carta puede ir sobre la inmediata superior del otro color.</translation>
    </message>
    <message>
        <source>Uncover the A♣, and send it home.</source>
        <translation>Destapa el A♣ y súbelo.</translation>
    </message>
    <message>
        <source>Move the red 5♦ onto the black 6♣.</source>
        <translation>Pon el 5♦, que es rojo, sobre el 6♣, que es negro.</translation>
    </message>
    <message>
        <source>Now the A♣ is uncovered. Send it home.</source>
        <translation>El A♣ ya está destapado. Súbelo.</translation>
    </message>
    <message>
        <source>A red 5 goes on a black 6.</source>
        <translation>Un 5 rojo va sobre un 6 negro.</translation>
    </message>
    <message>
        <source>A jack goes on a queen. Two queens are uncovered, and only one will take the J♠.</source>
        <translation>Una jota va sobre una reina. Hay dos reinas destapadas, y solo una admite la J♠.</translation>
    </message>
    <message>
        <source>Uncover the A♥, and send it home.</source>
        <translation>Destapa el A♥ y súbelo.</translation>
    </message>
    <message>
        <source>Black goes on red, and red on black.</source>
        <translation>Negra sobre roja, y roja sobre negra.</translation>
    </message>
    <message>
        <source>Now on your own. Two cards cover the A♥.</source>
        <translation>Ahora te toca a ti. Dos cartas tapan el A♥.</translation>
    </message>
    <message>
        <source>The A♦ is under two cards that fit nowhere. A free cell holds any one card.</source>
        <translation>El A♦ está bajo dos cartas que no encajan en ninguna columna. En una celda libre cabe una sola carta, la que sea.</translation>
    </message>
    <message>
        <source>Uncover the A♦, and send it home.</source>
        <translation>Destapa el A♦ y súbelo.</translation>
    </message>
    <message>
        <source>Move the 2♦ to a free cell.</source>
        <translation>Pon el 2♦ en una celda libre.</translation>
    </message>
    <message>
        <source>Now move the 7♠ to another free cell.</source>
        <translation>Ahora pon el 7♠ en otra celda libre.</translation>
    </message>
    <message>
        <source>The A♦ is uncovered. Send it home.</source>
        <translation>El A♦ está destapado. Súbelo.</translation>
    </message>
    <message>
        <source>There are only four free cells, and two are now taken.</source>
        <translation>Solo hay cuatro celdas libres, y dos ya están ocupadas.</translation>
    </message>
    <message>
        <source>A card leaves its free cell by going home, or onto a card that it fits.</source>
        <translation>Una carta sale de su celda para subir a su base, o para ir sobre una carta en la que encaje.</translation>
    </message>
    <message>
        <source>Empty both cells again.</source>
        <translation>Vuelve a vaciar las dos celdas.</translation>
    </message>
    <message>
        <source>All four cells are ready for use again.</source>
        <translation>Las cuatro celdas vuelven a estar disponibles.</translation>
    </message>
    <message>
        <source>Now on your own. Three cards cover the A♥.</source>
        <translation>Ahora te toca a ti. Tres cartas tapan el A♥.</translation>
    </message>
    <message>
        <source>The 5♥, 4♠ and 3♥ go down by one, red and black in turn. That is a run, and it can move as one.</source>
        <translation>El 5♥, el 4♠ y el 3♥ van seguidos, de mayor a menor, alternando rojo y negro. Son una escalera y se mueven juntos.</translation>
    </message>
    <message>
        <source>Take the run by the 5♥, and move it onto the 6♣.</source>
        <translation>Toma la escalera por el 5♥ y ponla sobre el 6♣.</translation>
    </message>
    <message>
        <source>Now send the A♥ home.</source>
        <translation>Ahora sube el A♥.</translation>
    </message>
    <message>
        <source>There is no need to move these cards one by one. Take the 5♥, and the others come along.</source>
        <translation>No hace falta mover estas cartas una por una. Toma el 5♥, y las demás lo acompañan.</translation>
    </message>
    <message>
        <source>Empty a second cell, move the run, and send the 7♦ home.</source>
        <translation>Vacía otra celda, mueve la escalera y sube el 7♦.</translation>
    </message>
    <message>
        <source>Empty a second cell: move the Q♣ onto the K♥.</source>
        <translation>Vacía otra celda: pon la Q♣ sobre el K♥.</translation>
    </message>
    <message>
        <source>Send the 7♦ home.</source>
        <translation>Sube el 7♦.</translation>
    </message>
    <message>
        <source>With two empty cells, three cards can move at once.</source>
        <translation>Con dos celdas vacías se pueden mover tres cartas a la vez.</translation>
    </message>
    <message>
        <source>Uncover the 7♥, and send it home.</source>
        <translation>Destapa el 7♥ y súbelo.</translation>
    </message>
    <message>
        <source>Send the 7♥ home.</source>
        <translation>Sube el 7♥.</translation>
    </message>
    <message>
        <source>Uncover the 7♣, and send it home.</source>
        <translation>Destapa el 7♣ y súbelo.</translation>
    </message>
    <message>
        <source>Now for a whole game, just for practice. If a move loses it, a built-in tutor tells you, and Rethink undoes it.</source>
        <translation>Ahora, una partida entera, solo para practicar. Si un movimiento la pierde, un tutor integrado te avisa, y «Pensarlo mejor» lo deshace.</translation>
    </message>
    <message>
        <source>Begin with the aces: find all four, and send them home.</source>
        <translation>Empieza por los ases: busca los cuatro y súbelos.</translation>
    </message>
    <message>
        <source>Fill few free cells, and empty them again when you can. You can undo a move, but that counts as a move too.</source>
        <translation>Llena pocas celdas libres, y vacíalas en cuanto puedas. Puedes deshacer un movimiento, pero eso también cuenta como movimiento.</translation>
    </message>
    <message>
        <source>Go on with the lowest cards that are left.</source>
        <translation>Sigue con las cartas más bajas que queden.</translation>
    </message>
    <message>
        <source>An empty column gives you the most room. Runs that start with a king keep the high cards out of the way.</source>
        <translation>Una columna vacía es lo que más espacio da. Las escaleras que empiezan por un rey quitan de en medio las cartas altas.</translation>
    </message>
    <message>
        <source>Half of the cards are home. Once all the others can follow, a Finish button appears.</source>
        <translation>Ya subió la mitad de las cartas. Cuando puedan subir todas las demás, aparecerá el botón Terminar.</translation>
    </message>
    <message>
        <source>Keep uncovering the lowest cards.</source>
        <translation>Sigue destapando las cartas más bajas.</translation>
    </message>
    <message>
        <source>All the other cards can now go home.</source>
        <translation>Ya pueden subir todas las demás cartas.</translation>
    </message>
    <message>
        <source>You have won a whole game! The next lessons show how to win the harder ones.</source>
        <translation>¡Ganaste una partida entera! Las próximas lecciones enseñan a ganar las más difíciles.</translation>
    </message>
    <message>
        <source>Before you move, find the four aces and count the cards on each. The A♣ is under two, and the others under four or five.</source>
        <translation>Antes de mover, busca los cuatro ases y cuenta las cartas que tapan cada uno. El A♣ tiene dos encima; los demás, cuatro o cinco.</translation>
    </message>
    <message>
        <source>Send an ace home.</source>
        <translation>Sube un as.</translation>
    </message>
    <message>
        <source>Dig for the A♣: move the 10♦ to a free cell.</source>
        <translation>Para destapar el A♣, pon el 10♦ en una celda libre.</translation>
    </message>
    <message>
        <source>Now move the 3♠ to a free cell.</source>
        <translation>Ahora pon el 3♠ en una celda libre.</translation>
    </message>
    <message>
        <source>Send the A♣ home.</source>
        <translation>Sube el A♣.</translation>
    </message>
    <message>
        <source>That ace cost two cells. Digging out the A♦ the same way would fill all four.</source>
        <translation>Ese as costó dos celdas. Destapar el A♦ de la misma forma llenaría las cuatro.</translation>
    </message>
    <message>
        <source>That does not bring the A♣ any nearer. Move the cards that cover it.</source>
        <translation>Eso no te acerca al A♣. Mueve las cartas que lo tapan.</translation>
    </message>
    <message>
        <source>Three more cards still cover the A♦. The A♣ is under only two.</source>
        <translation>Todavía hay tres cartas sobre el A♦. El A♣ solo tiene dos encima.</translation>
    </message>
    <message>
        <source>The nearest ace is not always the cheapest. A card that fits on a column costs you no cell.</source>
        <translation>El as más cercano no siempre es el más barato. Una carta que encaja en una columna no te cuesta ninguna celda.</translation>
    </message>
    <message>
        <source>Send the A♥ or the A♠ home, and leave all four cells empty.</source>
        <translation>Sube el A♥ o el A♠ y deja vacías las cuatro celdas.</translation>
    </message>
    <message>
        <source>The A♠ lay deeper, but all three of its cards had a place. Count the cells that an ace costs.</source>
        <translation>El A♠ estaba más enterrado, pero sus tres cartas tenían adónde ir. Cuenta las celdas que cuesta cada as.</translation>
    </message>
    <message>
        <source>After that, no ace can go home with all four cells empty in the moves that are left. Look for an ace whose cards all fit on columns.</source>
        <translation>Así, los movimientos que quedan no bastan para subir un as con las cuatro celdas vacías. Busca un as cuyas cartas encajen todas en columnas.</translation>
    </message>
    <message>
        <source>The K♠ fits nowhere, so it would stay in that cell. So would the 4♦.</source>
        <translation>El K♠ no encaja en ninguna columna, así que se quedaría en esa celda. El 4♦, también.</translation>
    </message>
    <message>
        <source>Now on your own. Find the four aces, and see what each would cost.</source>
        <translation>Ahora te toca a ti. Busca los cuatro ases y mira cuánto costaría cada uno.</translation>
    </message>
    <message>
        <source>Send an ace home, and leave all four cells empty.</source>
        <translation>Sube un as y deja vacías las cuatro celdas.</translation>
    </message>
    <message>
        <source>The A♦ costs no cell. Look for such an ace at the start of every game.</source>
        <translation>El A♦ no cuesta ninguna celda. Busca un as así al empezar cada partida.</translation>
    </message>
    <message>
        <source>The A♠ is near, but the 7♠ fits nowhere. It would have to stay in a cell.</source>
        <translation>El A♠ está cerca, pero el 7♠ no encaja en ninguna columna. Tendría que quedarse en una celda.</translation>
    </message>
    <message>
        <source>Before you fill your last cell, see how the card will leave it. The 6♥ can follow the 5♥ home, but the Q♠ would be stuck.</source>
        <translation>Antes de llenar tu última celda, mira cómo saldrá de ella la carta. El 6♥ puede subir tras el 5♥, pero la Q♠ quedaría atrapada.</translation>
    </message>
    <message>
        <source>Send a card home, and get your last cell back.</source>
        <translation>Sube una carta y recupera tu última celda.</translation>
    </message>
    <message>
        <source>Move the 6♥ to the free cell.</source>
        <translation>Pon el 6♥ en la celda libre.</translation>
    </message>
    <message>
        <source>Send the 5♥ home.</source>
        <translation>Sube el 5♥.</translation>
    </message>
    <message>
        <source>Now the 6♥ can leave its cell. Send it home.</source>
        <translation>El 6♥ ya puede salir de su celda. Súbelo.</translation>
    </message>
    <message>
        <source>You only borrowed the cell. Games are often lost by filling the cells with cards that cannot leave.</source>
        <translation>Solo tomaste prestada la celda. Muchas partidas se pierden por llenar las celdas con cartas que no pueden salir.</translation>
    </message>
    <message>
        <source>That frees the 6♠, but the Q♠ then has no way out. All four cells stay full.</source>
        <translation>Eso destapa el 6♠, pero la Q♠ se queda sin salida. Las cuatro celdas siguen llenas.</translation>
    </message>
    <message>
        <source>A card can also leave its cell for a column. The 5♦ and the 7♥ are each under one card: look at what they hide.</source>
        <translation>Una carta también puede pasar de su celda a una columna. El 5♦ y el 7♥ tienen una carta encima cada uno: mira qué esconden.</translation>
    </message>
    <message>
        <source>The 5♦ hid the K♥, which takes the Q♣ back.</source>
        <translation>El 5♦ escondía el K♥, que sirve de apoyo para la Q♣.</translation>
    </message>
    <message>
        <source>The 7♥ can go home, but the 9♣ does not fit on the Q♠ beneath it. All four cells stay full.</source>
        <translation>El 7♥ puede subir, pero el 9♣ no encaja en la Q♠ que hay debajo. Las cuatro celdas siguen llenas.</translation>
    </message>
    <message>
        <source>Now on your own. You have one cell left, so choose its card well.</source>
        <translation>Ahora te toca a ti. Te queda una celda, así que elige bien su carta.</translation>
    </message>
    <message>
        <source>The 6♦ hid the J♦, which takes a black 10 out of the cells.</source>
        <translation>El 6♦ escondía la J♦, que saca un 10 negro de las celdas.</translation>
    </message>
    <message>
        <source>That frees the 5♠, but a king fits on no card. All four cells stay full.</source>
        <translation>Eso destapa el 5♠, pero un rey no encaja en ninguna carta. Las cuatro celdas siguen llenas.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell, since it can hold a whole run. Look for a short column whose cards all have somewhere to go.</source>
        <translation>Una columna vacía vale más que una celda, porque admite una escalera entera. Busca una columna corta cuyas cartas tengan todas adónde ir.</translation>
    </message>
    <message>
        <source>Empty a column without filling a cell.</source>
        <translation>Vacía una columna sin llenar ninguna celda.</translation>
    </message>
    <message>
        <source>Move the 9♦ onto the 10♠.</source>
        <translation>Pon el 9♦ sobre el 10♠.</translation>
    </message>
    <message>
        <source>Send the 7♥ home, and the column is empty.</source>
        <translation>Sube el 7♥, y la columna quedará vacía.</translation>
    </message>
    <message>
        <source>You gained a column, and it cost you no cell.</source>
        <translation>Ganaste una columna sin gastar ninguna celda.</translation>
    </message>
    <message>
        <source>Only the two black jacks had to move, and this was the last lesson. After a win, Study compares your game with par, the shortest win known.</source>
        <translation>Solo tenían que moverse las dos jotas negras, y esta era la última lección. Tras una victoria, el análisis compara tu partida con el objetivo: la victoria más corta conocida.</translation>
    </message>
    <message>
        <source>That column still holds the K♦, and a king fits on no card. It would take up a cell.</source>
        <translation>En esa columna sigue el K♦, y un rey no encaja en ninguna carta. Ocuparía una celda.</translation>
    </message>
    <message>
        <source>That empties the column too, but the 7♥ can go straight home.</source>
        <translation>Así también se vacía la columna, pero el 7♥ puede subir directamente.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on just any card. Start it with a high one that others can follow.</source>
        <translation>No gastes una columna vacía en cualquier carta. Empiézala con una alta, a la que puedan seguir otras.</translation>
    </message>
    <message>
        <source>Use the empty column to empty three cells.</source>
        <translation>Usa la columna vacía para vaciar tres celdas.</translation>
    </message>
    <message>
        <source>One column took the K♠, the Q♥ and the J♣, which had filled three cells.</source>
        <translation>Una sola columna recibió el K♠, la Q♥ y la J♣, que ocupaban tres celdas.</translation>
    </message>
    <message>
        <source>After that, the moves that are left cannot empty three cells. Three of the cards in the cells make a run.</source>
        <translation>Así, los movimientos que quedan no bastan para vaciar tres celdas. Tres de las cartas de las celdas forman una escalera.</translation>
    </message>
    <message>
        <source>None of the other cards in the cells can follow the 8♦. You gave a whole column for one cell.</source>
        <translation>Ninguna otra carta de las celdas puede ir sobre el 8♦. Cambiaste toda una columna por una celda.</translation>
    </message>
    <message>
        <source>The J♣ can follow the Q♥, but the K♠ cannot. Start with the highest card.</source>
        <translation>La J♣ puede ir sobre la Q♥, pero el K♠ no. Empieza por la carta más alta.</translation>
    </message>
    <message>
        <source>Now on your own. All four cells are full, so make room first.</source>
        <translation>Ahora te toca a ti. Las cuatro celdas están llenas, así que primero haz espacio.</translation>
    </message>
    <message>
        <source>Empty three cells.</source>
        <translation>Vacía tres celdas.</translation>
    </message>
    <message>
        <source>An empty column got you out of a tight spot. Work towards one early in every game.</source>
        <translation>Una columna vacía te sacó del apuro. Intenta conseguir una pronto en cada partida.</translation>
    </message>
    <message>
        <source>After that, the moves that are left cannot empty three cells. Empty a short column, and start it with a high card.</source>
        <translation>Así, los movimientos que quedan no bastan para vaciar tres celdas. Vacía una columna corta y empiézala con una carta alta.</translation>
    </message>
    <message>
        <source>The J♠ can follow the Q♦, but the K♣ cannot. Start with the highest card.</source>
        <translation>La J♠ puede ir sobre la Q♦, pero el K♣ no. Empieza por la carta más alta.</translation>
    </message>
    <message>
        <source>A card that has gone home is no longer there to build on. The 8♦ could go now, but the 7♠ has nowhere else to go.</source>
        <translation>Una carta que sube ya no sirve de apoyo en las columnas. El 8♦ podría subir ahora, pero el 7♠ no tiene otro lugar adonde ir.</translation>
    </message>
    <message>
        <source>Move a card from home back to a column, and then send the 6♥ home.</source>
        <translation>Baja una carta de su base y luego sube el 6♥.</translation>
    </message>
    <message>
        <source>Now on your own. The 5♠ and the 7♦ can go home, but one of them should wait.</source>
        <translation>Ahora te toca a ti. El 5♠ y el 7♦ pueden subir, pero uno de los dos debería esperar.</translation>
    </message>
    <message>
        <source>Before you put a card on a column, make sure that no lower card of its suit lies there.</source>
        <translation>Antes de poner una carta en una columna, comprueba que allí no haya otra menor de su palo.</translation>
    </message>
    <message>
        <source>The Q♠ fits there, but it now covers the 9♠. It must move a second time.</source>
        <translation>La Q♠ encaja ahí, pero ahora tapa el 9♠. Tendrá que moverse otra vez.</translation>
    </message>
    <message>
        <source>Send the 8♥ home.</source>
        <translation>Sube el 8♥.</translation>
    </message>
    <message>
        <source>Both cards found a place.</source>
        <translation>Las dos cartas encontraron su lugar.</translation>
    </message>
    <message>
        <source>Take a run by its highest card.</source>
        <translation>Una escalera se toma siempre por su carta más alta.</translation>
    </message>
    <message>
        <source>An empty column takes any card, even a king, or a run that you have room to move.</source>
        <translation>Una columna vacía admite cualquier carta, incluso un rey, o una escalera si tienes espacio para moverla.</translation>
    </message>
    <message>
        <source>A column that you keep empty helps like a cell: a longer run can move.</source>
        <translation>Una columna que dejas vacía ayuda como una celda: puedes mover una escalera más larga.</translation>
    </message>
    <message>
        <source>Now on your own. The empty column lets a run of two move onto another card.</source>
        <translation>Ahora te toca a ti. Gracias a la columna vacía, una escalera de dos puede ir sobre otra carta.</translation>
    </message>
    <message>
        <source>The run went first, and the king took the column. Now you know the rules.</source>
        <translation>Primero se movió la escalera, y luego el rey ocupó la columna. Ya conoces las reglas.</translation>
    </message>
    <message>
        <source>That move is not needed. The short column of the 7♥ can be emptied without a cell.</source>
        <translation>Ese movimiento no hace falta. La columna corta del 7♥ se puede vaciar sin usar una celda.</translation>
    </message>
    <message>
        <source>Leave the 8♦ where it is, and move the 7♠ onto it.</source>
        <translation>Deja el 8♦ donde está y ponle encima el 7♠.</translation>
    </message>
    <message>
        <source>Now send the 8♥ home.</source>
        <translation>Ahora sube el 8♥.</translation>
    </message>
    <message>
        <source>Aces and twos can always go home at once. Before a higher card goes, ask whether another needs it.</source>
        <translation>Los ases y los doses siempre pueden subir enseguida. Antes de subir una carta más alta, mira si otra la necesita.</translation>
    </message>
    <message>
        <source>Now the 7♠ has nowhere to go, and the 8♥ stays under it.</source>
        <translation>Ahora el 7♠ no tiene adónde ir, y el 8♥ se queda debajo.</translation>
    </message>
    <message>
        <source>If a card went home too soon, you may take it back. The 7♦ needs a black 8.</source>
        <translation>Si una carta subió demasiado pronto, puedes bajarla. El 7♦ necesita un 8 negro.</translation>
    </message>
    <message>
        <source>The 8♠ came back to hold the 7♦. When you are stuck, look at the cards that are home.</source>
        <translation>El 8♠ bajó para servir de apoyo al 7♦. Cuando no veas salida, mira las cartas de las bases.</translation>
    </message>
    <message>
        <source>Send the 5♣ home.</source>
        <translation>Sube el 5♣.</translation>
    </message>
    <message>
        <source>The 7♦ had to stay, as a place for the 6♣.</source>
        <translation>El 7♦ tenía que quedarse como apoyo para el 6♣.</translation>
    </message>
    <message>
        <source>Now the 6♣ has nowhere to go, and the 5♣ stays under it.</source>
        <translation>Ahora el 6♣ no tiene adónde ir, y el 5♣ se queda debajo.</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <translation>Gana la partida.</translation>
    </message>
    <message>
        <source>The K♦ cannot go home before the 9♦. Move it to a free cell.</source>
        <translation>El K♦ no puede subir antes que el 9♦. Ponlo en una celda libre.</translation>
    </message>
    <message>
        <source>The Q♠ covered a lower card too, but of another suit. It went home from where it lay.</source>
        <translation>La Q♠ también tapaba una carta menor, pero de otro palo. Subió desde donde estaba.</translation>
    </message>
    <message>
        <source>The Q♠ can go home before the 10♣ is needed. It is the K♦ that has to move.</source>
        <translation>La Q♠ puede subir antes de que haga falta el 10♣. Es el K♦ el que tiene que moverse.</translation>
    </message>
    <message>
        <source>Five cards seem to be in the way. Only one of them covers a lower card of its own suit.</source>
        <translation>Parece que estorban cinco cartas. Solo una tapa otra menor de su palo.</translation>
    </message>
    <message>
        <source>Move that card, and the others can go home.</source>
        <translation>Mueve esa carta, y las demás podrán subir.</translation>
    </message>
    <message>
        <source>Only the 10♣ had to move. The other four went home from where they lay.</source>
        <translation>Solo tenía que moverse el 10♣. Las otras cuatro cartas subieron desde donde estaban.</translation>
    </message>
    <message>
        <source>The J♠ covers only hearts, and can go home before they are needed. Look for a card on its own suit.</source>
        <translation>La J♠ solo tapa corazones, y puede subir antes de que hagan falta. Busca una carta que tape su propio palo.</translation>
    </message>
    <message>
        <source>Now on your own. Find the cards that must move, and leave the others alone.</source>
        <translation>Ahora te toca a ti. Busca las cartas que tienen que moverse y no toques las demás.</translation>
    </message>
    <message>
        <source>Only the J♠ and the J♥ had to move. In a tight game, though, moving other cards can be the price of winning.</source>
        <translation>Solo tenían que moverse la J♠ y la J♥. Aun así, en una partida apretada, mover otras cartas puede ser el precio de ganar.</translation>
    </message>
    <message>
        <source>The 10♥ covers no lower heart. It can go home from where it lies.</source>
        <translation>El 10♥ no tapa ningún corazón menor. Puede subir desde donde está.</translation>
    </message>
    <message>
        <source>The J♥ must move, and fits on two queens. On the Q♣ it would cover the 9♥, and have to move again.</source>
        <translation>La J♥ tiene que moverse y encaja en dos reinas. Sobre la Q♣ taparía el 9♥ y tendría que moverse otra vez.</translation>
    </message>
    <message>
        <source>Move the J♥ onto the Q♠.</source>
        <translation>Pon la J♥ sobre la Q♠.</translation>
    </message>
    <message>
        <source>The J♥ now covers the 9♥, so it must move a second time.</source>
        <translation>La J♥ tapa ahora el 9♥, así que tendrá que moverse otra vez.</translation>
    </message>
    <message>
        <source>The Q♠ must move. Put it where it can stay.</source>
        <translation>La Q♠ tiene que moverse. Ponla donde pueda quedarse.</translation>
    </message>
    <message>
        <source>From a cell, the Q♠ goes straight home. Do this only while you have room to spare: winning comes first.</source>
        <translation>Desde una celda, la Q♠ sube directamente. Hazlo solo si te sobra espacio: lo primero es ganar.</translation>
    </message>
    <message>
        <source>Now on your own. Two cards must move, and each may move only once.</source>
        <translation>Ahora te toca a ti. Tienen que moverse dos cartas, y cada una solo una vez.</translation>
    </message>
    <message>
        <source>Each queen went where it covered no lower card of its own suit.</source>
        <translation>Cada reina quedó donde no tapaba ninguna carta menor de su palo.</translation>
    </message>
    <message>
        <source>The Q♦ now covers the J♦, so it must move a second time.</source>
        <translation>La Q♦ tapa ahora la J♦, así que tendrá que moverse otra vez.</translation>
    </message>
    <message>
        <source>The Q♠ now covers the 10♠, so it must move a second time.</source>
        <translation>La Q♠ tapa ahora el 10♠, así que tendrá que moverse otra vez.</translation>
    </message>
    <message>
        <source>Take the run by the Q♥, and move it onto the K♣.</source>
        <translation>Toma la escalera por la Q♥ y ponla sobre el K♣.</translation>
    </message>
    <message>
        <source>One move cleared three cards off the 8♥.</source>
        <translation>Un solo movimiento quitó tres cartas de encima del 8♥.</translation>
    </message>
    <message>
        <source>That splits the run, and the Q♥ still has to move. It could have taken the 10♥ along.</source>
        <translation>Eso parte la escalera, y la Q♥ aún tiene que moverse. Podía llevar consigo el 10♥.</translation>
    </message>
    <message>
        <source>Find the right order, and win.</source>
        <translation>Encuentra el orden correcto y gana.</translation>
    </message>
    <message>
        <source>Now only two cards can move at once, and the run has three.</source>
        <translation>Ahora solo se pueden mover dos cartas a la vez, y la escalera tiene tres.</translation>
    </message>
    <message>
        <source>Now on your own. Think of the order, and of where the run will land.</source>
        <translation>Ahora te toca a ti. Piensa en el orden y en dónde quedará la escalera.</translation>
    </message>
    <message>
        <source>The run moved first, and to a place where it could stay.</source>
        <translation>La escalera se movió primero, y a un lugar donde podía quedarse.</translation>
    </message>
    <message>
        <source>The 10♣ now covers the 9♣, so it must move a second time.</source>
        <translation>El 10♣ tapa ahora el 9♣, así que tendrá que moverse otra vez.</translation>
    </message>
    <message>
        <source>This looks untidy, but every card can already go home, from the 9♦ up. Building runs now would only add moves.</source>
        <translation>Parece desordenado, pero ya pueden subir todas las cartas, empezando por el 9♦. Formar escaleras solo añadiría movimientos.</translation>
    </message>
    <message>
        <source>Press Finish.</source>
        <translation>Pulsa Terminar.</translation>
    </message>
    <message>
        <source>The four home piles are also called foundations. Instead of dragging, you can click a card and then its place.</source>
        <translation>Estas cuatro pilas se llaman bases. En vez de arrastrar una carta, puedes hacer clic en ella y luego en su destino.</translation>
    </message>
    <message>
        <source>The 7♦ went on the 8♣, and that saved you a cell.</source>
        <translation>El 7♦ fue sobre el 8♣, y así te ahorraste una celda.</translation>
    </message>
    <message>
        <source>That took three cells. The 7♦ fitted on the 8♣, which would have saved you one.</source>
        <translation>Eso ha ocupado tres celdas. El 7♦ encajaba sobre el 8♣, y así te habrías ahorrado una.</translation>
    </message>
    <message>
        <source>You can move one card, plus one for each empty free cell. The J♣, 10♦ and 9♣ are three, and only one cell is empty.</source>
        <translation>Puedes mover una carta, más una por cada celda vacía. La J♣, el 10♦ y el 9♣ son tres, y solo hay una celda vacía.</translation>
    </message>
    <message>
        <source>Now take the run by the J♣, and move it onto the Q♥.</source>
        <translation>Ahora toma la escalera por la J♣ y ponla sobre la Q♥.</translation>
    </message>
    <message>
        <source>Take the run by the K♠, and move it to the empty column.</source>
        <translation>Toma la escalera por el K♠ y ponla en la columna vacía.</translation>
    </message>
    <message>
        <source>Keep a column empty whenever you can.</source>
        <translation>Mantén una columna vacía siempre que puedas.</translation>
    </message>
    <message>
        <source>To win in fewer moves, move a card out of the way only when you must. You must if it covers a lower card of its own suit.</source>
        <translation>Para ganar en menos movimientos, aparta una carta solo si hace falta. Hace falta si tapa otra menor de su palo.</translation>
    </message>
    <message>
        <source>Building on a column keeps your cells free, but it can cost a move. In a cell, a card covers nothing.</source>
        <translation>Poner una carta en una columna deja libres las celdas, pero puede costar un movimiento. En una celda no tapa nada.</translation>
    </message>
    <message>
        <source>A run costs one move, however long it is. Clearing these cards one by one would cost three.</source>
        <translation>Una escalera cuesta un solo movimiento, por larga que sea. Apartar estas cartas una por una costaría tres.</translation>
    </message>
    <message>
        <source>The K♣ must move, and so must the run 10♠, 9♥, 8♠. Each cell that you fill shortens the run that you can move.</source>
        <translation>Tienen que moverse el K♣ y la escalera 10♠, 9♥, 8♠. Cada celda que llenas acorta la escalera que puedes mover.</translation>
    </message>
    <message>
        <source>The run went first, while there was room for it. The K♣ could wait.</source>
        <translation>La escalera fue primero, mientras había sitio para ella. El K♣ podía esperar.</translation>
    </message>
    <message>
        <source>The Finish button appears as soon as nothing else has to move. From then on, any tidying is wasted.</source>
        <translation>El botón Terminar aparece en cuanto no hay que mover nada más. Desde entonces, ordenar es malgastar movimientos.</translation>
    </message>
    <message>
        <source>Every card could go home from where it was. Any other move is one too many.</source>
        <translation>Todas las cartas podían subir desde donde estaban. Cualquier otro movimiento sobra.</translation>
    </message>
    <message>
        <source>That looks tidy, but it costs a move. The Q♣ could go home from where it was.</source>
        <translation>Queda ordenado, pero cuesta un movimiento. La Q♣ podía subir desde donde estaba.</translation>
    </message>
    <message>
        <source>Several cards could be put in order here. Only one is really in the way.</source>
        <translation>Aquí se podrían ordenar varias cartas. Solo una estorba de verdad.</translation>
    </message>
    <message>
        <source>Move that one, and then finish.</source>
        <translation>Mueve esa y luego termina.</translation>
    </message>
    <message>
        <source>Only the 10♦ had to move. The Q♥ could wait in its cell.</source>
        <translation>Solo tenía que moverse el 10♦. La Q♥ podía esperar en su celda.</translation>
    </message>
    <message>
        <source>Emptying a cell is good for winning, but you have room enough here. The Q♥ can go home from its cell.</source>
        <translation>Vaciar una celda ayuda a ganar, pero aquí te sobra espacio. La Q♥ puede subir desde su celda.</translation>
    </message>
    <message>
        <source>Now on your own. Make only the moves that are needed, and stop there.</source>
        <translation>Ahora te toca a ti. Haz solo los movimientos necesarios, ni uno más.</translation>
    </message>
    <message>
        <source>That looks tidy, but it costs a move. The 9♠ could go home from where it was.</source>
        <translation>Queda ordenado, pero cuesta un movimiento. El 9♠ podía subir desde donde estaba.</translation>
    </message>
</context>
<context>
    <name>LookPage</name>
    <message>
        <source>Table</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Muy grande</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>Un color para cada palo</translation>
    </message>
    <message>
        <source>Diamonds are orange, and count as red. Clubs are blue, and count as black.</source>
        <translation>Los diamantes son naranjas y cuentan como rojos. Los tréboles son azules y cuentan como negros.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The shortest known win.</source>
        <translation>La victoria más corta que se conoce.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Status line</source>
        <translation>Barra de estado</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Study</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Deals in order</source>
        <translation>Repartos en orden</translation>
    </message>
    <message>
        <source>Map of deals</source>
        <translation>Mapa de repartos</translation>
    </message>
    <message>
        <source>Earlier deals</source>
        <translation>Repartos anteriores</translation>
    </message>
    <message>
        <source>Later deals</source>
        <translation>Repartos siguientes</translation>
    </message>
    <message>
        <source>To try again</source>
        <translation>Por reintentar</translation>
    </message>
    <message>
        <source>Deals {first} to {last}</source>
        <translation>Repartos {first} a {last}</translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n ganado</numerusform>
            <numerusform>%n ganados</numerusform>
        </translation>
    </message>
    <message>
        <source>Play deal {number}</source>
        <translation>Jugar el reparto {number}</translation>
    </message>
</context>
<context>
    <name>MoveCommands</name>
    <message>
        <source>There is no legal move left.</source>
        <translation>No queda ningún movimiento posible.</translation>
    </message>
    <message>
        <source>There is no move left but to go back and forth.</source>
        <translation>Solo quedan movimientos de ida y vuelta.</translation>
    </message>
    <message>
        <source>Each undo counts as a move.</source>
        <translation>Deshacer cuenta como un movimiento.</translation>
    </message>
    <message>
        <source>Undone: {move}.</source>
        <translation>Movimiento deshecho: {move}.</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card} no tiene adónde ir.</translation>
    </message>
    <message>
        <source>No card can safely go home now.</source>
        <translation>Ahora ninguna carta puede subir sin riesgo.</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message numerus="yes">
        <source>{card} and the %n card(s) on it</source>
        <translation>
            <numerusform>{card} (con %n carta más)</numerusform>
            <numerusform>{card} (con %n cartas más)</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} to its foundation</source>
        <translation>{cards} a su base</translation>
    </message>
    <message>
        <source>{cards} to free cell {key}</source>
        <translation>{cards} a la celda libre {key}</translation>
    </message>
    <message>
        <source>{cards} onto {card} in column {key}</source>
        <translation>{cards} sobre {card}, en la columna {key}</translation>
    </message>
    <message>
        <source>{cards} to the empty column {key}</source>
        <translation>{cards} a la columna vacía {key}</translation>
    </message>
    <message>
        <source>No move is possible.</source>
        <translation>No hay ningún movimiento posible.</translation>
    </message>
    <message>
        <source>Possible moves: {places}.</source>
        <translation>Movimientos posibles: {places}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n card(s) go home.</source>
        <translation>
            <numerusform>Después sube %n carta.</numerusform>
            <numerusform>Después suben %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>onto {card}</source>
        <translation>sobre {card}</translation>
    </message>
    <message>
        <source>to its foundation</source>
        <translation>a su base</translation>
    </message>
    <message>
        <source>to a free cell</source>
        <translation>a una celda libre</translation>
    </message>
    <message>
        <source>to an empty column</source>
        <translation>a una columna vacía</translation>
    </message>
</context>
<context>
    <name>MovesChart</name>
    <message>
        <source>won</source>
        <translation>ganada</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdida</translation>
    </message>
    <message>
        <source>par</source>
        <translation>objetivo</translation>
    </message>
</context>
<context>
    <name>MovesPage</name>
    <message>
        <source>Next costly move</source>
        <translation>Siguiente movimiento caro</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Ir al inicio</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
</context>
<context>
    <name>NumberBox</name>
    <message>
        <source>Deal number</source>
        <translation>Número de reparto</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Por número</translation>
    </message>
    <message>
        <source>Map ›</source>
        <translation>Mapa ›</translation>
    </message>
    <message>
        <source>Deals run from 1 to {last}; there are also -1 and -2.</source>
        <translation>Los repartos van del 1 al {last}; también existen el -1 y el -2.</translation>
    </message>
    <message>
        <source>You have won this deal, at best in {moves}.</source>
        <translation>Ya ganaste este reparto. Tu récord: {moves}.</translation>
    </message>
    <message>
        <source>You have won this deal, with help.</source>
        <translation>Ya ganaste este reparto, con ayuda.</translation>
    </message>
    <message>
        <source>You have not won this deal yet.</source>
        <translation>Aún no has ganado este reparto.</translation>
    </message>
    <message>
        <source>First not yet won: {number}</source>
        <translation>El primero que te falta: {number}</translation>
    </message>
    <message>
        <source>The same numbers as on Windows</source>
        <translation>Los mismos números que en Windows</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Solitaire Card Game</source>
        <translation>Solitario de cartas</translation>
    </message>
    <message>
        <source>Play FreeCell, with hints from a solver</source>
        <translation>Juega a FreeCell, con pistas de un solucionador</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <translation>solitario;carta blanca;cartas;naipes;solitaire;</translation>
    </message>
    <message>
        <source>FreeCell with readable cards and a solver</source>
        <translation>FreeCell con cartas legibles y un solucionador</translation>
    </message>
    <message>
        <source>Play the numbered deals with the mouse or the keyboard. Short lessons teach the game, hints help when you are stuck, and a study shows how to win in fewer moves. Every move is saved as it is made.</source>
        <translation>Juega los repartos numerados con el ratón o el teclado. Unas lecciones breves enseñan a jugar, las pistas ayudan cuando te atascas y un análisis muestra cómo ganar en menos movimientos. Cada movimiento se guarda al instante.</translation>
    </message>
    <message>
        <source>FreeCell Qt is open. Close it, then try again.</source>
        <translation>FreeCell Qt está abierto. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>FreeCell Qt needs 64-bit Windows 10, version 1809, or later.</source>
        <translation>FreeCell Qt necesita Windows 10 de 64 bits, versión 1809 o posterior.</translation>
    </message>
</context>
<context>
    <name>PanelFrame</name>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
</context>
<context>
    <name>PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>PickRecordDialog</name>
    <message>
        <source>Choose a game</source>
        <translation>Elegir una partida</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here. Which one?</source>
        <translation>
            <numerusform>Aquí hay %n partida. ¿Cuál quieres abrir?</numerusform>
            <numerusform>Aquí hay %n partidas. ¿Cuál quieres abrir?</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Celdas libres</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Column {key}</source>
        <translation>Columna {key}</translation>
    </message>
    <message>
        <source>Free cell {key}</source>
        <translation>Celda libre {key}</translation>
    </message>
    <message>
        <source>Foundation of {suit}</source>
        <translation>Base de {suit}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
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
        <translation>El doble clic puede usar una celda libre</translation>
    </message>
    <message>
        <source>One click plays a card to its best place</source>
        <translation>Un clic lleva la carta a su mejor lugar</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Show where a picked card can go</source>
        <translation>Mostrar adónde puede ir la carta elegida</translation>
    </message>
    <message>
        <source>Dim the cards that cannot be picked up</source>
        <translation>Atenuar las cartas que no se pueden mover</translation>
    </message>
    <message>
        <source>Mark the cards that the foundations need</source>
        <translation>Marcar las cartas que necesitan las bases</translation>
    </message>
    <message>
        <source>Finish games automatically</source>
        <translation>Terminar automáticamente</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>When all is in order</source>
        <translation>Con todo en orden</translation>
    </message>
    <message>
        <source>As soon as possible</source>
        <translation>Cuanto antes</translation>
    </message>
    <message>
        <source>In order: the free cells are empty, and every column is a single run.</source>
        <translation>En orden: las celdas están vacías y cada columna es una sola escalera.</translation>
    </message>
    <message>
        <source>Send cards home by themselves</source>
        <translation>Subir las cartas automáticamente</translation>
    </message>
    <message>
        <source>When safe</source>
        <translation>Si no hay riesgo</translation>
    </message>
    <message>
        <source>Like Windows</source>
        <translation>Como en Windows</translation>
    </message>
    <message>
        <source>A safe card is never needed again. Windows’ way can, rarely, lose a game.</source>
        <translation>Sin riesgo: la carta ya no hará falta. Como en Windows, alguna vez se pierde.</translation>
    </message>
    <message>
        <source>Run limit</source>
        <translation>Límite de escalera</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>An empty column lets you move one more card or, like Windows, twice as many.</source>
        <translation>Una columna vacía permite mover una carta más o, como en Windows, el doble.</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Celdas libres</translation>
    </message>
    <message>
        <source>With fewer than four, many deals cannot be won.</source>
        <translation>Con menos de cuatro, muchos repartos no se pueden ganar.</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Reglas estándar</translation>
    </message>
    <message>
        <source>Classic Windows</source>
        <translation>Windows clásico</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Predefinidas</translation>
    </message>
    <message>
        <source>These rules apply from the next deal. This game keeps: {rules}.</source>
        <translation>Estas reglas se aplican desde el próximo reparto. Esta partida conserva: {rules}.</translation>
    </message>
    <message>
        <source>A new run limit or number of cells applies from the next deal.</source>
        <translation>Un cambio de límite o de celdas se aplica desde el próximo reparto.</translation>
    </message>
    <message>
        <source>No move has been made, so these rules apply at once.</source>
        <translation>Aún no hay movimientos, así que estas reglas se aplican ya.</translation>
    </message>
</context>
<context>
    <name>PracticeCommand</name>
    <message>
        <source>Looking for an exercise…</source>
        <translation>Buscando un ejercicio…</translation>
    </message>
    <message>
        <source>Back to practice</source>
        <translation>Volver a la práctica</translation>
    </message>
</context>
<context>
    <name>PracticePanel</name>
    <message>
        <source>What to practise</source>
        <translation>Qué practicar</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Más fácil</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Más difícil</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>{right} of {count} right at the first try</source>
        <translation>{right} de {count} al primer intento</translation>
    </message>
    <message>
        <source>Practice, {number} of {count}</source>
        <translation>Práctica, {number} de {count}</translation>
    </message>
    <message>
        <source>Level {level} of {top}</source>
        <translation>Nivel {level} de {top}</translation>
    </message>
    <message>
        <source>Lesson on this idea</source>
        <translation>Lección sobre esta idea</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>Un final</translation>
    </message>
    <message>
        <source>From your game of deal {deal}</source>
        <translation>De tu partida del reparto {deal}</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>De una de tus partidas</translation>
    </message>
    <message>
        <source>Nothing from your games is due now.</source>
        <translation>Por ahora no hay nada que repasar de tus partidas.</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Tus partidas</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Pages of preferences</source>
        <translation>Páginas de preferencias</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Restore this page</source>
        <translation>Restablecer esta página</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Do not ask again</source>
        <translation>No volver a preguntar</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Buscar en:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tipo de archivo:</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>cannot be read: {cause}</source>
        <translation>no se puede leer: {cause}</translation>
    </message>
    <message>
        <source>too large: the limit is {megabytes} MB</source>
        <translation>es demasiado grande: el límite es de {megabytes} MB</translation>
    </message>
    <message>
        <source>this is not a plain text file</source>
        <translation>no es un archivo de texto sin formato</translation>
    </message>
    <message>
        <source>no deal number, board or game record was found</source>
        <translation>no se encontró ningún número de reparto, tablero ni registro de partida</translation>
    </message>
    <message>
        <source>there is no deal {text}: the deals are 1 to {last}, -1 and -2</source>
        <translation>el reparto {text} no existe: los repartos van del 1 al {last}, además del -1 y el -2</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a card</source>
        <translation>«{text}» no es una carta</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a foundation: write its suit and top rank, as in H-4</source>
        <translation>«{text}» no es una base: escribe su palo y su valor más alto, como en H-4</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is a second foundation of the same suit</source>
        <translation>«{text}» es una segunda base del mismo palo</translation>
    </message>
    <message>
        <source>{card} is there twice</source>
        <translation>{card} aparece dos veces</translation>
    </message>
    <message>
        <source>{card} is also on its foundation</source>
        <translation>{card} también está en su base</translation>
    </message>
    <message>
        <source>{card} is missing</source>
        <translation>falta {card}</translation>
    </message>
    <message>
        <source>these cards are missing: {cards}</source>
        <translation>faltan estas cartas: {cards}</translation>
    </message>
    <message>
        <source>many cards are missing, among them {cards}</source>
        <translation>faltan muchas cartas, entre ellas {cards}</translation>
    </message>
    <message>
        <source>{card} is missing, as the other words on this line make it prose</source>
        <translation>falta {card}, porque las demás palabras de esta línea la convierten en un comentario</translation>
    </message>
    <message>
        <source>the columns are not numbered in order</source>
        <translation>las columnas no están numeradas en orden</translation>
    </message>
    <message>
        <source>{card} would be in a fifth cell</source>
        <translation>{card} ocuparía una quinta celda</translation>
    </message>
    <message>
        <source>the cells hold more cards than the game has cells ({cells})</source>
        <translation>hay más cartas en las celdas que celdas en la partida ({cells})</translation>
    </message>
    <message>
        <source>this would be a ninth column</source>
        <translation>esta sería una novena columna</translation>
    </message>
    <message>
        <source>the lines could be columns or rows: start each of the eight columns with a colon, or write -- in each gap, up to eight places a row</source>
        <translation>las líneas pueden ser columnas o filas: empieza cada una de las ocho columnas con dos puntos, o escribe -- en cada hueco, hasta ocho lugares por fila</translation>
    </message>
    <message>
        <source>it is not clear which cards are in the cells or on the foundations: put them on lines that start with &apos;Freecells:&apos; and &apos;Foundations:&apos;, even if there are none</source>
        <translation>no está claro qué cartas están en las celdas o en las bases: ponlas en líneas que empiecen por «Freecells:» y «Foundations:», aunque no haya ninguna</translation>
    </message>
    <message>
        <source>it is not clear which columns are empty: start each of the eight columns with a colon</source>
        <translation>no está claro qué columnas están vacías: empieza cada una de las ocho columnas con dos puntos</translation>
    </message>
    <message>
        <source>the margin of these rows could be indentation or empty columns: write -- in each gap, up to eight places a row</source>
        <translation>el margen de estas filas puede ser una sangría o columnas vacías: escribe -- en cada hueco, hasta ocho lugares por fila</translation>
    </message>
    <message>
        <source>the rows from here on do not line up: write -- in each gap</source>
        <translation>a partir de aquí las filas no están alineadas: escribe -- en cada hueco</translation>
    </message>
    <message>
        <source>the short rows do not show which columns their cards are in, as when a web page closes the gaps: write -- in each gap, up to eight places a row</source>
        <translation>las filas cortas no muestran en qué columnas están sus cartas, como cuando una página web quita los huecos: escribe -- en cada hueco, hasta ocho lugares por fila</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; has its suit first: write a card as its rank and suit, as in QC</source>
        <translation>«{text}» empieza por el palo: escribe primero el valor y luego el palo, como en QC</translation>
    </message>
    <message>
        <source>this seems to hold a move that cannot be read: write it as 3a or 7S to 8D, or start a remark with #</source>
        <translation>parece que aquí hay un movimiento ilegible: escríbelo como 3a o 7S to 8D, o empieza los comentarios con #</translation>
    </message>
    <message>
        <source>this may be a variant such as Baker&apos;s Game, which KPat also saves as FreeCell</source>
        <translation>puede ser una variante como Baker’s Game, que KPat también guarda como FreeCell</translation>
    </message>
    <message>
        <source>read as rows, {card} lies below a gap</source>
        <translation>si son filas, {card} queda debajo de un hueco</translation>
    </message>
    <message>
        <source>the cards of this line are in groups: give each column a line of its own</source>
        <translation>las cartas de esta línea están en grupos: pon cada columna en su propia línea</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a move</source>
        <translation>«{text}» no es un movimiento</translation>
    </message>
    <message>
        <source>this record has more than {most} moves</source>
        <translation>este registro tiene más de {most} movimientos</translation>
    </message>
    <message>
        <source>this position does not follow from the one before it</source>
        <translation>esta posición no se deduce de la anterior</translation>
    </message>
    <message>
        <source>this saved game is not as KPat writes it</source>
        <translation>esta partida guardada no tiene el formato de KPat</translation>
    </message>
    <message>
        <source>this game of KPat is not FreeCell</source>
        <translation>esta partida de KPat no es de FreeCell</translation>
    </message>
    <message>
        <source>these moves need a board above them, or a title such as #617</source>
        <translation>estos movimientos necesitan encima un tablero, o un título como #617</translation>
    </message>
    <message>
        <source>the title asks for more than four cells ({cells})</source>
        <translation>el título pide más de cuatro celdas ({cells})</translation>
    </message>
    <message>
        <source>this record is in format {version}: it needs a newer FreeCell Qt</source>
        <translation>este registro tiene el formato {version}: necesita un FreeCell Qt más reciente</translation>
    </message>
    <message>
        <source>the format line does not give the run limit and the cells</source>
        <translation>la línea de formato no indica el límite de escalera y las celdas</translation>
    </message>
    <message>
        <source>move {number} ({text}) is illegal: {refusal}</source>
        <translation>el movimiento {number} ({text}) no es válido: {refusal}</translation>
    </message>
    <message>
        <source>move {number} ({text}) is illegal: that destination is not free</source>
        <translation>el movimiento {number} ({text}) no es válido: ese destino no está libre</translation>
    </message>
    <message>
        <source>move {number} is illegal: there is nothing to undo</source>
        <translation>el movimiento {number} no es válido: no hay nada que deshacer</translation>
    </message>
    <message>
        <source>move {number} is illegal: there is nothing to redo</source>
        <translation>el movimiento {number} no es válido: no hay nada que rehacer</translation>
    </message>
    <message>
        <source>move {number} is illegal: &apos;home&apos; needs moves after it, such as +3h</source>
        <translation>el movimiento {number} no es válido: «home» debe ir seguido de movimientos, como +3h</translation>
    </message>
    <message>
        <source>each run too long for the run limit was played as several shorter moves</source>
        <translation>cada escalera que superaba el límite se jugó en varios movimientos más cortos</translation>
    </message>
    <message>
        <source>the moves are legal in both dialects, and were read as a catalogue&apos;s: cards go home by themselves, as in Windows</source>
        <translation>los movimientos son válidos en las dos notaciones y se leyeron como los de un catálogo: las cartas suben solas, como en Windows</translation>
    </message>
    <message>
        <source>the moves were read as Freecell Solver&apos;s: no card goes home by itself</source>
        <translation>los movimientos se leyeron como los de Freecell Solver: ninguna carta sube sola</translation>
    </message>
    <message>
        <source>the moves after the win, from line {line} on, were ignored</source>
        <translation>se ignoraron los movimientos posteriores a la victoria, desde la línea {line}</translation>
    </message>
    <message>
        <source>line {line} may hold moves, but was skipped as prose</source>
        <translation>la línea {line} puede contener movimientos, pero se tomó por un comentario</translation>
    </message>
    <message>
        <source>line {line} names a card, but was skipped as prose</source>
        <translation>la línea {line} nombra una carta, pero se tomó por un comentario</translation>
    </message>
    <message>
        <source>the moves that were undone were left out</source>
        <translation>se omitieron los movimientos deshechos</translation>
    </message>
    <message>
        <source>moves from one cell to another were left out, so the cells may be in another order</source>
        <translation>se omitieron los movimientos de una celda a otra, así que las celdas pueden estar en otro orden</translation>
    </message>
    <message>
        <source>no board and no moves were found below the title</source>
        <translation>no se encontró ningún tablero ni movimiento bajo el título</translation>
    </message>
    <message>
        <source>line {line}: {message}</source>
        <translation>línea {line}: {message}</translation>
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
        <translation>{name} – un movimiento no válido tras {moves}</translation>
    </message>
    <message>
        <source>{name} – won in {moves}</source>
        <translation>{name} – victoria en {moves}</translation>
    </message>
    <message>
        <source>{name} – unfinished after {moves}</source>
        <translation>{name} – sin terminar tras {moves}</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n celda libre</numerusform>
            <numerusform>%n celdas libres</numerusform>
        </translation>
    </message>
    <message>
        <source>The run limit “Like Windows”, in Preferences, would allow it.</source>
        <translation>El límite «Como en Windows», en Preferencias, lo permitiría.</translation>
    </message>
    <message>
        <source>There is no such card to move.</source>
        <translation>Ahí no hay ninguna carta que mover.</translation>
    </message>
    <message>
        <source>{card} is already there.</source>
        <translation>{card} ya está ahí.</translation>
    </message>
    <message>
        <source>A free cell or a foundation takes one card at a time.</source>
        <translation>Una celda libre o una base solo admite una carta a la vez.</translation>
    </message>
    <message>
        <source>This game has no such free cell.</source>
        <translation>Esta partida no tiene esa celda libre.</translation>
    </message>
    <message>
        <source>{card} is already in a free cell.</source>
        <translation>{card} ya está en una celda libre.</translation>
    </message>
    <message>
        <source>That free cell already holds {other}.</source>
        <translation>En esa celda ya está {other}.</translation>
    </message>
    <message>
        <source>{card} must wait for {needed}.</source>
        <translation>{card} debe esperar a que suba {needed}.</translation>
    </message>
    <message>
        <source>{card} does not go on {other}: cards go down by one, red and black in turn.</source>
        <translation>{card} no va sobre {other}: las cartas van seguidas, de mayor a menor, alternando rojo y negro.</translation>
    </message>
    <message>
        <source>one, plus one for each empty cell or {column}</source>
        <translation>una, más una por cada celda vacía o {column}</translation>
    </message>
    <message>
        <source>one, plus one for each empty cell, doubled for each {column}</source>
        <translation>una, más una por cada celda vacía, y el doble por cada {column}</translation>
    </message>
    <message>
        <source>{card} does not go on {other}.</source>
        <translation>{card} no va sobre {other}.</translation>
    </message>
    <message>
        <source>{card} is covered: cards move together only if they go down by one, red and black in turn.</source>
        <translation>{card} tiene cartas encima: solo se mueven juntas si van seguidas, de mayor a menor, alternando rojo y negro.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n card(s) can move now: {room}.</source>
        <translation>
            <numerusform>Ahora solo puedes mover %n carta: {room}.</numerusform>
            <numerusform>Ahora solo puedes mover %n cartas: {room}.</numerusform>
        </translation>
    </message>
    <message>
        <source>empty column</source>
        <translation>columna vacía</translation>
    </message>
    <message>
        <source>other empty column</source>
        <translation>columna vacía adicional</translation>
    </message>
    <message numerus="yes">
        <source>Only %n card(s) can move to an empty column: {room}.</source>
        <translation>
            <numerusform>A una columna vacía solo puedes mover %n carta: {room}.</numerusform>
            <numerusform>A una columna vacía solo puedes mover %n cartas: {room}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Your records will show here after your first win, and charts after a few.</source>
        <translation>Tus récords aparecerán aquí tras tu primera victoria, y los gráficos, tras unas cuantas.</translation>
    </message>
    <message>
        <source>Wins by difficulty</source>
        <translation>Victorias por dificultad</translation>
    </message>
    <message>
        <source>Moves over par</source>
        <translation>Movimientos de más</translation>
    </message>
    <message>
        <source>Where you could save moves</source>
        <translation>Dónde ahorrar movimientos</translation>
    </message>
    <message>
        <source>Moves in recent games</source>
        <translation>Movimientos en las últimas partidas</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message numerus="yes">
        <source>and %n unfinished</source>
        <translation>
            <numerusform>y %n sin terminar</numerusform>
            <numerusform>y %n sin terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}&#xa0;%</translation>
    </message>
    <message>
        <source>best {count}</source>
        <translation>récord: {count}</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>Over par, last {count}</source>
        <translation>Mov. de más, últimas {count}</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mínimo de movimientos</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Tiempo (mediana)</translation>
    </message>
    <message>
        <source>Mean over par</source>
        <translation>Mov. de más, promedio</translation>
    </message>
    <message>
        <source>Deals won at par</source>
        <translation>Objetivos logrados</translation>
    </message>
    <message>
        <source>Records without help</source>
        <translation>Récords sin ayuda</translation>
    </message>
    <message>
        <source>Undo less</source>
        <translation>Deshacer menos</translation>
    </message>
    <message numerus="yes">
        <source>Moves a game, in your last %n analysed win(s)</source>
        <translation>
            <numerusform>Movimientos en tu última victoria analizada</numerusform>
            <numerusform>Movimientos por partida, en tus últimas %n victorias analizadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Standard run limit</source>
        <translation>Límite estándar</translation>
    </message>
    <message>
        <source>Windows run limit</source>
        <translation>Límite de Windows</translation>
    </message>
</context>
<context>
    <name>SafekeepingCommands</name>
    <message>
        <source>Your latest games could not be saved: {cause}. You can write them to another place, and bring them back later with “Add games from a file”.</source>
        <translation>No se pudieron guardar tus últimas partidas: {cause}. Puedes guardarlas en otro lugar y recuperarlas después con «Añadir partidas de un archivo».</translation>
    </message>
    <message>
        <source>Quit without your latest games?</source>
        <translation>¿Salir sin tus últimas partidas?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>FreeCell Qt games (*.sqlite3)</source>
        <translation>Partidas de FreeCell Qt (*.sqlite3)</translation>
    </message>
    <message>
        <source>Back up my games</source>
        <translation>Hacer una copia de seguridad</translation>
    </message>
    <message>
        <source>No backup was written</source>
        <translation>No se hizo la copia de seguridad</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) backed up.</source>
        <translation>
            <numerusform>La copia de seguridad contiene %n partida.</numerusform>
            <numerusform>La copia de seguridad contiene %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add games from a file</source>
        <translation>Añadir partidas de un archivo</translation>
    </message>
    <message>
        <source>No game was added</source>
        <translation>No se añadió ninguna partida</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added</source>
        <translation>
            <numerusform>%n partida añadida</numerusform>
            <numerusform>%n partidas añadidas</numerusform>
        </translation>
    </message>
    <message>
        <source>You now have every game of this file.</source>
        <translation>Ya tienes todas las partidas de este archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you had went further there.</source>
        <translation>
            <numerusform>%n partida que ya tenías estaba allí más avanzada.</numerusform>
            <numerusform>%n partidas que ya tenías estaban allí más avanzadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file}: {cause}.</source>
        <translation>{file}: {cause}.</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>¿Empezar un nuevo archivo?</translation>
    </message>
    <message>
        <source>The file is kept under another name. A new one is made, with the games that this version can read in it and in its backups.</source>
        <translation>El archivo se conservará con otro nombre. Se creará uno nuevo con las partidas que esta versión pueda leer en él y en sus copias de seguridad.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Nuevo archivo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>No se cambió nada</translation>
    </message>
    <message>
        <source>The file is kept as {file}.</source>
        <translation>El archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>Your games are saved again</source>
        <translation>Tus partidas vuelven a guardarse</translation>
    </message>
</context>
<context>
    <name>SavingsPage</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>SavingsView</name>
    <message>
        <source>Try it</source>
        <translation>Intentarlo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>Spreadsheet</name>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Over par</source>
        <translation>Movimientos de más</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Daily deal of</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
</context>
<context>
    <name>StatisticsCommands</name>
    <message>
        <source>This game is damaged</source>
        <translation>Esta partida está dañada</translation>
    </message>
    <message>
        <source>Its cards cannot be read.</source>
        <translation>No se pueden leer sus cartas.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>No se exportó nada</translation>
    </message>
    <message>
        <source>Your games were exported.</source>
        <translation>Se exportaron tus partidas.</translation>
    </message>
    <message>
        <source>The backup could not be written: {cause}.</source>
        <translation>No se pudo hacer la copia de seguridad: {cause}.</translation>
    </message>
    <message>
        <source>Nothing was reset</source>
        <translation>No se borró nada</translation>
    </message>
    <message>
        <source>Your games until now are kept in {file}. To have them back, choose “Add games from a file” under “Files and backups” in the Game menu.</source>
        <translation>Tus partidas anteriores se conservan en {file}. Para recuperarlas, elige «Añadir partidas de un archivo» en «Archivos y copias de seguridad», en el menú Partida.</translation>
    </message>
    <message>
        <source>The statistics were reset</source>
        <translation>Se borraron las estadísticas</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>Leyendo tus partidas…</translation>
    </message>
    <message>
        <source>Your games cannot be read.</source>
        <translation>No se pueden leer tus partidas.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) left out.</source>
        <translation>
            <numerusform>Se omitió %n partida dañada.</numerusform>
            <numerusform>Se omitieron %n partidas dañadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>A win will count, but it will set no record.</source>
        <translation>La victoria contará, pero no marcará ningún récord.</translation>
    </message>
    <message>
        <source>Daily deal {number}</source>
        <translation>Reparto del día (n.º&#xa0;{number})</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Reparto {number}</translation>
    </message>
    <message>
        <source>Moves {count}</source>
        <translation>Movimientos {count}</translation>
    </message>
    <message>
        <source>par {count}</source>
        <translation>objetivo {count}</translation>
    </message>
    <message>
        <source>your best {count}</source>
        <translation>tu récord {count}</translation>
    </message>
    <message>
        <source>won before</source>
        <translation>ya ganado</translation>
    </message>
    <message>
        <source>{count} over</source>
        <translation>{count} de más</translation>
    </message>
    <message>
        <source>{count} over at best</source>
        <translation>al menos {count} de más</translation>
    </message>
    <message>
        <source>{count} to spare</source>
        <translation>{count} de margen</translation>
    </message>
    <message>
        <source>The moves to spare or over allow one for each card that is not yet home.</source>
        <translation>El margen y los movimientos de más ya incluyen uno por cada carta que falta subir.</translation>
    </message>
    <message>
        <source>Par is proven: no win is shorter.</source>
        <translation>El objetivo está demostrado: no hay victoria más corta.</translation>
    </message>
    <message>
        <source>Par is the shortest win found so far.</source>
        <translation>El objetivo es la victoria más corta encontrada hasta ahora.</translation>
    </message>
    <message numerus="yes">
        <source>Move up to {count} card(s) at once</source>
        <translation>
            <numerusform>{count} carta a la vez</numerusform>
            <numerusform>Hasta {count} cartas a la vez</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to {count} card(s) at once</source>
        <translation>
            <numerusform>{count} carta a la vez</numerusform>
            <numerusform>Hasta {count} a la vez</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} to an empty column</source>
        <translation>{count} a una columna vacía</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún no se sabe</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Done</source>
        <translation>Conseguido</translation>
    </message>
    <message>
        <source>That is allowed, but there is a more direct way. Try again, or play on.</source>
        <translation>Se permiten los rodeos, pero hay un camino más directo. Reinténtalo o sigue jugando.</translation>
    </message>
    <message>
        <source>A detour</source>
        <translation>Un rodeo</translation>
    </message>
    <message>
        <source>Every card can now go home.</source>
        <translation>Ya pueden subir todas las cartas.</translation>
    </message>
    <message>
        <source>Press Finish.</source>
        <translation>Pulsa Terminar.</translation>
    </message>
    <message>
        <source>There was a more direct way: {moves}.</source>
        <translation>Había un camino más directo: {moves}.</translation>
    </message>
    <message>
        <source>Press {source}, then {target}.</source>
        <translation>Pulsa {source} y luego {target}.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>it comes from a newer version of FreeCell Qt</source>
        <translation>viene de una versión más reciente de FreeCell Qt</translation>
    </message>
    <message>
        <source>it is not a file of FreeCell Qt’s games</source>
        <translation>no es un archivo de partidas de FreeCell Qt</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>permiso denegado</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>otro programa está usando el archivo</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>no existe ese archivo o carpeta</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it cannot be opened</source>
        <translation>no se puede abrir</translation>
    </message>
    <message>
        <source>the disk reports an error</source>
        <translation>el disco da un error</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept.</source>
        <translation>
            <numerusform>Se conserva %n partida.</numerusform>
            <numerusform>Se conservan %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file of your games was damaged.</source>
        <translation>El archivo de tus partidas estaba dañado.</translation>
    </message>
    <message>
        <source>The file of your games was missing.</source>
        <translation>Faltaba el archivo de tus partidas.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) lost.</source>
        <translation>
            <numerusform>No se pudo recuperar %n partida.</numerusform>
            <numerusform>No se pudieron recuperar %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Others may be missing.</source>
        <translation>Puede que falten otras.</translation>
    </message>
    <message>
        <source>None is missing.</source>
        <translation>No falta ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be read only in part.</source>
        <translation>
            <numerusform>%n partida solo se pudo leer en parte.</numerusform>
            <numerusform>%n partidas solo se pudieron leer en parte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>El archivo dañado se conserva como {file}.</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>{move} lost the game</source>
        <translation>{move} perdió la partida</translation>
    </message>
    <message numerus="yes">
        <source>{move} cost %n move(s)</source>
        <translation>
            <numerusform>{move} costó %n movimiento</numerusform>
            <numerusform>{move} costó %n movimientos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} cost about %n move(s)</source>
        <translation>
            <numerusform>{move} costó cerca de %n movimiento</numerusform>
            <numerusform>{move} costó cerca de %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} cost nothing</source>
        <translation>{move} no costó nada</translation>
    </message>
    <message>
        <source>{move} seems to cost nothing</source>
        <translation>{move} no parece costar nada</translation>
    </message>
    <message numerus="yes">
        <source>That explains only %n of the {cost}.</source>
        <translation>
            <numerusform>Eso solo explica %n de los {cost}.</numerusform>
            <numerusform>Eso solo explica %n de los {cost}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now it has to move again, too.</source>
        <translation>Además, ahora tiene que moverse otra vez.</translation>
    </message>
    <message>
        <source>That may explain only a part of the cost.</source>
        <translation>Puede que eso explique solo una parte de lo que costó.</translation>
    </message>
    <message numerus="yes">
        <source>A deep cost: it shows only over the next %n move(s), too far to foresee.</source>
        <translation>
            <numerusform>Una pérdida a largo plazo: solo se nota al cabo de %n movimiento, demasiado lejos para preverla.</numerusform>
            <numerusform>Una pérdida a largo plazo: solo se nota al cabo de %n movimientos, demasiado lejos para preverla.</numerusform>
        </translation>
    </message>
    <message>
        <source>the way to win</source>
        <translation>el camino ganador</translation>
    </message>
    <message>
        <source>the shorter way</source>
        <translation>el camino corto</translation>
    </message>
    <message>
        <source>{card} now lies over {others}, so the best line from here moves it again.</source>
        <translation>{card} tapa ahora {others}, así que se mueve otra vez incluso en el mejor camino.</translation>
    </message>
    <message>
        <source>{card} only stops there: the best line from here moves it again.</source>
        <translation>{card} solo está de paso: se mueve otra vez incluso en el mejor camino.</translation>
    </message>
    <message>
        <source>{card} now lies over {others}, so you had to move it again at step {step}.</source>
        <translation>{card} tapa ahora {others}, así que tuvo que moverse otra vez en el paso {step}.</translation>
    </message>
    <message>
        <source>{card} only stopped there: you moved it again at step {step}.</source>
        <translation>{card} no se quedó ahí: se movió otra vez en el paso {step}.</translation>
    </message>
    <message>
        <source>{card} lengthens the run on {other}, which still has to move.</source>
        <translation>{card} alarga la escalera que hay sobre {other}, y esa escalera aún tiene que moverse.</translation>
    </message>
    <message>
        <source>{card} covers {other}, which still has to move {place}.</source>
        <translation>{card} tapa {other}, que aún tiene que ir {place}.</translation>
    </message>
    <message>
        <source>{card} now keeps {other} from going home.</source>
        <translation>{card} impide ahora que suba {other}.</translation>
    </message>
    <message>
        <source>{card} could have gone home with no detour.</source>
        <translation>{card} podía subir sin rodeos.</translation>
    </message>
    <message>
        <source>{card} could have stayed: it can go home before {other} is needed.</source>
        <translation>{card} podía quedarse: puede subir antes de que haga falta {other}.</translation>
    </message>
    <message>
        <source>{card} was in no card’s way, and could have stayed.</source>
        <translation>{card} no estorbaba a ninguna carta y podía quedarse.</translation>
    </message>
    <message>
        <source>{card} could have waited in its free cell, and gone home from there.</source>
        <translation>{card} podía esperar en su celda y subir desde allí.</translation>
    </message>
    <message>
        <source>{card} could have stayed on its foundation.</source>
        <translation>{card} podía quedarse en su base.</translation>
    </message>
    <message>
        <source>This splits a run: {other} could have taken {card} along in one move.</source>
        <translation>Esto parte una escalera: {other} podía llevar consigo {card} en un solo movimiento.</translation>
    </message>
    <message>
        <source>With {card} in a free cell too, {way} would have none left for {other}.</source>
        <translation>Con {card} también en una celda, {way} no tendría ninguna libre para {other}.</translation>
    </message>
    <message>
        <source>With {card} there, {way} would have no empty column left for {other}.</source>
        <translation>Con {card} ahí, {way} no tendría ninguna columna vacía para {other}.</translation>
    </message>
    <message numerus="yes">
        <source>With {card} parked too, {way} would lack room for {other} and its run of %n card(s).</source>
        <translation>
            <numerusform>Con {card} ahí, {way} no tendría espacio para mover {other} y su escalera de %n carta.</numerusform>
            <numerusform>Con {card} ahí, {way} no tendría espacio para mover {other} y su escalera de %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} went home too soon: {other} needed to go on it.</source>
        <translation>{card} subió demasiado pronto: hacía falta como apoyo para {other}.</translation>
    </message>
    <message>
        <source>{way} puts {other} on {last}, and this move takes that place away.</source>
        <translation>{way} pone {other} sobre {last}, y este movimiento le quita ese lugar.</translation>
    </message>
    <message>
        <source>The game could be won before this move, but not after it.</source>
        <translation>La partida se podía ganar antes de este movimiento, pero no después.</translation>
    </message>
    <message>
        <source>After this, {other} can never be freed.</source>
        <translation>Después, ya no hay forma de destapar {other}.</translation>
    </message>
    <message>
        <source>To win: {moves}.</source>
        <translation>Para ganar: {moves}.</translation>
    </message>
    <message>
        <source>Shorter: {moves}.</source>
        <translation>Más corto: {moves}.</translation>
    </message>
    <message>
        <source>{moves}, to reach {goal}</source>
        <translation>{moves}, para destapar {goal}</translation>
    </message>
    <message>
        <source>Later, {move}.</source>
        <translation>Más tarde, {move}.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty column(s)</source>
        <translation>
            <numerusform>%n columna vacía</numerusform>
            <numerusform>%n columnas vacías</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n celda libre</numerusform>
            <numerusform>%n celdas libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) at home</source>
        <translation>
            <numerusform>%n carta en su base</numerusform>
            <numerusform>%n cartas en las bases</numerusform>
        </translation>
    </message>
    <message>
        <source>By then it is ahead by {gains}.</source>
        <translation>Para entonces lleva una ventaja de {gains}.</translation>
    </message>
    <message>
        <source>{card} then moves only once before it goes home.</source>
        <translation>Así {card} se mueve una sola vez antes de subir.</translation>
    </message>
    <message>
        <source>{card} waits, and later moves only once: {place}.</source>
        <translation>{card} espera y después se mueve una sola vez: {place}.</translation>
    </message>
    <message numerus="yes">
        <source>A game of more than %n move(s) is too long to review.</source>
        <translation>
            <numerusform>Una partida de más de %n movimiento es demasiado larga para analizarla.</numerusform>
            <numerusform>Una partida de más de %n movimientos es demasiado larga para analizarla.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyCommands</name>
    <message>
        <source>Back to the study</source>
        <translation>Volver al análisis</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Views of the study</source>
        <translation>Vistas del análisis</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Ahorros</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Progress of the proofs</source>
        <translation>Progreso del análisis</translation>
    </message>
</context>
<context>
    <name>StudyRows</name>
    <message>
        <source>undos +{count}</source>
        <translation>deshacer +{count}</translation>
    </message>
    <message>
        <source>Your try: {move}</source>
        <translation>Tu intento: {move}</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Deshecho: {move}</translation>
    </message>
    <message>
        <source>Best: {move}</source>
        <translation>Mejor: {move}</translation>
    </message>
    <message>
        <source>as short</source>
        <translation>igual de corto</translation>
    </message>
    <message>
        <source>The win</source>
        <translation>La victoria</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>The last position</source>
        <translation>La última posición</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>{cost} deep</source>
        <translation>{cost} a largo plazo</translation>
    </message>
    <message numerus="yes">
        <source>At best, %n move(s) in all</source>
        <translation>
            <numerusform>Como mínimo, %n movimiento en total</numerusform>
            <numerusform>Como mínimo, %n movimientos en total</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudySummary</name>
    <message numerus="yes">
        <source>Undos cost %n move(s).</source>
        <translation>
            <numerusform>Deshacer costó %n movimiento.</numerusform>
            <numerusform>Deshacer costó %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost at step {step}</source>
        <translation>Perdida en el paso {step}</translation>
    </message>
    <message numerus="yes">
        <source>After %n move(s)</source>
        <translation>
            <numerusform>Tras %n movimiento</numerusform>
            <numerusform>Tras %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>Antes del primer movimiento</translation>
    </message>
    <message>
        <source>Won in {count}</source>
        <translation>Ganada en {count}</translation>
    </message>
    <message>
        <source>Won in {count}: {over} over par</source>
        <translation>Ganada en {count}: {over} de más</translation>
    </message>
    <message>
        <source>Won in {count}: at par</source>
        <translation>Ganada en {count}: objetivo logrado</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Esta partida no se podía ganar desde el principio.</translation>
    </message>
    <message>
        <source>Par is not known.</source>
        <translation>No se conoce el objetivo.</translation>
    </message>
    <message>
        <source>Par, the shortest win, is {par}.</source>
        <translation>El objetivo, la victoria más corta, es {par}.</translation>
    </message>
    <message>
        <source>Par, the shortest win found, is {par}.</source>
        <translation>El objetivo, la victoria más corta encontrada, es {par}.</translation>
    </message>
    <message>
        <source>Won with help. No win is shorter.</source>
        <translation>Ganada con ayuda. No hay victoria más corta.</translation>
    </message>
    <message>
        <source>Won with help. No shorter win is known.</source>
        <translation>Ganada con ayuda. No se conoce una victoria más corta.</translation>
    </message>
    <message>
        <source>Perfect: no win is shorter.</source>
        <translation>Perfecto: no hay victoria más corta.</translation>
    </message>
    <message>
        <source>No shorter win is known.</source>
        <translation>No se conoce una victoria más corta.</translation>
    </message>
    <message numerus="yes">
        <source>One change would have saved %n move(s).</source>
        <translation>
            <numerusform>Un cambio habría ahorrado %n movimiento.</numerusform>
            <numerusform>Un cambio habría ahorrado %n movimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two changes would have saved %n move(s).</source>
        <translation>
            <numerusform>Dos cambios habrían ahorrado %n movimiento.</numerusform>
            <numerusform>Dos cambios habrían ahorrado %n movimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three changes would have saved %n move(s).</source>
        <translation>
            <numerusform>Tres cambios habrían ahorrado %n movimiento.</numerusform>
            <numerusform>Tres cambios habrían ahorrado %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undos</source>
        <translation>Deshacer</translation>
    </message>
    <message numerus="yes">
        <source>%n of them was/were deep: too far to foresee.</source>
        <translation>
            <numerusform>De ellos, %n se perdió a largo plazo: demasiado lejos para preverlo.</numerusform>
            <numerusform>De ellos, %n se perdieron a largo plazo: demasiado lejos para preverlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the extra moves, by idea</source>
        <translation>Todos los movimientos de más, por idea</translation>
    </message>
    <message>
        <source>Here each move is judged alone, so the savings above may differ.</source>
        <translation>Aquí cada movimiento se juzga por separado, así que las cifras de arriba pueden diferir.</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Mesa de juego</translation>
    </message>
    <message>
        <source>Picked up: {cards}</source>
        <translation>En la mano: {cards}</translation>
    </message>
</context>
<context>
    <name>TileCard</name>
    <message>
        <source>Learn this idea</source>
        <translation>Aprender esta idea</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>won</source>
        <translation>ganado</translation>
    </message>
    <message>
        <source>at par</source>
        <translation>objetivo logrado</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>not yet won</source>
        <translation>sin ganar</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>imposible</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>sin jugar</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Steps {first} to {last}</source>
        <translation>Pasos {first} a {last}</translation>
    </message>
    <message>
        <source>Leave it all as it is</source>
        <translation>Dejarlo todo como está</translation>
    </message>
    <message numerus="yes">
        <source>The moves that you took back, and the undos, cost %n move(s).</source>
        <translation>
            <numerusform>Los movimientos que deshiciste costaron %n en total, entre hacerlos y deshacerlos.</numerusform>
            <numerusform>Los movimientos que deshiciste costaron %n en total, entre hacerlos y deshacerlos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {first} to the end</source>
        <translation>Del paso {first} al final</translation>
    </message>
    <message>
        <source>Both ways win: yours in {yours}, the shorter in {shorter}.</source>
        <translation>Los dos caminos ganan: el tuyo en {yours} y el corto en {shorter}.</translation>
    </message>
    <message>
        <source>Both ways meet here: yours in {yours}, the shorter in {shorter}.</source>
        <translation>Los dos caminos llegan aquí: el tuyo en {yours} y el corto en {shorter}.</translation>
    </message>
    <message>
        <source>Step {first}</source>
        <translation>Paso {first}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n movimiento</numerusform>
            <numerusform>%n movimientos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You: %n move(s)</source>
        <translation>
            <numerusform>Tú: %n mov.</numerusform>
            <numerusform>Tú: %n mov.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shorter: %n move(s)</source>
        <translation>
            <numerusform>Más corto: %n</numerusform>
            <numerusform>Más corto: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Watch shorter</source>
        <translation>Ver el más corto</translation>
    </message>
    <message>
        <source>saves {count}</source>
        <translation>ahorra {count}</translation>
    </message>
    <message>
        <source>Watch yours</source>
        <translation>Ver el tuyo</translation>
    </message>
    <message>
        <source>Step {first}, which you undid</source>
        <translation>Paso {first}, que deshiciste</translation>
    </message>
    <message>
        <source>From here no way wins.</source>
        <translation>Desde aquí no gana ningún camino.</translation>
    </message>
    <message>
        <source>From here the game can still be won.</source>
        <translation>Desde aquí la partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Still wins</source>
        <translation>Aún gana</translation>
    </message>
    <message>
        <source>Watch the way out</source>
        <translation>Ver la salida</translation>
    </message>
    <message>
        <source>The move that lost</source>
        <translation>El movimiento que perdió</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Mirar antes de mover</translation>
    </message>
    <message>
        <source>Before step {first}</source>
        <translation>Antes del paso {first}</translation>
    </message>
    <message>
        <source>cost {count}</source>
        <translation>costó {count}</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>A dot is %n first win(s) of a deal, without help.</source>
        <translation>
            <numerusform>Cada punto es la primera victoria en un reparto, sin ayuda.</numerusform>
            <numerusform>Cada punto reúne las primeras victorias en %n repartos, sin ayuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is the mean of the last {count} dots.</source>
        <translation>La línea es el promedio de los últimos {count} puntos.</translation>
    </message>
    <message>
        <source>{what}, {date}: {moves}</source>
        <translation>{what}, {date}: {moves}</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message numerus="yes">
        <source>{move} lost the game, %n move(s) before this one.</source>
        <translation>
            <numerusform>Mover {move} perdió la partida, %n movimiento antes de este.</numerusform>
            <numerusform>Mover {move} perdió la partida, %n movimientos antes de este.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <translation>Mover {move} pierde la partida.</translation>
    </message>
    <message>
        <source>After it, {card} can never be uncovered.</source>
        <translation>Después, ya no hay forma de destapar {card}.</translation>
    </message>
    <message>
        <source>It leaves no empty cell or column, and every way on gets stuck.</source>
        <translation>No deja ninguna celda ni columna vacía, y todos los caminos se bloquean.</translation>
    </message>
    <message>
        <source>Some moves are left after it, but every way on gets stuck.</source>
        <translation>Después quedan movimientos, pero todos los caminos se bloquean.</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>With help, a win still counts, but it sets no record.</source>
        <translation>Con ayuda, la victoria cuenta, pero no marca ningún récord.</translation>
    </message>
    <message>
        <source>Rethink</source>
        <translation>Pensarlo mejor</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Jugar igualmente</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>From here you can still win. Try another move.</source>
        <translation>Desde aquí aún puedes ganar. Prueba otro movimiento.</translation>
    </message>
    <message>
        <source>Each undo counts as a move.</source>
        <translation>Deshacer cuenta como un movimiento.</translation>
    </message>
    <message>
        <source>Would you like a tutor? It stops you when a move loses the game.</source>
        <translation>¿Quieres un tutor? Te detiene cuando un movimiento pierde la partida.</translation>
    </message>
    <message>
        <source>Turn on the tutor</source>
        <translation>Activar el tutor</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>The tutor is on. You can turn it off in Preferences.</source>
        <translation>El tutor está activado. Puedes desactivarlo en Preferencias.</translation>
    </message>
</context>
<context>
    <name>UnderWay</name>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>All {count} games ›</source>
        <translation>Las {count} partidas ›</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>subir %n carta</numerusform>
            <numerusform>subir %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} home</source>
        <translation>subir {cards}</translation>
    </message>
    <message>
        <source>{card} and its run</source>
        <translation>{card} con su escalera</translation>
    </message>
    <message>
        <source>{card} run</source>
        <translation>{card} con su escalera</translation>
    </message>
    <message>
        <source>to a cell</source>
        <translation>a una celda</translation>
    </message>
    <message>
        <source>to a column</source>
        <translation>a una columna</translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message>
        <source>Won in the last seven days: {days}</source>
        <translation>Ganados en los últimos siete días: {days}</translation>
    </message>
    <message>
        <source>None won in the last seven days</source>
        <translation>Ninguno ganado en los últimos siete días</translation>
    </message>
</context>
<context>
    <name>Welcoming</name>
    <message>
        <source>Cards now go home by themselves, and longer runs can move.</source>
        <translation>Ahora las cartas suben solas y puedes mover escaleras más largas.</translation>
    </message>
    <message>
        <source>Cards now go home by themselves. Longer runs can move from the next deal on.</source>
        <translation>Ahora las cartas suben solas. Desde el próximo reparto podrás mover escaleras más largas.</translation>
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
        <translation>¡Ganaste!</translation>
    </message>
    <message numerus="yes">
        <source>%n over par ({par})</source>
        <translation>
            <numerusform>%n más que el objetivo ({par})</numerusform>
            <numerusform>%n más que el objetivo ({par})</numerusform>
        </translation>
    </message>
    <message>
        <source>At par ({par})</source>
        <translation>Igual que el objetivo ({par})</translation>
    </message>
    <message>
        <source>Perfect: no win is shorter than par ({par})!</source>
        <translation>¡Perfecto: no hay victoria más corta que el objetivo ({par})!</translation>
    </message>
    <message>
        <source>You set a new par ({par}), down from {before}!</source>
        <translation>¡Bajaste el objetivo de {before} a {par}!</translation>
    </message>
    <message>
        <source>You matched par ({par})!</source>
        <translation>¡Lograste el objetivo ({par})!</translation>
    </message>
    <message>
        <source>Your own board: it enters no statistics</source>
        <translation>Tablero propio: no cuenta en las estadísticas</translation>
    </message>
    <message>
        <source>Won with help: no record</source>
        <translation>Ganada con ayuda: sin récord</translation>
    </message>
    <message numerus="yes">
        <source>%n over your best ({best})</source>
        <translation>
            <numerusform>%n más que tu récord ({best})</numerusform>
            <numerusform>%n más que tu récord ({best})</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best on this deal, down from {best}!</source>
        <translation>¡Nuevo récord en este reparto! El anterior era {best}.</translation>
    </message>
    <message>
        <source>You matched your best ({best})</source>
        <translation>Igualaste tu récord ({best})</translation>
    </message>
</context>
<context>
    <name>Winning</name>
    <message>
        <source>New deal</source>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Ready for the next level?</source>
        <translation>¿Pasamos al siguiente nivel?</translation>
    </message>
</context>
</TS>
