## Where a line is. These stand for $line in other messages.

files-line-in-file = { $file }의 { $line }
files-line-in-cell = { $cell }번째 셀의 { $line }
files-lines = { $count ->
   *[other] { $lines }번째 줄
}

## What was taken

files-guessed = 파일 이름으로는 언어를 알 수 없어 { $language } 코드로 보았습니다. --language로 바꿀 수 있습니다.
files-block = { $first }~{ $last }번째 줄의 { $language } 코드 블록을 사용했습니다.{ $count ->
    [0] {""}
   *[other] {" "}{ $others }번째 줄에서 시작하는 블록은 사용하지 않았습니다.
}
files-cells = { $taken ->
   *[other] 맨 위 셀부터 세어 { $cells }번째 셀을 사용했습니다.
}{ $count ->
    [0] {""}
   *[other] {" "}{ $others }번째 셀은 다른 풀이로 보여 사용하지 않았습니다.
}

## Warnings

files-character = { $code ->
    [U00A0] 줄 바꿈 없는 공백
    [U200B] 폭 없는 공백
    [U3000] 전각 공백
    [UFEFF] 바이트 순서 표시
   *[other] 특수 문자
} U+{ $hex }
files-invisible = { $lines }에 눈에 보이지 않는 문자가 있습니다({ $names }). 웹 페이지에서 코드를 복사할 때 딸려 오는 문자입니다. 여기서는 정리한 사본으로 채점했지만 채점 사이트에서는 오류가 날 수 있으니 제출하기 전에 지우세요.
files-quotes = { $lines }에 둥근 따옴표가 있습니다. 여기서는 정리한 사본으로 채점했지만 채점 사이트에서는 오류가 나니 제출하기 전에 곧은 따옴표(', ")로 바꾸세요.
files-line-numbers = 코드에 줄 번호가 함께 복사되어 있습니다. 여기서는 줄 번호를 뺀 사본으로 채점했으니 제출하기 전에 지우세요.
files-visual-studio = Visual Studio에서만 통하는 코드가 있습니다. 여기서는 그대로 채점했지만 채점 사이트는 GCC를 씁니다. { $uses }
files-use = { $line }번째 줄의 `{ $name }`: { $advice ->
    [remove] 이 줄을 지우세요.
   *[plain] 대신 `{ $plain }` 형태로 쓰세요.
}
files-several = { $files }의 클래스를 합쳐서 채점했습니다. 채점 사이트에는 파일을 하나만 낼 수 있으니, 제출하기 전에 그 클래스들을 `public` 없이 이 파일에 옮겨 적으세요.

## Errors

files-no-code = { $file }: 지원하는 언어의 코드가 없습니다. 코드가 있다면 --language로 언어를 알려 주세요
files-bad-notebook = { $file }: { $line }번째 줄부터 Jupyter 노트북으로 읽을 수 없습니다. Jupyter에서 열어 다시 저장해 보세요
files-no-main = { $file }: `main` 메서드가 없어 실행할 수 없습니다. `main`이 있는 파일을 채점하면 필요한 클래스는 같은 폴더의 파일에서 가져옵니다

## Mending

files-diff-of-copy = 원래 파일에는 이 수정을 안전하게 반영할 수 없어서, 채점에 쓴 코드의 diff를 보여 줍니다. 고친 코드를 저장하려면 --output { $name } 옵션을 쓰세요.
files-output-is-document = 이런 파일에는 수정을 안전하게 반영할 수 없어서 { $file } 파일을 쓰지 않았습니다. 코드만 저장하려면 --output { $name } 옵션을 쓰세요
