# What a validator says of a test.

problem-too-large = a test is at most { $most } bytes
problem-blank-line = a blank line
problem-trailing-space = a space at the end
problem-extra-space = a space too many
problem-carriage-return = a carriage return; lines end in a line feed alone
problem-bom = a byte order mark; save the test as UTF-8 without one
problem-stray-sign = a stray `{ $sign }`
problem-not-ascii = byte { $byte }, which is not printable ASCII
problem-no-line-feed = no line feed ends the last line
problem-plain-number = a number with no sign or leading zero
problem-hand = ten cards
problem-card = a card such as `7S`, `10C`, `QD` or `AH`
problem-leader = the player on lead
problem-after-leader = the player on lead
problem-side = the side P
problem-move = a move `X Y`
problem-move-column = the column of the jury's move
problem-move-row = the row of the jury's move
problem-after-moves = the jury's last move
problem-pattern = a pattern with no spaces
problem-pattern-length = at most { $most } signs
problem-net-count = the number of nets
problem-net = six faces
problem-wolf = the Wolf's `X Y`
problem-hare = the Hare's `X Y`
problem-limit = K
problem-row = a row of ten cells
problem-after-rows = the tenth row

## The transcript of a game. Who moves takes at most six columns.

problem-game = P = { $side }: you play { $mark }
problem-jury = jury
problem-you = you

## The groups of tests.

problem-group-examples = examples
problem-group-random = random
problem-group-who-leads = who leads
problem-group-order-of-play = order of play
problem-group-first-lead = first lead
problem-group-one-card-apart = one card apart
problem-group-rare-plays = rare plays
problem-group-costly = costly
problem-group-crosses = P=1
problem-group-noughts = P=2
problem-group-tiny = tiny
problem-group-near-misses = near misses
problem-group-longest = longest
problem-group-extremes = extremes
problem-group-every-turn = every turn
problem-group-mirror-images = mirror images
problem-group-swapped-faces = swapped faces
problem-group-close-quarters = close quarters
problem-group-just-in-time = just in time
problem-group-first-move = first move
problem-group-escapes = escapes
problem-group-long-chases = long chases
problem-group-shortcuts = shortcuts
