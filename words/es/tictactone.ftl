### Spanish, in the informal form. Model-written, and not checked by a native speaker.

## The language

list = { $others } y { $last }

## Opponents and boards

opponent-two-players = Dos jugadores
opponent-random = Principiante
opponent-naive = Ingenuo
opponent-novice = Fácil
opponent-blocker = Medio
opponent-tricky = Astuto
opponent-safe = Difícil
opponent-unbeatable = Invencible
opponent-master = Maestro
board = { $width }x{ $height }, { $length } en raya

## A game

started-against =
    { $kind ->
        [practice] Partida de práctica
       *[scored] Nueva partida
    } contra { $opponent }. Juegas con { $mark }.
started-against-on =
    { $kind ->
        [practice] Partida de práctica
       *[scored] Nueva partida
    } en { $board }, contra { $opponent }. Juegas con { $mark }.
started-for-two =
    { $kind ->
        [practice] Partida de práctica
       *[scored] Nueva partida
    } para dos jugadores.
started-for-two-on =
    { $kind ->
        [practice] Partida de práctica
       *[scored] Nueva partida
    } en { $board }, para dos jugadores.
moved-you = Pones { $mark } en { $cell }.
moved-computer = La máquina pone { $mark } en { $cell }.
moved-player = { $player } juega en { $cell }.
took-back = Has deshecho { $cells }.
turn-yours = Te toca
turn-computer = La máquina está pensando
turn-player = Le toca a { $player }
result-you = Has ganado
result-computer = Gana la máquina
result-player = Gana { $player }
result-tie = Empate
ended-with-lines = { $mark } tiene { $lines }.
board-is-full = El tablero está lleno.
board-is-empty = El tablero está vacío.
mark-has-none = { $mark } no tiene ninguna casilla.
mark-has = { $mark } tiene { $cells }.
empty-cells = Libres: { $cells }.
rest-is-empty = Las demás están libres.
refused-taken = Lo siento, en { $cell } ya hay una { $mark }.
refused-off-board = Lo siento, { $cell } no está en este tablero.
refused-game-over = Lo siento, la partida ha terminado.
refused-thinking = Espera, la máquina está pensando.
refused-undo = Lo siento, no hay ninguna jugada que deshacer.
refused-redo = Lo siento, no hay ninguna jugada que rehacer.
score-against-computer = Tú { $wins }, máquina { $losses }, empates { $ties }
score-for-two = X { $wins }, O { $losses }, empates { $ties }
score-with-hints = { $score }, { $games } con pistas

## Hints and reviews

line-top-row = la fila de arriba
line-middle-row = la fila del medio
line-bottom-row = la fila de abajo
line-left-column = la columna izquierda
line-middle-column = la columna del medio
line-right-column = la columna derecha
line-row = la fila de { $from } a { $to }
line-column = la columna de { $from } a { $to }
line-diagonal = la diagonal de { $from } a { $to }
hint = Pista: { $reason }
reason-is-a-guess = { $reason } Es una suposición, no está demostrado.
reason-completes = { $cell } completa { $line }.
reason-blocks = { $cell } bloquea { $line }.
reason-forks = { $cell } crea dos amenazas a la vez.
reason-stops-fork = { $cell } ocupa la casilla donde { $mark } podría crear dos amenazas.
reason-threatens = { $cell } amenaza { $line }.
reason-wins = { $cell } lleva a una victoria segura.
reason-ties = { $cell } mantiene el empate.
reason-as-good-as-any = { $cell } vale como cualquier otra: con todas te pueden ganar.
reason-holds-out-longest = { $cell } es la que más aguanta, aunque con todas te pueden ganar.
reason-resists = { $cell } parece el mejor intento, aunque con todas te pueden ganar.
reason-looks-strongest = { $cell } parece la más fuerte.
step-completed = { $mark } en { $cell } completó { $line }.
step-kept-win = { $mark } en { $cell } mantuvo una victoria segura.
step-held-tie = { $mark } en { $cell } mantuvo el empate.
step-stayed-lost = Tras { $mark } en { $cell }, { $other } seguía teniendo una victoria segura.
step-unjudged = { $mark } en { $cell } era demasiado difícil de valorar.
step-mistake =
    { $mark } en { $cell } { $cost ->
        [game] perdió la partida
        [win] dejó escapar una victoria
       *[nothing] pudo perder la partida
    }: { $flaw ->
        [line] dejó libre { $place } para { $other }
        [fork] permitió a { $other } crear dos amenazas a la vez en { $place }
        [win] permitió a { $other } ganar seguro, empezando por { $place }
       *[tie] permitió a { $other } empatar
    }. Mejor: { $better }
review-without-mistakes = Nadie se equivocó: cada jugada mantuvo el mejor resultado posible.
review-unproven = No se ha demostrado ningún error, pero algunas jugadas eran demasiado difíciles de valorar.

## The terminal

play-welcome = Escribe una casilla, como b2, o help para ver la ayuda.
play-help =
    Escribe una casilla, como b2: las columnas son letras y las filas son números, desde arriba a la izquierda.
    En 3x3, las cifras del 1 al 9 son las casillas en orden de lectura.
      undo, redo  deshacer una jugada, o rehacerla
      hint        pedir una pista
      review      repasar las jugadas
      board       describir el tablero
      new         empezar otra partida
      quit        salir
play-again-question = ¿Otra partida? (s/n)
play-yes = s, sí, si
play-no = n, no
play-wants-yes-or-no = Lo siento, "{ $typed }" no es ni sí ni no. Escribe s o n.
play-not-a-move = Lo siento, "{ $typed }" no es una jugada. Escribe una casilla, como b2, o help.
play-not-a-move-or-digit = Lo siento, "{ $typed }" no es una jugada. Escribe una casilla, como b2, una cifra del 1 al 9, o help.
play-line-too-long = Lo siento, esa línea es demasiado larga.
play-nothing-to-review = Lo siento, todavía no hay ninguna jugada que repasar.
play-score = Marcador: { $score }.
play-level-is-unused =
    Con --two-player la máquina no juega, así que { $flags } no { $count ->
        [one] tiene
       *[other] tienen
    } efecto.

## Saving and sound

saving-no-folder = No se puede guardar sin una carpeta personal: define TICTACTONE_DATA_DIR. Puedes seguir jugando, pero las partidas y los ajustes no se guardan.
saving-failed = No se puede guardar en { $folder }: { $cause }. Puedes seguir jugando, pero las partidas y los ajustes no se guardan.
saving-unreadable = No se puede leer { $file }: { $cause }.
saving-newer-file = { $file } es de un Tictactone más nuevo, así que no se toca y no se guarda nada ahí.
saving-newer-lines = { $file } tiene registros de un Tictactone más nuevo, que se conservan pero no cuentan.
saving-set-aside = El archivo { $file } está dañado ({ $cause }) y se ha apartado como { $aside }.
saving-left-damaged = El archivo { $file } está dañado ({ $cause }) y se ha dejado como estaba.
saving-damaged-lines =
    { $file } tiene { $count ->
        [one] un registro dañado en la línea { $line }
       *[other] { $count } registros dañados, el primero en la línea { $line }
    }. No se borra nada, y los demás cuentan.
saving-ignored-setting = { $file } tiene un ajuste que se ha ignorado: "{ $key }": { $cause }.
no-sound-server = Este equipo no suena: no hay ningún servidor PulseAudio ni PipeWire en marcha.
no-sound = Este equipo no suena: { $cause }.
