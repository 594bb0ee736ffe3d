## Where a line is. These stand for $line in other messages.

files-line-in-file = { $line } of { $file }
files-line-in-cell = { $line } of cell { $cell }
files-lines = { $count ->
    [one] line
   *[other] lines
} { $lines }

## What was taken

files-guessed = The file's name gives no language, so it was read as { $language }. --language changes that.
files-block = The { $language } code block at lines { $first } to { $last } was used.{ $count ->
    [0] {""}
    [one] {" "}The block at line { $others } was not.
   *[other] {" "}The blocks at lines { $others } were not.
}
files-cells = { $taken ->
    [one] Cell { $cells } was used
   *[other] Cells { $cells } were used
}, counting every cell from the top.{ $count ->
    [0] {""}
    [one] {" "}Cell { $others } was not, as it seems to belong to another program.
   *[other] {" "}Cells { $others } were not, as they seem to belong to another program.
}

## Warnings

files-character = { $code ->
    [U00A0] no-break space
    [U200B] zero-width space
    [U3000] ideographic space
    [UFEFF] byte order mark
   *[other] character
} U+{ $hex }
files-invisible = The code has characters that cannot be seen, at { $lines }: { $names }. They come with code that is copied from a web page. A cleaned copy was judged; remove them before you submit, as an online judge may refuse them.
files-quotes = The code has curly quotation marks, at { $lines }. A cleaned copy was judged; change them to ' and " before you submit, as an online judge will refuse them.
files-line-numbers = Line numbers were copied with the code. A copy without them was judged; remove them before you submit.
files-visual-studio = It is written for Visual Studio. It was adapted to run here, but an online judge uses GCC. { $uses }
files-use = A judge has no `{ $name }` (line { $line }): { $advice ->
    [remove] remove that line.
   *[plain] use `{ $plain }`.
}
files-several = It was judged together with classes from { $files }. An online judge takes one file: copy those classes into this one, without `public`, before you submit.

## Errors

files-no-code = { $file } holds no code in a supported language. If it does, name the language with --language
files-bad-notebook = { $file } cannot be read as a Jupyter notebook, from line { $line }. Open it in Jupyter and save it again
files-no-main = { $file } cannot be run, as it has no `main` method. Judge the file that has one: the classes that it needs are taken from the files beside it

## Mending

files-diff-of-copy = These edits cannot be made safely in your original file, so the diff is of the code that was judged. Use --output { $name } to save that code with the fix.
files-output-is-document = the edits cannot be made safely in such a file, so { $file } was not written. Use --output { $name } to save only the code
