label-error = error
label-warning = warning
label-notice = note

output-failed = cannot write the output: { $cause }
output-unwritten = cannot write { $file }: { $cause }
output-not-ours = { $file } already exists, and marbles cannot tell that it is its own unchanged output. Give another name, or add --force to overwrite it
output-edited = { $file } has been changed since marbles wrote it. Give another name, or add --force to lose those changes
help-force = Replace a file that marbles did not write, or that was changed since
io-not-found = there is no such file or folder
io-denied = permission denied
io-is-folder = it is a folder
io-full = the disk is full

## Help

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples
help-help = Show this help
help-marbles = Solve Marble Escape boards exactly, and find what is wrong with your own solution
help-marbles-lang = The language of messages: en or ko (default: from the locale)
help-marbles-version = Show the version
help-marbles-examples =
    marbles < board.txt        print the answer, as a contest solution would
    marbles judge Main.java    find a small board that breaks a program
    marbles explain board.txt  draw the solution tilt by tilt
    marbles serve              do all of it in the browser

## Usage errors

usage-no-value = { $argument } needs a value
usage-bad-value = { $argument } cannot be '{ $value }'
usage-unknown = unexpected argument '{ $argument }'
usage-unknown-command = there is no command '{ $name }'
usage-missing = missing { $argument }
usage-twice = { $argument } is given twice
usage-conflict = { $argument } cannot go with { $other }
usage-not-utf8 = an argument is not valid UTF-8
usage-other = the arguments are incomplete
usage-similar = Did you mean { $name }?
usage-see-help = See '{ $command } --help'.

## Completions and the manual page

help-completions = Print a completion script for a shell
help-completions-shell = bash, elvish, fish, powershell or zsh
help-completions-examples =
    source <(marbles completions bash)
    marbles completions powershell | Out-String | Invoke-Expression
help-man = Print the manual page
help-man-examples =
    marbles man > marbles.1 && man ./marbles.1
heading-exit-codes = Exit codes
exit-codes = 0: done, or accepted. 1: the judged program failed. 2: bad input or usage. 3: no answer could be reached.

-problems = { -decide }, { -count }, { -path }, { -unlimited }, a step (read, roll, tilt, reach) or a teacher's FILE.toml
