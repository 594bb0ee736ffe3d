help-serve = Open a web page to draw, play and judge
help-serve-port = The port on 127.0.0.1; 0 takes any free one (default: 13460)
help-serve-no-open = Print the address, but do not open a browser
help-serve-examples =
    marbles serve                        open the page in your browser
    marbles serve --no-open --port 8000  only print its address

serve-running = the page is at that address; open it yourself if no browser shows it. Keep it to yourself: it can run code on this computer. Ctrl-C stops the server.
serve-no-browser = no browser could be started: open the address yourself
serve-port-taken = port { $port } is in use, perhaps by another 'marbles serve'. Stop that, or choose another with --port.
serve-cannot-start = cannot start the server: { $cause }

## Answers to the page

serve-foreign = Only this server's own page may ask. Use the address that 'marbles serve' printed.
serve-no-token = Judging runs code, so it needs the token. Open the address that 'marbles serve' printed.
serve-not-found = There is nothing at this address.
serve-malformed = The request is malformed: { $cause }
serve-not-text = This is not a text file.
serve-too-large = That is too large: the limit is 1 MB.
serve-broke = marbles itself failed. The server's terminal has the details.
serve-no-puzzle = No such puzzle was found in time. Try again, or choose an easier one.
serve-queue-full = Too many programs are waiting to be judged. Try again when one is done.
serve-no-judging = The server no longer has that result.
serve-waiting = { $ahead ->
    [0] Starting
   *[other] Waiting, with { $ahead } ahead
}
serve-cancelled = Cancelled.
