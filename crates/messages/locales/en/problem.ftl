help-problem = Read the problem, with samples
help-problem-problem = { -problems } (default: { -count })
help-problem-examples =
    marbles problem                  the fewest tilts, within ten
    marbles problem --problem 15644  the same, with the path

problem-limits = { $seconds } s and { $mb } MB in C and C++. Slower languages get more.
problem-credit = The rules, input and output are those of Baekjoon { $problem }. The words and samples are this project's own, and it is not affiliated with Baekjoon.
problem-credit-derived = This is made from the rules of Baekjoon { -count }. The project is not affiliated with Baekjoon.
problem-label = { $kind ->
    [step] step { $name }
    [file] task { $name }
   *[number] problem { $name }
}
