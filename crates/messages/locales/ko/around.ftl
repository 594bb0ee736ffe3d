## Slips around the search. Their rules and causes are in mistakes.ftl.

around-no-output = 이 점을 확인한 보드 { $boards }개 모두에서 아무것도 출력하지 않았습니다.
around-no-answer = 이 점을 확인한 보드 { $boards }개 모두에서 답을 내지 않았습니다. 출력의 처음이나 끝, 또는 한 줄에 숫자만 따로 나온 적이 없습니다.
around-on-stderr = 답은 맞지만 표준 에러로 출력했습니다. 나머지 항목은 표준 에러에 나온 답으로 채점했습니다.
around-in-file = 답은 맞지만 "{ $file }" 파일에 썼습니다. 나머지 항목은 그 파일에 적힌 답으로 채점했습니다.
around-file-holds = "{ $file }" 파일에 쓴 내용은 "{ $text }"입니다.
around-text-joined = 답은 맞지만 안내 문구나 설명 글자, 색상 코드가 답에 붙어 있습니다.
around-exit-code = 답은 맞지만 종료 코드가 { $code }입니다.
around-case-count = 테스트 케이스의 개수를 먼저 읽습니다. 보드 앞에 `1` 한 줄을 넣어 주면 답을 냅니다. 이 보고서의 다른 보드는 모두 그 줄을 넣고 실행했습니다.
around-input-not-read = 입력을 읽지 않습니다. 돌려 본 보드 { $boards }개에서도, 입력을 전혀 주지 않았을 때도 출력이 같았습니다.
around-crashes-always = 이 점을 확인한 보드 { $boards }개 모두에서 비정상 종료했습니다.
around-crash-line = 이 보드에서는 { $line }번째 줄에서 비정상 종료했습니다: `{ $code }`
around-right-beneath = 그 점만 빼면, 돌려 본 보드 { $boards }개 모두에서 답이 맞았습니다.
around-leading-whitespace = 답 앞에 빈 줄이나 공백을 출력합니다. 여기서는 통과하지만 백준에서는 "출력 형식이 잘못되었습니다"가 나올 수 있습니다.

## Invalid accesses

around-access = { $cause ->
    [negative-index] 음수 인덱스로 배열의 시작보다 앞에 접근합니다.
    [past-the-end] 배열의 끝을 넘어서 접근합니다.
    [outside-container] 음수이거나 컨테이너의 끝을 넘는 인덱스를 씁니다.
    [empty-container] 비어 있는 컨테이너에서 원소를 꺼냅니다.
    [dangling-pointer] 이미 해제되었거나 수명이 끝난 메모리에 접근합니다.
    [unopened-file] 열지 못한 파일을 사용합니다.
   *[bad-pointer] 아무것도 없는 주소를 가리키는 잘못된 포인터를 씁니다.
}
around-access-look-for = { $cause ->
    [negative-index] 구멍에 빠진 구슬의 좌표를 -1로 두고 인덱스로 쓰는지, 구슬을 벽 안으로 밀어 넣어 보드 밖까지 굴러가는지 확인하세요.
    [past-the-end] 10글자짜리 행에 끝의 `\0`을 담을 자리가 있는지, 인덱스를 1부터 쓰는지, 큐 배열이 너무 작은지, 벽 안으로 밀린 구슬이 보드 밖까지 굴러가는지 확인하세요.
    [outside-container] 구멍에 빠진 구슬의 좌표를 -1로 두는지, 벽 안으로 밀린 구슬이 보드 밖까지 굴러가는지, 컨테이너의 크기를 정하지 않았는지 확인하세요.
    [empty-container] `empty()`를 확인하지 않고 `front()`, `back()`, `pop()`을 호출하는지 확인하세요.
    [dangling-pointer] `front()`의 참조를 `pop()` 뒤에도 쓰는지, 커지는 `vector`의 원소를 참조로 들고 있는지, 지역 변수의 주소를 반환하는지 확인하세요.
    [unopened-file] `fopen`이 `NULL`을 반환했는지 확인하세요. 채점기에는 내 파일이 없고, 여기서는 실행 폴더 안에만 쓸 수 있습니다. 표준 입출력을 쓰세요.
   *[bad-pointer] `scanf`에 `&`가 빠졌는지, 값을 넣지 않은 포인터를 쓰는지, 인덱스가 배열을 크게 벗어나는지 확인하세요.
}
