help-judge-select = Judge only the files that are for these four problems, by their path or their code
help-judge-html = Write a page for each program, and an index, in this folder
help-judge-csv = Write the table to this file, for a spreadsheet
help-judge-github = Also print annotations for GitHub Actions
help-judge-force = { help-force }

group-passed-over = { $why ->
    [other-problem] { $count ->
        [one] One file was skipped, as it seems to be for another problem:
       *[other] { $count } files were skipped, as they seem to be for other problems:
    }
    [no-program] { $count ->
        [one] One file was skipped, as no whole program was found in it:
       *[other] { $count } files were skipped, as no whole program was found in them:
    }
   *[not-entered] { $count ->
        [one] One folder was not looked into, as it is a link or has a name that tools use:
       *[other] { $count } folders were not looked into, as they are links or have names that tools use:
    }
}
group-passed-over-total = Skipped
group-none-selected = { $count ->
    [one] the one source file does not seem
   *[other] none of the { $count } source files seems
} to be for these four problems. Without --select, and with --problem, every file is judged
group-printed = prints { $printed } instead of { $expected } on { $size }
group-title = Marble Escape: results
group-column-findings = What is wrong
group-column-line = Line
group-column-warnings = Warnings
group-column-board = Failing board
group-commonest = The commonest mistakes
group-no-cause = No cause was named
group-written = Wrote { $file }
group-pages-removed = { $count ->
    [one] One earlier page was removed from { $folder }, as it
   *[other] { $count } earlier pages were removed from { $folder }, as they
} may give away more than --hints { $hints }.
group-csv-is-source = --csv takes the file to write, and { $file } is a source file
group-total-of = { $verdict ->
    [none] { judge-not-judged }
   *[judged] { judge-verdict }
}
group-column-member = Member
group-column-attempts = Attempts
group-attempts = { $accepted } of { $attempts } accepted
group-spread = { $programs ->
    [one] One program
   *[other] { $programs } programs
}{ $members ->
    [0] .
    [one] , by { $names }.
   *[other] , by { $members } members: { $names }.
}
group-witness = Expected { $expected }; one of them printed { $printed }.
group-source = The program
group-whole-report = The whole report
line-refused = the compiler's first error is here
