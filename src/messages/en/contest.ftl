# Statements, packages, and the parts that a contest system calls.

contest-limits = Time limit: { $seconds } s. Memory limit: { $megabytes } MB.
contest-example = { $count ->
    [1] Example
   *[other] Example { $number }
}
contest-sample = Example
contest-input = Input
contest-output = Output
contest-reads = The program reads
contest-prints = The program prints
contest-last-board = The final board

contest-package-written = Wrote the package to { $path }
contest-folder-in-use = the folder has files in it; name a new or empty one
contest-folder-name = `verifyproblem` will refuse the folder's name, `{ $name }`: it takes only a-z and 0-9, as in `{ $problem }`. Rename the folder.
contest-no-such-license = the package format has no licence { $license }; it has { $known }
contest-owner-needed = the licence `{ $license }` needs an owner of the rights: add --rights-owner
contest-owner-forbidden = a problem in the public domain has no owner of the rights: leave out --rights-owner

contest-seed = seed { $seed }
contest-cannot-write = cannot write { $path }: { $why }
contest-too-large = { $path } is over { $megabytes } MB
contest-not-appes = expected `-appes` after the report file, found `{ $found }`
contest-stdin-twice = only one of the files can be `-`
contest-bad-answer = the answer in { $path } is bad: { $why }
contest-forgiven = forgave { $lapses }
contest-not-interactive = { $problem } is not interactive; use `jury check`
contest-stdin-has-moves = the test must be a file: stdin has the moves
contest-no-move = no move for { $seconds } s; end each with a new line and flush

help-jury-statement =
    Print a statement to hand out

    It has the limits, the bounds, examples and the source, and says nothing of the method. It is
    Markdown that reads as plain text. Into a file it goes in English unless you add --lang ru.
    .examples =
        lomber jury statement dice
        lomber jury statement pursuit --lang ru --html > pursuit.html
    .problem = misere, tictactoe, brackets, dice or pursuit
    .html = Write a web page, to print from a browser

help-jury-bundle =
    Print lomber's solution as one Rust file, ready to submit

    The file is under 64 KB, uses only `std`, and builds with Rust 1.75 or later.
    .examples =
        lomber jury bundle misere > misere.rs
        lomber jury test misere --source misere.rs
    .problem = misere, tictactoe, brackets, dice or pursuit

help-jury-package =
    Write a problem package for DOMjudge, Kattis or ejudge

    It has statements in English and Russian, tests, validators and an accepted solution. It is in
    the legacy ICPC/Kattis format, and needs only `rustc`.
    .examples =
        lomber jury package dice dice
        lomber jury package pursuit wolf --seed 2718 --time 3 --memory 256
        lomber jury package dice problems/dice --ejudge
        verifyproblem dice -p config validators data submissions
    .problem = misere, tictactoe, brackets, dice or pursuit
    .dir = A new or empty folder; problemtools wants its name in small Latin letters and digits
    .seed = Draw the random tests from this seed, which pupils should not know; 1374 by default
    .time = The time limit for DOMjudge and ejudge, in whole seconds; 1 by default
    .memory = The memory limit; 16 by default, which is too little for Java or Python
    .license = unknown (the default), public-domain, cc0, cc-by, cc-by-sa, educational or permission
    .rights-owner = Who holds the rights; needed by every licence but unknown and public-domain
    .ejudge = Write a problem's folder for ejudge instead; its checker calls lomber

help-jury-gen = Print a valid random input; a seed gives the same one on every machine
    .examples =
        lomber jury gen pursuit 7
        oj generate-input 'lomber jury gen dice'
    .problem = misere, tictactoe, brackets, dice or pursuit
    .seed = The seed; if it is left out, a new one is drawn and printed on stderr
    .seed-flag = The seed, as the other commands take it

help-jury-validate =
    Check that an input keeps the statement's bounds and layout to the byte

    Takes a testlib validator's arguments, and exits 0 if the input is valid and 3 if not.
    .examples =
        lomber jury validate dice test/1.in
        lomber jury gen misere 7 | lomber jury validate misere
    .problem = misere, tictactoe, brackets, dice or pursuit
    .ejudge = Exit 6 for 3, as ejudge expects
    .testset = Taken as testlib takes it; it changes nothing
    .group = Taken as testlib takes it; it changes nothing

help-jury-check =
    Rule on a program's output, accepting every right answer

    Takes a testlib checker's arguments, and exits 0 if the output is accepted, 1 for a wrong answer,
    2 for a presentation error, and 3 if the test, the answer or the arguments are at fault.
    .examples =
        python3 brackets.py < 1.in | lomber jury check brackets 1.in -
        lomber jury check dice 1.in 1.out 1.ans report.xml -appes
        oj test -c ./dice --judge-command 'lomber jury check dice'
    .problem = misere, tictactoe, brackets, dice or pursuit
    .input = The test
    .output = What the program printed; `-` for stdin
    .answer = The expected output. The checker needs none, and only makes sure that it is right too
    .report = Where to write the reason for the ruling
    .appes = Write that report as XML
    .lenient = Forgive school habits: a prompt, letter case, ё, №, Windows-1251 and CP866
    .ejudge = Exit as ejudge expects: 5 for a wrong answer, 4 for a presentation error, 6 for a failure
    .testset = Taken as testlib takes it; it changes nothing
    .group = Taken as testlib takes it; it changes nothing

help-jury-interact =
    Play the jury's side of an interactive problem over stdin and stdout

    Takes a testlib interactor's arguments, and exits 0 if the game is accepted, 1 for a wrong
    answer, 2 for a presentation error, and 3 if the test or the arguments are at fault.
    .examples =
        echo 2 > noughts.in
        lomber jury interact tictactoe noughts.in
        oj test-reactive -c ./player 'lomber jury interact tictactoe noughts.in'
    .problem = tictactoe, the one interactive problem
    .input = The test: P, then any cells that the jury should prefer, one a turn
    .output = Where to write the program's moves, which `jury check` takes as its output
    .answer = Taken as testlib takes it, and not read
    .report = Where to write the reason for the ruling
    .appes = Write that report as XML
    .wait = Give up on a program that is silent for this long, 5 by default; a terminal may take any time
    .ejudge = Exit as ejudge expects: 5 for a wrong answer, 4 for a presentation error, 6 for a failure
    .testset = Taken as testlib takes it; it changes nothing
    .group = Taken as testlib takes it; it changes nothing
