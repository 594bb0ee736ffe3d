package main

import (
	"bufio"
	"fmt"
	"os"
)

type vec struct{ r, c int }

var gone = vec{-1, -1}
var board [10]string

func move(p, other, d vec) vec {
	for {
		next := vec{p.r + d.r, p.c + d.c}
		if board[next.r][next.c] == 'O' {
			return gone
		}
		if board[next.r][next.c] == '#' || next == other {
			return p
		}
		p = next
	}
}

func main() {
	reader := bufio.NewReader(os.Stdin)
	var n, m int
	fmt.Fscan(reader, &n, &m)
	var start [2]vec
	for r := 0; r < n; r++ {
		fmt.Fscan(reader, &board[r])
		for c := 0; c < m; c++ {
			if board[r][c] == 'R' {
				start[0] = vec{r, c}
			} else if board[r][c] == 'B' {
				start[1] = vec{r, c}
			}
		}
	}
	depth := map[[2]vec]int{start: 0}
	queue := [][2]vec{start}
	for i := 0; i < len(queue); i++ {
		for _, d := range [4]vec{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
			s := queue[i]
			front := 0
			if (s[1].r-s[0].r)*d.r+(s[1].c-s[0].c)*d.c > 0 {
				front = 1
			}
			s[front] = move(s[front], s[1-front], d)
			s[1-front] = move(s[1-front], s[front], d)
			if _, seen := depth[s]; seen || s[1] == gone {
				continue
			}
			depth[s] = depth[queue[i]] + 1
			if s[0] == gone {
				fmt.Println(depth[s])
				return
			}
			queue = append(queue, s)
		}
	}
	fmt.Println(-1)
}
