## Compilers

running-local-compiler = this machine's compiler ({ $version }) refuses code that Baekjoon's may accept, so there is no verdict. { $language ->
        [csharp] Mono knows an older C#. Install the .NET SDK, or change the lines below.
        [java] Install JDK 11 or later, or change the lines below.
       *[other] Install GCC (on macOS: brew install gcc), or change the lines below.
    }
    { $output }
running-java-too-new = It needs a Java newer than 11, so Baekjoon's Java 8 and Java 11 would not compile it. To see the lines, run: javac --release 11
running-needs-cpp20 = It compiles only as C++20. Choose C++20 when you submit it.
running-recipe = For example:

## A budget that ended

running-unfinished = The budget ended after { $run } of { $planned } boards, and none failed.
running-all-ruled-out = Any one of the { $all } known mistakes of logic would have shown by now.
running-some-ruled-out = Of the { $all } known mistakes of logic, { $out } would have shown by now.
running-not-ruled-out = Not yet ruled out: { $ids }.
running-time-left = The other boards would take about { $seconds } s more. To run them all, judge again with --budget { $budget }.
running-raise-budget = To run them all, judge again with a larger --budget.
running-try-pypy = If you will submit it as PyPy3, --language pypy is likely to be quicker.
