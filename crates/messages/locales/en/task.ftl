## What is wrong with a line of a task file.

task-syntax = this is not TOML: { $words }
task-too-long = a task file has at most { $kb } KB
task-no-version = a task file needs the line: version = { $version }
task-newer = the file has version { $found }, and this release reads version { $version }. Upgrade marbles to open it
task-unknown-key = there is no key '{ $key }'. The keys are: { $keys }
task-bad-value = { $key } must be { $key ->
    [version] a whole number from 1
    [title] one line of at most { $title } characters, in quotes
    [story] text in quotes
    [limit] a whole number from 1 to { $limit }, or "none"
    [reds] a whole number from 1 to { $marbles }
    [blues] a whole number from 0 to { $blues }
    [directions] some of the letters L, R, U and D, each once, in quotes, such as "LRD"
    [output] "decide", "count", "path" or "first-path"
   *[sides] the least and the most, each from 3 to { $side }, such as [4, 12]
}
task-too-many-marbles = that makes { $count } marbles, and a task has at most { $most }
task-no-room = even the largest board has too few cells inside its border for the hole and the marbles
