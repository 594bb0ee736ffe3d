## The machine is at fault, so there is no verdict.

machine-disk-full = 임시 폴더가 있는 디스크에 남은 공간이 거의 없어 채점할 수 없습니다. 공간을 비우거나, TMPDIR(Windows에서는 TEMP)을 다른 디스크의 폴더로 지정하세요
machine-address-limit = 이 셸의 주소 공간 제한({ $mb } MB, ulimit -v 또는 -d) 때문에 컴파일러나 프로그램이 메모리를 할당받지 못했습니다. 온라인 저지는 실제로 쓴 메모리만 세므로 이 상태로는 채점할 수 없습니다. 제한을 풀고 다시 채점하세요
machine-starved = 컴퓨터가 너무 바빠 프로그램이 CPU 시간을 받지 못해서 채점할 수 없습니다. 다른 프로그램을 닫거나 --threads를 줄이고 다시 채점하세요
