# What a checker says of a program's output.

ruling-on-line = line { $line }: { $why }
ruling-both = { $first }; { $why }
ruling-bad-input = the test's input is bad: { $why }
ruling-unreadable = cannot read the output: { $why }
ruling-long-line = the line is too long
ruling-bom = the output starts with a byte order mark; print none
ruling-code-page = the text is in { $page }; print it in UTF-8, and save the source as UTF-8 too
ruling-not-utf8 = the text is not UTF-8; print it in UTF-8, and save the source as UTF-8 too
ruling-output-ends = expected { $what }, found the end of the output
ruling-unexpected = expected { $expected }, found { $found }
ruling-misspelt = { $why }: sign { $at } is { $found }, not { $wanted }
ruling-the-end = the end of the output
ruling-line-like = a line such as `{ $line }`
ruling-a-cell = a cell `X Y`
ruling-no-such-cell = there is no cell { $cell }: X and Y run from { $least } to { $most }

## What lenient checking forgives.

ruling-lapse-bom = a byte order mark
ruling-lapse-code-page = Russian in { $page }
ruling-lapse-yo = ё for е
ruling-lapse-case = letter case
ruling-lapse-number-sign = № for N
ruling-lapse-prompt = a prompt before the answer
ruling-lapse-pause = a last `input()` or pause
ruling-lapse-file-name = capitals in the name of input.txt

## Misère.

ruling-smile = `;)` or `;(`
ruling-stands = the misère stands against any defence
ruling-caught = the defenders can force a trick on player 1

## Tic-tac-toe.

ruling-move = move { $turn }
ruling-move-loses = move { $turn }, `{ $cell }`, loses; `{ $best }` draws
ruling-cell-taken = move { $turn }, `{ $x } { $y }`, is on a cell taken by { $owner }: column { $x }, row { $y }

## Brackets.

ruling-an-answer = an answer
ruling-brackets-alone = brackets alone, or `{ $phrase }`
ruling-completes = { $word } completes the pattern
ruling-not-a-completion = { $word } is not a completion: { $why }
ruling-printed-twice = { $word } is printed twice
ruling-completion-missing = the completion { $word } is missing

## Dice.

ruling-dice-count = the number of dice
ruling-dice-miscount = the number of different dice is { $right }, not { $count }
ruling-dice-lines = a line for each die, { $count } in all
ruling-dice-numbers = the dice must be numbered 1 to { $count }, once each
ruling-net-twice = net { $net } is listed twice
ruling-no-such-net = net { $net } does not exist
ruling-mirror-images = nets { $first } and { $other } are mirror images, not one die
ruling-different-dice = nets { $first } and { $other } are different dice
ruling-same-die = net { $other } is the same die as net { $first }

## Pursuit.

ruling-yes-or-no = `YES` or `NO` on a line of its own
ruling-first-move = the Wolf's first move
ruling-can-catch = the Wolf can catch the Hare by move { $moves }
ruling-too-late = the catch comes on move { $moves } at best, and K is { $limit }
ruling-never-caught = the Hare is never caught
ruling-odd-distance = the Hare is never caught from an odd distance, since only the Wolf's own step is a catch
ruling-hare-stuck = the Hare has no move, which ends the game in his favour
ruling-after-step = after `{ $cell }` { $why }
ruling-no-such-step = the Wolf cannot step from `{ $from }` to `{ $to }`; a cell is the column, then the row
