help-generate = 정답이 원하는 값인 보드를 중복 없이 만듭니다
help-generate-size = 테두리를 포함한 행x열, 예: 7x10. 한 변은 3~32, 안쪽은 3칸 이상
help-generate-problem = 이 문제에 맞는 보드를 만듭니다(크기 기본값은 최대 크기): { -problems }
help-generate-answer = 최소 기울이기 횟수(1 이상), 풀 수 없는 보드는 none (기본값: 상관없음)
help-generate-count = 만들 보드 수, 1~1000000 (기본값: 1)
help-generate-seed = 난수 시드(0 이상의 정수). 시드가 같으면 같은 보드가 나옵니다 (기본값: 0)
help-generate-seconds = 탐색 제한 시간(초) (기본값: 25)
help-generate-json = 보드마다 input, answer가 든 JSON 한 줄을 출력합니다
help-generate-examples =
    marbles generate --size 7x7 --answer 5                 연습용 보드 하나
    marbles generate --size 10x10 --answer 11 --count 200  13460번의 제한을 딱 한 번 넘는 보드
    marbles generate --size 6x8 --answer none --seed 42    풀 수 없는 보드

generate-above-maximum = 그런 보드는 없습니다. { $size } 보드를 전부 확인한 결과, 가장 큰 답은 { $maximum }입니다
generate-no-more = 보드 { $count }개 중 { $made }개를 만들었습니다. { $size } 보드를 전부 확인했지만 조건에 맞는 것이 더는 없습니다
generate-out-of-time = 제한 시간 { $seconds }초 동안 보드 { $count }개 중 { $made }개를 만들었습니다
generate-interrupted = 보드 { $count }개 중 { $made }개를 만들고 중단했습니다
generate-deepest = 탐색에서 나온 가장 큰 답은 { $tilts }입니다.
generate-try-longer = --seconds로 시간을 늘리거나, 크기를 키우거나, 답이나 개수를 줄여 보세요.

help-hardest = 주어진 크기에서 가장 많이 기울여야 하는 보드를 찾습니다
help-hardest-size = 테두리를 포함한 행x열, 예: 7x10. 한 변은 3~32, 안쪽은 3칸 이상
help-hardest-seconds = 탐색할 시간(초), 0보다 큰 수
help-hardest-exhaustive = 완전 탐색으로 최댓값을 증명합니다. 테두리 안쪽이 40칸 이하일 때만 됩니다
help-hardest-seed = --seconds 탐색의 난수 시드, 0 이상의 정수 (기본값: 0)
help-hardest-json = input, answer, proved가 든 JSON을 출력합니다
help-hardest-examples =
    marbles hardest --size 6x7 --exhaustive               6x7에서 가장 어려운 보드
    marbles hardest --size 10x10 --seconds 60 > hard.txt  Ctrl-C를 누르면 그때까지의 최고 기록을 출력

hardest-progress = 최고 기록 { $tilts }번
hardest-proved = 답은 { $tilts }입니다. { $size } 보드를 전부 확인했고, 이보다 어려운 보드는 없습니다.
hardest-found = 답은 { $tilts }입니다. 이번 탐색에서 찾은 최고 기록입니다.
hardest-known = 지금까지 알려진 가장 어려운 { $size } 보드의 답은 { $tilts }입니다.
hardest-maximum = { $size }에서 증명된 최댓값은 { $tilts }입니다.
hardest-interrupted = 도중에 중단해서 최댓값인지는 알 수 없습니다. 출력한 보드는 지금까지의 최고 기록이고, 답은 { $tilts }입니다.
hardest-nothing = 풀 수 있는 보드를 찾기 전에 탐색이 끝났습니다
hardest-too-many = { $size } 보드를 완전 탐색하려면 며칠 이상 걸립니다. 테두리 안쪽이 { $cells }칸인데 { $limit }칸까지만 됩니다. --seconds를 써 보세요.
generate-size-not-of-task = 이 문제의 보드는 행 { $rows }, 열 { $columns } 범위여야 하고, 테두리 안쪽이 { $pieces }칸 이상이어야 합니다
