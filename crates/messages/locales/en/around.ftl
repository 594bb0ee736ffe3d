## Slips around the search. Their rules and causes are in mistakes.ftl.

around-no-output = It printed nothing on any of the { $boards } boards that this was checked on.
around-no-answer = It gave no answer on any of the { $boards } boards that this was checked on: no number stands by itself at the start or the end of its output, or on a line of its own.
around-on-stderr = The answer is right, but it went to standard error. The rest of this report uses the answers printed there.
around-in-file = The answer is right, but it went to the file "{ $file }". The rest of this report uses the answers in that file.
around-file-holds = It wrote "{ $text }" to the file "{ $file }".
around-text-joined = The answer is right, but a prompt, a label or a colour code is joined to it.
around-exit-code = The answer is right, but the program then ended with exit code { $code }.
around-case-count = It expects the number of test cases first: it answers when a line `1` is put before the board. Every other board in this report was run with that line.
around-input-not-read = It never reads the input: it printed the same on all { $boards } boards that were tried, and with no input at all.
around-crashes-always = It crashed on all { $boards } boards that this was checked on.
around-crash-line = On this one it crashed at line { $line }: `{ $code }`.
around-right-beneath = Apart from that, its answer was right on all { $boards } boards that were run.
around-leading-whitespace = It prints a blank line or a space before the answer. That passes here, but Baekjoon may answer 출력 형식이 잘못되었습니다 (presentation error).

## Invalid accesses

around-access = { $cause ->
    [negative-index] It uses a negative index, which is before the start of the array.
    [past-the-end] It goes past the end of an array.
    [outside-container] It uses an index that is negative, or past the end of its container.
    [empty-container] It takes an element from an empty container.
    [dangling-pointer] It uses memory that has been freed, or has gone out of scope.
    [unopened-file] It uses a file that could not be opened.
   *[bad-pointer] It uses a bad pointer: there is nothing at that address.
}
around-access-look-for = { $cause ->
    [negative-index] A marble that has dropped and is kept at -1, and is then used as an index; or one that is pushed back into a wall, and rolls off the board from there.
    [past-the-end] A row of 10 characters with no room for the closing `\0`, an index that starts from 1, a queue with too few places, or a marble that is pushed into a wall and rolls off the board.
    [outside-container] A marble that has dropped and is kept at -1, one that is pushed into a wall and rolls off the board, or a container that was never given its size.
    [empty-container] `front()`, `back()` or `pop()` with no check of `empty()` before it.
    [dangling-pointer] A reference to `front()` that is kept after `pop()`, one into a `vector` that then grows, or a pointer to a local variable.
    [unopened-file] An `fopen` that gave `NULL`. A judge does not have your files, and here a program may write only in its own folder. Use standard input and output.
   *[bad-pointer] `scanf` without `&`, a pointer that was never set, or an index far outside its array.
}
