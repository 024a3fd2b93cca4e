### German, in the informal form. Model-written, and not checked by a native speaker.

## The language

list = { $others } und { $last }

## Opponents and boards

opponent-two-players = Zu zweit
opponent-random = Anfänger
opponent-naive = Naiv
opponent-novice = Leicht
opponent-blocker = Mittel
opponent-tricky = Listig
opponent-safe = Schwer
opponent-unbeatable = Unschlagbar
opponent-master = Meister
board = { $width }x{ $height }, { $length } in einer Reihe

## A game

started-against =
    { $kind ->
        [practice] Übungsspiel
       *[scored] Neues Spiel
    } gegen { $opponent }. Du bist { $mark }.
started-against-on =
    { $kind ->
        [practice] Übungsspiel
       *[scored] Neues Spiel
    } auf { $board }, gegen { $opponent }. Du bist { $mark }.
started-for-two =
    { $kind ->
        [practice] Übungsspiel
       *[scored] Neues Spiel
    } zu zweit.
started-for-two-on =
    { $kind ->
        [practice] Übungsspiel
       *[scored] Neues Spiel
    } auf { $board }, zu zweit.
moved-you = Du setzt { $mark } auf { $cell }.
moved-computer = Der Computer setzt { $mark } auf { $cell }.
moved-player = { $player } setzt auf { $cell }.
took-back = Zurückgenommen: { $cells }.
turn-yours = Du bist dran
turn-computer = Der Computer denkt nach
turn-player = { $player } ist dran
result-you = Du gewinnst
result-computer = Der Computer gewinnt
result-player = { $player } gewinnt
result-tie = Unentschieden
ended-with-lines = { $mark } hat { $lines }.
board-is-full = Das Brett ist voll.
board-is-empty = Das Brett ist leer.
mark-has-none = { $mark } hat noch kein Feld.
mark-has = { $mark } hat { $cells }.
empty-cells = Frei: { $cells }.
rest-is-empty = Der Rest ist frei.
refused-taken = Auf { $cell } steht leider schon ein { $mark }.
refused-off-board = { $cell } gibt es auf diesem Brett leider nicht.
refused-game-over = Das Spiel ist leider schon vorbei.
refused-thinking = Warte, der Computer denkt noch nach.
refused-undo = Es gibt leider keinen Zug zum Zurücknehmen.
refused-redo = Es gibt leider keinen Zug zum Wiederholen.
score-against-computer = Du { $wins }, Computer { $losses }, unentschieden { $ties }
score-for-two = X { $wins }, O { $losses }, unentschieden { $ties }
score-with-hints = { $score }, { $games } mit Tipps

## Hints and reviews

line-top-row = die obere Reihe
line-middle-row = die mittlere Reihe
line-bottom-row = die untere Reihe
line-left-column = die linke Spalte
line-middle-column = die mittlere Spalte
line-right-column = die rechte Spalte
line-row = die Reihe von { $from } bis { $to }
line-column = die Spalte von { $from } bis { $to }
line-diagonal = die Diagonale von { $from } bis { $to }
hint = Tipp: { $reason }
reason-is-a-guess = { $reason } Das ist geschätzt, nicht bewiesen.
reason-completes = { $cell } macht { $line } voll.
reason-blocks = { $cell } blockiert { $line }.
reason-forks = { $cell } droht gleich zweimal.
reason-stops-fork = { $cell } besetzt das Feld, auf dem { $mark } zweimal drohen könnte.
reason-threatens = { $cell } droht, { $line } voll zu machen.
reason-wins = { $cell } führt sicher zum Sieg.
reason-ties = { $cell } hält das Unentschieden.
reason-as-good-as-any = { $cell } ist so gut wie jeder Zug: Alle lassen sich schlagen.
reason-holds-out-longest = { $cell } hält am längsten, aber jeder Zug lässt sich schlagen.
reason-resists = { $cell } scheint der beste Versuch, aber jeder Zug lässt sich schlagen.
reason-looks-strongest = { $cell } sieht am stärksten aus.
step-completed = { $mark } auf { $cell } hat { $line } voll gemacht.
step-kept-win = { $mark } auf { $cell } hat den sicheren Sieg behalten.
step-held-tie = { $mark } auf { $cell } hat das Unentschieden gehalten.
step-stayed-lost = Nach { $mark } auf { $cell } konnte { $other } weiter sicher gewinnen.
step-unjudged = { $mark } auf { $cell } war zu schwer zu beurteilen.
step-mistake =
    { $mark } auf { $cell } { $cost ->
        [game] hat das Spiel verloren
        [win] hat einen Sieg verschenkt
       *[nothing] hätte das Spiel kosten können
    }: { $flaw ->
        [line] Der Zug ließ { $place } für { $other } offen
        [fork] Danach konnte { $other } auf { $place } zweimal drohen
        [win] Danach konnte { $other } mit { $place } sicher gewinnen
       *[tie] Danach konnte { $other } ein Unentschieden halten
    }. Besser: { $better }
review-without-mistakes = Niemand hat einen Fehler gemacht: Jeder Zug hat das beste Ergebnis gehalten.
review-unproven = Kein Fehler ist bewiesen, aber manche Züge waren zu schwer zu beurteilen.

## The terminal

play-welcome = Tippe ein Feld ein, zum Beispiel b2, oder help für die Hilfe.
play-help =
    Tippe ein Feld ein, zum Beispiel b2: Spalten sind Buchstaben und Reihen sind Zahlen, von links oben an.
    Auf 3x3 stehen die Ziffern 1 bis 9 für die Felder in Leserichtung.
      undo, redo  einen Zug zurücknehmen oder wiederholen
      hint        einen Tipp bekommen
      review      die Züge durchgehen
      board       das Brett beschreiben
      new         ein neues Spiel beginnen
      quit        aufhören
play-again-question = Noch einmal? (j/n)
play-yes = j, ja
play-no = n, nein
play-wants-yes-or-no = "{ $typed }" heißt leider weder ja noch nein. Tippe j oder n.
play-not-a-move = "{ $typed }" ist leider kein Zug. Tippe ein Feld wie b2 ein, oder help.
play-not-a-move-or-digit = "{ $typed }" ist leider kein Zug. Tippe ein Feld wie b2 ein, eine Ziffer von 1 bis 9 oder help.
play-line-too-long = Diese Zeile ist leider zu lang.
play-nothing-to-review = Es gibt leider noch keinen Zug zum Durchgehen.
play-score = Spielstand: { $score }.
play-level-is-unused =
    Mit --two-player spielt der Computer nicht, darum { $count ->
        [one] hat
       *[other] haben
    } { $flags } keine Wirkung.

## Saving and sound

saving-no-folder = Ohne Benutzerordner lässt sich nichts speichern: Setze TICTACTONE_DATA_DIR. Du kannst weiterspielen, aber Spiele und Einstellungen gehen verloren.
saving-failed = In { $folder } lässt sich nichts speichern: { $cause }. Du kannst weiterspielen, aber Spiele und Einstellungen gehen verloren.
saving-unreadable = { $file } lässt sich nicht lesen: { $cause }.
saving-newer-file = { $file } stammt von einem neueren Tictactone. Die Datei bleibt, wie sie ist, und nichts wird darin gespeichert.
saving-newer-lines = { $file } hat Einträge von einem neueren Tictactone. Sie bleiben stehen, zählen aber nicht.
saving-set-aside = { $file } ist beschädigt ({ $cause }) und heißt jetzt { $aside }.
saving-left-damaged = { $file } ist beschädigt ({ $cause }) und bleibt unverändert.
saving-damaged-lines =
    { $file } hat { $count ->
        [one] einen beschädigten Eintrag in Zeile { $line }
       *[other] { $count } beschädigte Einträge, den ersten in Zeile { $line }
    }. Nichts wird gelöscht, und alle anderen zählen.
saving-ignored-setting = In { $file } wurde eine Einstellung übergangen: "{ $key }": { $cause }.
no-sound-server = Dieser Computer bleibt stumm: Es läuft weder PulseAudio noch PipeWire.
no-sound = Dieser Computer bleibt stumm: { $cause }.
