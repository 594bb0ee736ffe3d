## Compilers

running-local-compiler = 백준에서는 컴파일될 수도 있는 코드를 이 컴퓨터의 컴파일러({ $version })가 거부해서 채점하지 못했습니다. { $language ->
        [csharp] Mono는 예전 C#만 지원합니다. .NET SDK를 설치하거나 아래 줄을 고치세요.
        [java] JDK 11 이상을 설치하거나 아래 줄을 고치세요.
       *[other] GCC를 설치하거나(macOS: brew install gcc) 아래 줄을 고치세요.
    }
    { $output }
running-java-too-new = Java 11보다 새 버전이 필요한 코드라서 백준의 Java 8과 Java 11에서는 컴파일되지 않습니다. 해당 줄을 보려면 javac --release 11로 컴파일해 보세요.
running-needs-cpp20 = C++20으로만 컴파일되는 코드입니다. 제출할 때 언어를 C++20으로 고르세요.
running-recipe = 예를 들면 다음과 같습니다:

## A budget that ended

running-unfinished = 보드 { $planned }개 중 { $run }개를 실행했을 때 채점 시간이 끝났고, 틀린 보드는 없었습니다.
running-all-ruled-out = 알려진 논리 실수 { $all }가지 중 어느 하나가 있었다면 이미 드러났을 것입니다.
running-some-ruled-out = 알려진 논리 실수 { $all }가지 중 { $out }가지는 있었다면 이미 드러났을 것입니다.
running-not-ruled-out = 아직 확인하지 못한 실수: { $ids }.
running-time-left = 남은 보드에는 약 { $seconds }초가 더 걸립니다. 끝까지 채점하려면 --budget { $budget } 옵션을 붙여 다시 실행하세요.
running-raise-budget = 끝까지 채점하려면 --budget 값을 늘려 다시 실행하세요.
running-try-pypy = PyPy3로 제출할 예정이라면 --language pypy가 더 빠를 수 있습니다.
