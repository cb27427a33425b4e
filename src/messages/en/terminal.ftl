flag-language = expected en or ru
flag-player = expected 1, 2 or 3
flag-fraction = expected a number that is not negative, such as 1 or 0.5
flag-seconds = expected a number of seconds, such as 10 or 0.5
language-variable = LOMBER_LANG is `{ $tag }`: expected en or ru
error-heading = error:
terminal-tictactoe-prompt = Type 1 to let lomber start or 2 to start yourself, then each move as `X Y`.
serve-address = The page is at { $address } (Ctrl-C stops it)
serve-no-browser = No browser opened: open that address yourself.
serve-port-in-use = port { $port } is in use. If lomber is running already, its page is at http://127.0.0.1:{ $port }/; otherwise choose another port with --port
serve-cannot-listen = cannot listen on port { $port }: { $why }; choose another with --port

## Faults in the arguments

usage-no-value = a value is required for '{ $argument }'
usage-bad-value = invalid value '{ $value }' for '{ $argument }': { $why }
usage-one-of = expected one of { $values }
usage-whole-number = expected a whole number that is not negative
usage-too-large = the number is too large
usage-zero = expected at least 1
usage-range = expected a number in the range { $range }
usage-unknown-argument = unexpected argument '{ $argument }'
usage-unknown-command = there is no command '{ $command }'
usage-no-command = '{ $command }' needs a command after it
usage-missing = these are required: { $argument }
usage-twice = '{ $argument }' is given twice
usage-conflict = '{ $argument }' cannot be used with '{ $other }'
usage-not-utf8 = an argument is not UTF-8
usage-value-count = '{ $argument }' has the wrong number of values
usage-similar = Did you mean { $similar }?
usage-more = Add --help to see more.

## Help

heading-usage = Usage:
heading-examples = Examples:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
help-for-a-command = Print the help of a command
help-value = { $name }

help-common = Arguments that several commands share
    .help = Print help
    .version = Print the version
    .file = The input; stdin if it is `-` or left out
    .json = Print one JSON object a line
    .explain = Show why the answer holds
    .lead = Who leads: 1 is the declarer, 2 plays after him, 3 before him
    .open-lead = A declarer on lead sees the defenders' hands before his first card
    .scoring = The convention; sochi by default
    .players = How many are at the table; 3 by default
    .whist = best (the default): the defenders whist or pass, whichever costs the declarer more; always: they whist
    .threads = Use at most N threads, not every core; the answer stays the same
    .lang = The language of reports and help; else LOMBER_LANG, else the system's at a terminal

help = A Preferans analyser, and exact solvers and a jury for five olympiad problems
    .examples =
        lomber serve
        lomber pref advise --hand '♠AKJ97 ♣AK7 ♦AQ ♥87' --lead 2
        lomber misere examples/misere.txt
        lomber jury test dice --source dice.py
        lomber --lang ru --help

help-tictactoe =
    Play tic-tac-toe over the judge's protocol, and never lose

    Send 1 for lomber to play crosses and move first, or 2 for noughts. Then the two sides take
    turns to send a move as `X Y`: the column and the row, from 1 at the top left.
    .examples =
        lomber tictactoe                             Play by typing
        lomber tictactoe < examples/tictactoe.txt    Answer a recorded opponent
        lomber mnk 3 3 3 --played 2,2 --explain      See what each move is worth

help-serve =
    Open the page: a card table, advice, practice, and boards where you play against the solver

    The page is part of the program and loads nothing from the network. Only this computer can
    reach it. Ctrl-C stops it.
    .examples =
        lomber serve
        lomber serve --port 8080 --no-open
    .port = The port to listen on, 1994 by default; 0 takes any free one
    .no-open = Print the address, and leave the browser closed

help-completions = Print the completion script for a shell
    .examples = lomber completions bash > ~/.local/share/bash-completion/completions/lomber
    .shell = bash, elvish, fish, powershell or zsh

help-man = Print the man page of lomber or of one command
    .examples =
        lomber man | man -l -
        lomber man pref odds | man -l -
    .command = The command, such as `pref odds`
