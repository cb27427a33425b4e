# Running programs: `lomber jury test`, `stress` and `class`.

## Why the jury cannot work

jury-cannot-start = cannot start `{ $command }`: { $why }
jury-empty-command = the command is empty
jury-start-here = a program in this folder is `./{ $name }`, and a source file goes after `--source`
jury-start-not-a-program = { $why }; give a source file after `--source`, or name its interpreter first, as in `python3 solution.py`
jury-start-no-shell = { $why }; no shell reads the command, so give each word as an argument of its own
jury-start-missing = { $why }; check the name, and that the program is installed
jury-cannot-write = cannot write { $path }: { $why }
jury-cannot-run = cannot run the program: { $why }
jury-supervisor-killed = the jury's process that watched it was killed
jury-files-interactive = { $problem } is a dialogue over stdin and stdout, so `--files` does not apply
jury-unknown-language = cannot tell the language of { $path }: expected one of { $extensions }. For another language, give its command after `--`
jury-no-compiler = { $language } needs `{ $compiler }`, which is not installed or not on the PATH; `--compiler` names another
jury-no-sources = found no source files ({ $extensions }) in { $path }; if the work is in an archive, unpack it first
jury-not-a-folder = { $path } is a file, not a folder; judge one file with `lomber jury test PROBLEM --source FILE`
jury-bad-input = { $path }: line { $line }: { $why }. A test must keep the statement's form and bounds
jury-no-program = name the program: a source file after `--source`, or a command after `--`
jury-flag-seconds = expected a number of seconds from 0.001 to 86400
jury-flag-compiler = expected an extension ({ $extensions }), `=` and a command, as in `py=pypy3`
jury-no-tests = { $path } has no tests for this problem; a test is a file such as 1.in, input1.txt or 01

## Verdicts and their reasons

jury-verdict =
    { $verdict ->
        [OK] accepted
        [WA] wrong answer
        [PE] presentation error
        [TLE] time limit exceeded
        [MLE] memory limit exceeded
        [IL] idleness limit exceeded
        [CE] compilation error
       *[RE] runtime error
    }
jury-too-much-output = the output runs past { $megabytes } MB
jury-out-of-memory = the program took more than { $megabytes } MB
jury-out-of-time = the program ran for more than { $seconds } s
jury-idle = the program slept or waited for { $seconds } s
jury-exit-code = the program exited with code { $code }
jury-signal = the program died of signal { $signal }
jury-crash = the program died of { $name }: { $meaning }
jury-crash-address = a bad address, as from an index out of range
jury-crash-address-or-stack = an index out of range, a bad pointer, or recursion too deep
jury-crash-stack = recursion too deep, or a local array too large
jury-crash-abort = a failed assertion or an uncaught exception
jury-crash-division = a division by zero
jury-crash-instruction = a bad instruction, as after a missing `return`
jury-crash-library = a DLL that it needs is missing
jury-crash-killed = it was killed from outside
jury-not-compiled = `{ $compiler }` does not accept the file
jury-compiler-stopped = `{ $compiler }` took too much time or memory
jury-compiler-fails = the command after `--compiler` fails before it reads the file: { $said }
jury-no-main = the file has no main program

## Hints

jury-hint-flush =
    flush after every move: { $language ->
        [py] `print(x, y, flush=True)`
        [c] `fflush(stdout)`
        [cpp] `cout << endl` or `fflush(stdout)`
        [java] `System.out.flush()`
        [pas] `flush(output)`
        [rs] `stdout().flush()`
       *[other] `print(x, y, flush=True)` in Python, `cout << endl` or `fflush(stdout)` in C++, `System.out.flush()` in Java, `flush(output)` in Pascal
    }; and read one line at a time, since the input does not end
jury-hint-end-line = end each move with a new line, then flush
jury-hint-exit = the answer is complete and right; exit now, with no last `input()`, `readln` or pause
jury-hint-no-pause = the whole input is on stdin from the start; remove any sleep or pause
jury-hint-silent = nothing was printed; if the program uses input.txt and output.txt, add `--files`
jury-hint-files = there is no input.txt; read stdin and write stdout, or add `--files`
jury-hint-lost-letters =
    Russian letters came out as `?`; { $language ->
        [java] print UTF-8, with `new PrintStream(System.out, true, "UTF-8")` and `javac -encoding UTF-8`
        [pas] save the source as UTF-8, and keep the text in a plain `string`, with no `$codepage` directive
       *[other] save the source as UTF-8, and print UTF-8 too
    }
jury-hint-file-name = the program opens { $name }, and on Linux that is not input.txt; write the name in small letters and add `--files`, or add `--files --lenient`
jury-hint-reads-too-much = the program reads more than the input has; check the statement for what is on each line
jury-hint-lenient = `--lenient` forgives { $lapses }, though the answer has another fault too
jury-hint-lenient-game = `--lenient` forgives { $lapses }, and the game then goes on
jury-hint-lenient-right = with `--lenient`, which forgives { $lapses }, this answer is accepted
jury-list = { $first }, { $next }
jury-hint-memory = the program takes { $megabytes } MB even with no input; if that is its interpreter or virtual machine, allow for it with `--memory { $fair }`
jury-hint-time = the program takes { $seconds } s even with no input; if it is compiled on every run, compile it first, or else allow for its start with `--time`
jury-hint-save-utf8 = the file is not in UTF-8; save it as UTF-8
jury-hint-utf16 = the file is in UTF-16, which Notepad calls Unicode; save it as UTF-8
jury-hint-windows-only = the file needs `{ $name }`, which only Windows or Visual Studio has; remove it and what it is used for
jury-hint-pascal-abc = the file is in PascalABC.NET; name that compiler with `--compiler pas=PATH/pabcnetcclear.exe`

## Reports

jury-testing = testing
jury-marking = marking
jury-group-input = your input
jury-group-own = your tests
jury-column-group = group
jury-column-passed = passed
jury-column-verdict = verdict
jury-column-time = CPU time
jury-column-memory = memory
jury-column-points = points
jury-column-pupil = pupil
jury-column-language = language
jury-column-cause = cause
jury-column-hint = hint
jury-column-file = file
jury-column-total = total
jury-seconds = { $seconds } s
jury-megabytes = { $megabytes } MB
jury-time-and-memory = { $seconds } s and { $megabytes } MB
jury-limits = Limits on a test: { $limits }.
jury-varies = The program varies its play, so the games were played again and again.
jury-forgiven = Forgiven here, though a judge may reject it: { $lapses }.
jury-first-failure = The first failure is test { $number } of `{ $group }`.
jury-score = { $verdict }, score { $score }/100
jury-block-input = input
jury-block-game = game
jury-block-expected = expected
jury-block-output = output
jury-block-compiler = the compiler says
jury-nothing = (nothing)
jury-more-lines =
    { $count ->
        [one] … { $count } more line
       *[other] … { $count } more lines
    }
jury-hint = hint:
jury-saved = The input is in { $file }. To run your program on it again:
jury-not-saved = Add `--save { $file }` to keep this input. Then, to run your program on it alone:
jury-explain = To see why the right answer is right:
jury-explain-game = To see what each move was worth at that point:
jury-stress-passed =
    { $passed ->
        [one] passed { $passed } random input, from seed { $seed }.
       *[other] passed { $passed } random inputs, from seed { $seed }.
    }
jury-stress-input-passed = the program passes this input, so there is nothing to shrink.
jury-stress-out-of-time = The time ran out after { $passed } of { $runs } inputs, so a rare mistake may remain. Give it longer with `--budget`.
jury-stress-failed =
    { $passed ->
        [0] The very first input fails; `--seed { $seed }` finds it again.
        [one] Passed { $passed } random input, then failed; `--seed { $seed }` finds it again.
       *[other] Passed { $passed } random inputs, then failed; `--seed { $seed }` finds it again.
    }
jury-shrunk = Shrunk to the simplest that fails the same way:
jury-partly-shrunk = Partly shrunk, in the time given:
jury-class-groups = Groups and their points: { $groups }.
jury-class-skipped =
    Not marked, as they are not source files: { $files }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }.
jury-class-unmarked = Not marked, as { $why }: { $files }.
jury-class-other-problem = the name is another problem's
jury-class-which-problem = the name does not tell which problem it is for (add it, as in `dice.py`)
jury-class-whose = the name does not tell whose it is (put it in the pupil's folder)
jury-class-archive = it is an archive (unpack it)
jury-class-unreadable = it cannot be read
jury-class-group-or-pupil = Cannot tell whether `{ $folder }` is one pupil or a group, so each name in it has a row. If it is one pupil, name what is in it after the problems.
jury-class-no-file = found no file for this problem
jury-class-best-of = { $file }, best of { $count }
jury-class-unjudged = { $file } may be worth more, but could not be judged: { $why }
jury-class-solved = Accepted: { $solved } of { $count }.
jury-class-forgiven = forgiven: { $lapses }
jury-class-smallest = The simplest failing input that the jury found:
jury-class-explanation = The explanation, from `{ $command }`:

## Help

help-jury =
    Judge a solution in any language, mark a class, or prepare a contest

    The jury is not a sandbox: run only programs that you would run yourself.
    .examples =
        lomber jury test dice --source dice.py     Score a solution out of 100
        lomber jury stress misere -- ./misere      Find a simple input that it fails
        lomber jury class dice 9B --csv 9B.csv     Mark a folder of solutions
        lomber jury statement dice                 Print a statement to hand out
        lomber jury package pursuit wolf           Write a package for a contest

help-jury-test =
    Run a program on the problem's tests, and score it out of 100

    Prints a row for each group of tests, then the first failure. Exits 1 if a test fails.
    .examples =
        lomber jury test dice --source dice.cpp
        lomber jury test brackets --source brackets.pas --files --lenient
        lomber jury test dice --source dice.py --input dice.in
        lomber jury test pursuit --time 2 --memory 128 -- node pursuit.js
    .problem = misere, tictactoe, brackets, dice or pursuit
    .source = Compile and run this file of C, C++, Pascal, Python, Java or Rust
    .command = In place of --source: a program and its arguments, which no shell reads
    .time = The CPU time on one test: by default 1, but 5 for a source in Python and 3 in Java
    .memory = The peak memory on one test: by default 16, but 128 for a source in Python or Java
    .files = Let the program read input.txt and write output.txt
    .lenient = Forgive school habits: a prompt, a last input(), letter case, ё, №, Windows-1251 and CP866, Input.txt
    .compiler = The compiler for files with this extension, as in "cpp=g++ -std=c++20", or pas= and the path of pabcnetcclear.exe; may be repeated
    .input = Run only the test in this file
    .save = Save the failing input in this file
    .seed = Draw the random tests from a seed other than 1374
    .json = Print one JSON object

help-jury-stress =
    Try random inputs until one fails, then shrink it to the simplest that still does

    Saves that input and prints the seed that finds it again. Exits 1 if an input fails.
    .examples =
        lomber jury stress brackets --source brackets.cpp
        lomber jury stress dice --runs 100000 --budget 300 --source dice.py
        lomber jury stress pursuit --seed 7 --save bad.txt -- ./pursuit
    .problem = misere, tictactoe, brackets, dice or pursuit
    .source = Compile and run this file of C, C++, Pascal, Python, Java or Rust
    .command = In place of --source: a program and its arguments, which no shell reads
    .time = The CPU time on one test: by default 1, but 5 for a source in Python and 3 in Java
    .memory = The peak memory on one test: by default 16, but 128 for a source in Python or Java
    .files = Let the program read input.txt and write output.txt
    .lenient = Forgive school habits: a prompt, a last input(), letter case, ё, №, Windows-1251 and CP866, Input.txt
    .compiler = The compiler for files with this extension, as in "cpp=g++ -std=c++20", or pas= and the path of pabcnetcclear.exe; may be repeated
    .input = Shrink the test in this file, in place of a search
    .save = Where to save the failing input; by default PROBLEM-SEED.in
    .seed = The seed of the first input, by default a new one; each next input adds 1
    .runs = Try at most N inputs; by default 2000
    .budget = Search for at most this long, by default 20, and shrink for at most as long again
    .json = Print one JSON object

help-jury-class =
    Mark the pupils' programs in a folder

    A pupil is a folder or a file with his name, at any depth, and the best of his attempts counts.
    With several problems, a file or its folder must name one. The jury is not a sandbox: the programs
    can do all that you can.
    .examples =
        lomber jury class dice 9B
        lomber jury class dice,brackets 9B --files --lenient --csv 9B.csv --reports 9B-reports
        lomber jury class dice 9B --tests my-tests --compiler py=pypy3
    .problem = misere, tictactoe, brackets, dice or pursuit, or several with commas
    .dir = The folder with the source files: C, C++, Pascal, Python, Java or Rust
    .tests = Add the tests in this folder, as a group worth about 20 of the 100 points
    .flat = Give a row to each file in the folder itself, whatever its name, and look no deeper
    .csv = Also write the table for a spreadsheet, with semicolons
    .reports = Write each pupil's simplest failing input and its explanation into this folder
    .time = The CPU time on one test, for every language: by default 1, but 5 for Python and 3 for Java
    .memory = The peak memory on one test, for every language: by default 16, but 128 for Python and Java
    .files = Let the programs read input.txt and write output.txt
    .lenient = Forgive school habits: a prompt, a last input(), letter case, ё, №, Windows-1251 and CP866, Input.txt
    .compiler = The compiler for files with this extension, as in "cpp=g++ -std=c++20", or pas= and the path of pabcnetcclear.exe; may be repeated
    .seed = Draw the random tests from a seed other than 1374, so that pupils cannot know them
    .json = Print one JSON object
