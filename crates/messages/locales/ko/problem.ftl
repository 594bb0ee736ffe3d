help-problem = 문제 지문과 예제를 보여 줍니다
help-problem-problem = { -problems } (기본값: { -count })
help-problem-examples =
    marbles problem                  10번 이내의 최소 횟수
    marbles problem --problem 15644  최소 횟수와 경로

problem-limits = C와 C++ 기준으로 시간 제한 { $seconds }초, 메모리 제한 { $mb } MB입니다. 느린 언어에는 더 주어집니다.
problem-credit = 규칙과 입출력 형식은 백준 { $problem }번과 같습니다. 지문과 예제는 이 프로젝트에서 직접 만들었으며, 이 프로젝트는 백준과 관련이 없습니다.
problem-credit-derived = 백준 { -count }번의 규칙을 바탕으로 만든 문제입니다. 이 프로젝트는 백준과 관련이 없습니다.
problem-label = { $kind ->
    [step] { $name } 단계
    [file] { $name } 문제
   *[number] { $name }번 문제
}
