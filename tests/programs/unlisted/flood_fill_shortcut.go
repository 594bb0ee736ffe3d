package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var (
	cells string
	steps []int
)

func connected(at int, seen map[int]bool) bool {
	if cells[at] == '#' || cells[at] == 'B' || seen[at] {
		return false
	}
	seen[at] = true
	for _, s := range steps {
		if cells[at] == 'O' || connected(at+s, seen) {
			return true
		}
	}
	return false
}

func slide(at, step int) int {
	for cells[at] != 'O' && cells[at+step] != '#' {
		at += step
	}
	return at
}

func solve() int {
	start := [2]int{strings.Index(cells, "R"), strings.Index(cells, "B")}
	// 길이 아예 없으면 탐색하지 않는다
	if !connected(start[0], map[int]bool{}) {
		return -1
	}
	layer := map[[2]int]bool{start: true}
	for n := 1; n <= 10; n++ {
		next := map[[2]int]bool{}
		for p := range layer {
			for _, s := range steps {
				r, b := slide(p[0], s), slide(p[1], s)
				switch {
				case cells[b] == 'O':
				case cells[r] == 'O':
					return n
				case r != b:
					next[[2]int{r, b}] = true
				case p[0]*s > p[1]*s:
					next[[2]int{r, b - s}] = true
				default:
					next[[2]int{r - s, b}] = true
				}
			}
		}
		layer = next
	}
	return -1
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m int
	fmt.Fscan(in, &n, &m)
	for ; n > 0; n-- {
		var row string
		fmt.Fscan(in, &row)
		cells += row
	}
	steps = []int{-m, m, -1, 1}
	fmt.Println(solve())
}
