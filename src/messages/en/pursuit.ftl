## Refusals

pursuit-cell = { $who ->
        [wolf] the Wolf's
       *[hare] the Hare's
    } cell, as X and Y
pursuit-x = { $who ->
        [wolf] the Wolf's
        [hare] the Hare's
       *[any] the
    } X (column)
pursuit-y = { $who ->
        [wolf] the Wolf's
        [hare] the Hare's
       *[any] the
    } Y (row)
pursuit-no-y = { $who ->
        [wolf] the Wolf's
       *[hare] the Hare's
    } cell has only one number on this line: expected X and Y
pursuit-x-and-y = X and Y
pursuit-limit = K (the moves allowed)
pursuit-no-limit = this looks like a row of the maze: put K, the number of moves, on a line before it
pursuit-map-as-task = this is a MovingAI map, which holds no Wolf and no Hare: give it after --map
pursuit-maze = the maze, as rows of 0 (free) and 1 (wall)
pursuit-row-signs = 0 (free) or 1 (wall)
pursuit-map-signs = one of `.GS` (free) or `@OTW` (wall)
pursuit-drawn-wall = `#` starts a comment, but here it looks like a wall: write a wall as 1 (`@` in a MovingAI map), or put a word in the comment
pursuit-blank-cell = a cell is blank here: write 0 if it is free, or 1 for a wall
pursuit-row-length = row { $number } has length { $length }, but the maze is { $width } wide
pursuit-most-cells = a maze has at most { $most } cells
pursuit-maze-size = a maze has 1 to { $most } cells, and this one is { $width } by { $height }
pursuit-header = a MovingAI header (`type`, `height`, `width`, `map`) or rows of 0 and 1
pursuit-keyword = `{ $word }`
pursuit-map-type = the type of the map
pursuit-width = the width
pursuit-height = the height
pursuit-row-of = row { $number } of { $height }
pursuit-last-row = the last row (the height is { $height })
pursuit-rules = expected `statement`, `touch` or `classic`, found { $found }
pursuit-outside = { $who ->
        [wolf] the Wolf
       *[hare] the Hare
    } at { $cell } is outside the maze, which is { $width } wide and { $height } high; cells count from 1
pursuit-in-wall = { $who ->
        [wolf] the Wolf
       *[hare] the Hare
    } at { $cell } is in a wall; a cell is its column, then its row
pursuit-same-cell = the Hare and a Wolf are in the same cell, { $cell }
pursuit-wolf-range = expected 1 to { $most } Wolves, found { $wolves }
pursuit-wolf-count = the number of Wolves is { $wanted }, not { $found }
pursuit-all-walls = the maze has no free cell
pursuit-illegal-step = the Hare cannot step to { $cell }
pursuit-memory = this game needs { $needed } MB of memory, and the limit is { $limit } MB: take a smaller maze or fewer Wolves
pursuit-hopeless = this game needs more than a terabyte of memory: take a smaller maze or fewer Wolves
pursuit-out-of-memory = the system has too little memory for this game: take a smaller maze or fewer Wolves
pursuit-too-long = a chase in this maze takes more than { $most } moves
pursuit-page-maze = the page takes { $most } by { $most } cells; `lomber pursuit` takes more
pursuit-page-memory = the page takes at most { $most } MB; `lomber pursuit` takes more

## Reports

pursuit-solving = Solving
pursuit-catch = { $wolves ->
        [1] The Wolf catches the Hare
       *[other] The Wolves catch the Hare
    }
pursuit-in-moves = { $caught } in { $moves } { $moves ->
        [one] move
       *[other] moves
    } against its longest defence.
pursuit-safe = The Hare is safe
pursuit-too-few = { $wolves ->
        [1] the Wolf needs
       *[other] the Wolves need
    } { $needed } { $needed ->
        [one] move
       *[other] moves
    } and { $wolves ->
        [1] has
       *[other] have
    } { $limit }.
pursuit-outlasts = it is not caught within { $limit } { $limit ->
        [one] move
       *[other] moves
    }. The maze is too large to tell what more moves would do.
pursuit-unreachable = walls part it from the { $wolves ->
        [1] Wolf
       *[other] Wolves
    }.
pursuit-wolves-stuck = the { $wolves ->
        [1] Wolf has
       *[other] Wolves have
    } no legal move.
pursuit-odd-distance =
    the Wolf starts an odd distance away, { $distance } { $distance ->
        [one] step
       *[other] steps
    }.
    Both must step, so each of the Wolf's steps ends an even distance from the Hare, never beside it.
pursuit-evades = it has an answer to every move of the { $wolves ->
        [1] Wolf
       *[other] Wolves
    }. Here is one chase.
pursuit-best-start = The best start is { $cells }, and the capture time is { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
pursuit-lasts-longest = The Hare lasts longest from { $hare }.
pursuit-no-cell-left = No cell is left for the Hare.
pursuit-no-start = every start of the { $wolves ->
        [1] Wolf
       *[other] Wolves
    } leaves it a cell where it is never caught.
pursuit-take = Take the { $wolves ->
        [1] Wolf
       *[other] Wolves
    } at { $cells } and the Hare at { $hare }.
pursuit-column-move = move
pursuit-column-wolves = { $wolves ->
        [1] Wolf
       *[other] Wolves
    }
pursuit-column-hare = Hare
pursuit-row-start = start
pursuit-end-onto = The last step is onto the Hare.
pursuit-end-beside = The last step ends beside the Hare.
pursuit-end-touched = The Hare has to step beside a Wolf.
pursuit-end-wolves-stuck = The { $wolves ->
        [1] Wolf has
       *[other] Wolves have
    } no legal move, so the Hare wins.
pursuit-end-hare-stuck = The Hare has no legal move, so it wins.
pursuit-end-repeats = All stand as { $after ->
        [0] at the start
       *[other] after move { $after }
    }, and so it goes round for ever.
pursuit-end-goes-on = And so on for ever.

## The key under a maze. The first letter of each is the mark on the maze.

pursuit-key-wolf = W Wolf
pursuit-key-hare = H Hare
pursuit-key-wolf-path = w Wolf's path
pursuit-key-hare-path = h Hare's path
pursuit-key-both-paths = { "*" } both paths
pursuit-key-catch = X the catch

help-pursuit =
    Decide whether the Wolf catches the Hare in a maze

    The input is the Wolf's X Y, the Hare's X Y, the number of moves K, then the rows of the maze:
    0 is free and 1 a wall. X is the column and Y the row, from 1 at the top left. The answer is NO,
    or YES and the Wolf's first move. At a terminal, end a maze that is not 10 by 10 with a blank line.
    .examples =
        lomber pursuit examples/pursuit.txt
        lomber pursuit examples/pursuit.txt --explain
        lomber pursuit --map examples/garden.map --wolf 1,1 --wolf 12,1 --hare 6,7 --rules touch
        lomber pursuit --map examples/garden.map --wolves 2 --rules classic
    .rules =
        How the sides move and what a catch is

        statement (the default): everyone must step, and a Wolf catches by stepping beside the Hare

        touch: the same, and the Hare is also caught if it steps beside a Wolf

        classic: anyone may stay, and a Wolf catches by stepping onto the Hare
    .map = Read only a maze: a MovingAI map, or rows of 0 and 1
    .wolf = A Wolf's cell on the map; give it up to three times
    .hare = The Hare's cell on the map
    .wolves = Print the best starting cells for N Wolves, then the moves that catch any Hare
    .moves = Give the Wolves on the map only K moves; by default there is no limit
    .memory = Refuse a game that needs more memory than this; 1024 by default
