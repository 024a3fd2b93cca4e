### English. Write for a child: short, plain and kind. One word for one thing: "tie", never "draw".

## The language

# $others is every item but the last, with commas.
list = { $others } and { $last }

## Opponents and boards

opponent-two-players = Two players
opponent-random = Beginner
opponent-naive = Naive
opponent-novice = Easy
opponent-blocker = Medium
opponent-tricky = Tricky
opponent-safe = Hard
opponent-unbeatable = Unbeatable
opponent-master = Master
board = { $width }x{ $height }, { $length } in a row

## A game

# In English, scripts that drive "play" rely on the wording of moves and results.
started-against =
    { $kind ->
        [practice] Practice game
       *[scored] New game
    } against { $opponent }. You are { $mark }.
started-against-on =
    { $kind ->
        [practice] Practice game
       *[scored] New game
    } on { $board }, against { $opponent }. You are { $mark }.
started-for-two =
    { $kind ->
        [practice] Practice game
       *[scored] New game
    } for two players.
started-for-two-on =
    { $kind ->
        [practice] Practice game
       *[scored] New game
    } on { $board }, for two players.
moved-you = You play { $mark } on { $cell }.
moved-computer = Computer plays { $mark } on { $cell }.
moved-player = { $player } plays { $cell }.
took-back = Took back { $cells }.
turn-yours = Your turn
turn-computer = Computer is thinking
turn-player = { $player }'s turn
result-you = You win
result-computer = Computer wins
result-player = { $player } wins
result-tie = Tie game
ended-with-lines = { $mark } has { $lines }.
board-is-full = The board is full.
board-is-empty = The board is empty.
mark-has-none = { $mark } has none.
mark-has = { $mark } has { $cells }.
empty-cells = Empty: { $cells }.
rest-is-empty = The rest is empty.
refused-taken = Sorry, { $cell } is taken by { $mark }.
refused-off-board = Sorry, { $cell } is not on this board.
refused-game-over = Sorry, the game is over.
refused-thinking = Sorry, the computer is thinking.
refused-undo = Sorry, there is no move to undo.
refused-redo = Sorry, there is no move to redo.
score-against-computer = You { $wins }, Computer { $losses }, Tied { $ties }
score-for-two = X { $wins }, O { $losses }, Tied { $ties }
# $score is one of the two messages above.
score-with-hints = { $score }, { $games } with hints

## Hints and reviews

# The names of lines stand as the object of a sentence.
line-top-row = the top row
line-middle-row = the middle row
line-bottom-row = the bottom row
line-left-column = the left column
line-middle-column = the middle column
line-right-column = the right column
line-row = the row from { $from } to { $to }
line-column = the column from { $from } to { $to }
line-diagonal = the diagonal from { $from } to { $to }
# $reason is one of the sentences below.
hint = Hint: { $reason }
reason-is-a-guess = { $reason } That is a guess, not proven.
reason-completes = { $cell } completes { $line }.
reason-blocks = { $cell } blocks { $line }.
reason-forks = { $cell } makes two threats at once.
reason-stops-fork = { $cell } takes the cell where { $mark } could make two threats.
reason-threatens = { $cell } threatens { $line }.
reason-wins = { $cell } leads to a forced win.
reason-ties = { $cell } holds the tie.
reason-as-good-as-any = { $cell } is as good as any: every move can be beaten.
reason-holds-out-longest = { $cell } holds out longest, though every move can be beaten.
reason-resists = { $cell } looks the best try, though every move can be beaten.
reason-looks-strongest = { $cell } looks strongest.
step-completed = { $mark } on { $cell } completed { $line }.
step-kept-win = { $mark } on { $cell } kept a forced win.
step-held-tie = { $mark } on { $cell } held the tie.
step-stayed-lost = { $mark } on { $cell } left { $other } with a forced win.
step-unjudged = { $mark } on { $cell } was too hard to judge.
# $better is a whole sentence, such as "c1 blocks the top row."
step-mistake =
    { $mark } on { $cell } { $cost ->
        [game] lost the game
        [win] let a win slip
       *[nothing] could have lost the game
    }: { $flaw ->
        [line] it left { $place } open to { $other }
        [fork] it let { $other } make two threats at once on { $place }
        [win] it let { $other } force a win, starting on { $place }
       *[tie] it let { $other } hold the tie
    }. Better: { $better }
review-without-mistakes = Nobody made a mistake: every move kept the best result there was.
review-unproven = No mistake was proven, but some moves were too hard to judge.

## The terminal

play-welcome = Type a cell such as b2, or help.
# The commands themselves stay in English.
play-help =
    Type a cell, such as b2: columns are letters and rows are numbers, from the top left.
    On 3x3 the digits 1 to 9 name the cells in reading order.
      undo, redo  take a move back, or play it again
      hint        suggest a move, and say why
      review      go through the moves so far
      board       say the position in words
      new         start a new game
      quit        leave
play-again-question = Play again? (y/n)
# Answers in lower case, with commas between. "y", "yes", "n" and "no" work in every language.
play-yes = y, yes
play-no = n, no
play-wants-yes-or-no = Sorry, "{ $typed }" is neither yes nor no. Type y or n.
play-not-a-move = Sorry, "{ $typed }" is not a move. Type a cell such as b2, or help.
play-not-a-move-or-digit = Sorry, "{ $typed }" is not a move. Type a cell such as b2, a digit from 1 to 9, or help.
play-line-too-long = Sorry, that line is too long.
play-nothing-to-review = Sorry, there is no move to review yet.
play-score = Score: { $score }.
play-level-is-unused =
    With --two-player the computer does not play, so { $flags } { $count ->
        [one] has
       *[other] have
    } no effect.

## Saving and sound

# Here and below, $cause is the system's own text.
saving-no-folder = Cannot save without a home folder: set TICTACTONE_DATA_DIR. You can play on, but games and settings are not being kept.
saving-failed = Cannot save in { $folder }: { $cause }. You can play on, but games and settings are not being kept.
saving-unreadable = { $file } cannot be read: { $cause }.
saving-newer-file = { $file } is from a newer Tictactone, so it is left untouched and nothing is saved to it.
saving-newer-lines = { $file } has records from a newer Tictactone, which are left in place and not counted.
saving-set-aside = { $file } is damaged ({ $cause }) and was set aside as { $aside }.
saving-left-damaged = { $file } is damaged ({ $cause }) and was left as it is.
saving-damaged-lines =
    { $file } has { $count ->
        [one] a damaged record on line { $line }
       *[other] { $count } damaged records, the first on line { $line }
    }, left in place. All the others count.
saving-ignored-setting = { $file } has a setting that was ignored: "{ $key }": { $cause }.
no-sound-server = No sound from this computer: no PulseAudio or PipeWire server is running.
no-sound = No sound from this computer: { $cause }.
