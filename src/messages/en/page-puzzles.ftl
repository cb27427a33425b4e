## Tic-tac-toe

page-mnk-title = Tic-tac-toe
page-mnk-about = Play either side, on any board of up to 64 cells. Every verdict is proved.
page-mnk-key = How the game ends for the side that takes a cell: + wins, = draws, − loses, ? not proved.
page-best-move = Best move
page-new-game = New game
page-mnk-you = You play
page-crosses = Crosses
page-noughts = Noughts
page-both-sides = Both
page-mnk-values = Show each cell’s value
page-mnk-boards = Board / in a row
page-width = Width
page-height = Height
page-in-a-row = In a row
page-not-a-size = { $name }: expected a whole number from 1 to 64, not “{ $text }”
page-time-to-think = Time to think
page-seconds-short = { $count } s
page-board = The board
page-mnk-result = { $value ->
        [first] Crosses have won
        [second] Noughts have won
       *[draw] A draw
    }
page-game-over = The game is over.
page-mnk-value = { $value ->
        [first] Crosses win with best play
        [second] Noughts win with best play
       *[draw] A draw with best play
    }
page-mnk-turn = { $side ->
        [first] Crosses
       *[second] Noughts
    } to move.
page-mnk-cannot-win = { $side ->
        [first] Crosses
       *[second] Noughts
    } cannot force a win.
page-not-proved-in-time = Not proved in time
page-not-proved-yet = Not proved yet
page-searched = Searched: { $count } { $count ->
        [one] position
       *[other] positions
    }.
page-win-in = They win in { $count } { $count ->
        [one] move
       *[other] moves
    } at most.
page-mnk-worth = { $kind ->
        [win] win
        [draw] draw
        [loss] loss
       *[unknown] not proved
    }

## Pursuit

page-pursuit-title = The Wolf and the Hare
page-pursuit-about = They move in turn, the Wolves first. The solver knows the shortest catch from every position.
page-maze = The maze
page-enlarge = Enlarge the cells, to read and scroll
page-wall = wall
page-walls = Walls
page-wolf = Wolf
page-wolf-number = Wolf { $number }
page-wolves = Wolves
page-hare = Hare
page-safe = safe
page-moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
page-tool = A click places
page-size = Size
page-random-maze = Random maze
page-no-walls = No walls
page-maze-as-text = The maze as text
page-maze-rows = Rows of 0 (free) and 1 (wall), or a MovingAI map
page-mode = Mode
page-mode-name = { $mode ->
        [watch] Watch
        [run] Run as the Hare
       *[edit] Set up
    }
page-rules = Rules
page-rules-name = { $rules ->
        [touch] Touch
        [classic] Classic
       *[statement] Statement
    }
page-rules-meaning = { $rules ->
        [touch] Everyone must step. Whoever steps beside the other, the Hare is caught.
        [classic] Anyone may stay. A Wolf catches by stepping onto the Hare.
       *[statement] Everyone must step. A Wolf catches by stepping beside the Hare.
    }
page-caught-in = Caught in { $count } { $count ->
        [one] move
       *[other] moves
    }
page-first-move = The first move is to { $cells }.
page-cell = column { $x }, row { $y }
page-hare-escapes = The Hare escapes
page-why-safe = { $kind ->
        [unreachable] Walls part it from every Wolf.
        [wolves-stuck] The Wolves have no move.
        [odd-distance] The distance, { $distance }, is odd, so the Wolf’s own step never ends beside it.
       *[evades] It has a safe answer to every move.
    }
page-chase-ending = { $kind ->
        [caught] The Hare is caught.
        [touched] The Hare has stepped beside a Wolf.
        [wolves-stuck] The Wolves have no move, so the Hare wins.
        [hare-stuck] The Hare has no move, and by the rules that is its win.
       *[repeats] And so it goes on for ever.
    }
page-heat-key = Each number is the moves that catch a Hare who starts there: the redder, the sooner. ∞ means never.
page-step-back = Back
page-step-forward = Forward
page-to-end = To the end
page-play = Play
page-pause = Pause
page-move-number = Move { $number }.
page-both-best = Both sides play their best.
page-wolves-made = The Wolves have made { $count } { $count ->
        [one] move
       *[other] moves
    }.
page-left = Left
page-up = Up
page-down = Down
page-right = Right
page-stay = Stay
page-run-key = Press a numbered cell, or use the arrow keys. The number is how many moves you then last.

## Brackets

page-brackets-about = Every way to put a bracket for each ? so that the line is balanced.
page-pattern = Pattern
page-pattern-hint = Of the signs ( ) and ?
page-start-at = Start the list at
page-start-at-hint = A number, or a completion to learn its number.
page-no-completion = No completion
page-brackets-flaw = { $kind ->
        [unopened] The ) at position { $position } has nothing to close, even if every ? before it opens.
        [unclosed] The ( at position { $position } is never closed, even if every ? after it closes.
       *[odd-length] Brackets come in pairs, and the length is odd.
    }
page-completions = { $count } { $count ->
        [one] completion
       *[other] completions
    }
page-about-completions = ≈ { $rough } completions
page-first-page = First page
page-previous-page = Previous page
page-next-page = Next page
page-last-page = Last page
page-at-random = At random
page-completions-key = Bold brackets stand for a ?. The line shows the depth.

## Dice

page-dice-about = Which nets fold into the same die? Press a net to see the turn that matches it.
page-nets = Nets
page-nets-hint = One net a line: the numbers 1 to 6. Their count may come first.
page-add-net = Add a random net
page-mirror = A mirror image is the same die
page-faces = Order of the faces
page-faces-hint = Unless changed: left, right, top, front, bottom, back
page-dice-count = { $nets } { $nets ->
        [one] net
       *[other] nets
    }, { $dice } { $dice ->
        [one] die
       *[other] different dice
    }
page-die = Die { $die }
page-net = Net { $net }
page-opposite-faces = Opposite faces
page-die-differs = How it differs from those above
page-die-mirrored = Not die { $die }: it is its mirror image.
page-die-opposites = Not die { $die }: { $number } is opposite { $second } here and { $first } there.
page-lies-alike = Lies as net { $first } does
page-from-net = From net { $first }: { $steps }
page-then = { $one }, then { $next }
page-turn-step = { $step ->
        [top-to-front] tip the top to the front
        [top-to-back] tip the top to the back
        [top-to-left] tip the top to the left
        [top-to-right] tip the top to the right
        [front-to-left] spin the front to the left
        [front-to-right] spin the front to the right
       *[mirror] swap left and right in a mirror
    }
