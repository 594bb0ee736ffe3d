help-export = Write the judge's tests out for another judge
help-export-folder = The folder to write: a new one, or an empty one
help-export-problem = { -problems } (default: { -count })
help-export-format = plain: 1.in, 1.out and so on; icpc: a whole problem package (default: plain)
help-export-seed = Make tests that only this number gives, aimed at the same mistakes (default: the fixed tests, which everybody has)
help-export-boards = A file of your own boards, to add after the others
help-export-json = Print what was written as a JSON object
help-export-examples =
    marbles export --problem 13460 --format plain tests    numbered inputs and answers
    marbles export --problem 15644 --format icpc escape    with statement, validators and solutions
    marbles export --seed 48151623 --boards mine.txt exam  tests that nobody else has

export-done = Wrote { $tests } tests for { $problem } to { $folder }
export-needs-checker = a board can have several shortest paths, so judge with checker.cpp and not by comparing with the .out files
export-short-name = ICPC tools take the folder's name for the problem's id and allow only a-z and 0-9 in it. Rename it before you upload it.
export-zip = for DOMjudge, zip what is inside the folder and not the folder itself: problem.yaml must be at the top of the archive
export-not-empty = { $folder } is not empty: it holds { $entry }. Name a new or an empty folder.
export-failed = nothing was written to { $folder }: { $cause }
export-not-a-folder = it, or a part of its path, is not a folder
export-interrupted = interrupted
export-limit-untested = no board was found that needs more than { $limit } tilts, so these tests cannot tell whether a program keeps to the limit
