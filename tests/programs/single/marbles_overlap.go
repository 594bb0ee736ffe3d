package main

import "fmt"

type point struct{ y, x int }
type state struct{ red, blue point }

var grid []string

func roll(p, d point) (point, bool) {
	for grid[p.y+d.y][p.x+d.x] != '#' {
		p = point{p.y + d.y, p.x + d.x}
		if grid[p.y][p.x] == 'O' {
			return p, true
		}
	}
	return p, false
}

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	grid = make([]string, n)
	var start state
	for y := range grid {
		fmt.Scan(&grid[y])
		for x, ch := range grid[y] {
			switch ch {
			case 'R':
				start.red = point{y, x}
			case 'B':
				start.blue = point{y, x}
			}
		}
	}
	dist := map[state]int{start: 0}
	for q := []state{start}; len(q) > 0 && dist[q[0]] < 10; q = q[1:] {
		for _, d := range []point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			red, redOut := roll(q[0].red, d)
			blue, blueOut := roll(q[0].blue, d)
			if blueOut {
				continue
			}
			if redOut {
				fmt.Println(dist[q[0]] + 1)
				return
			}
			next := state{red, blue}
			if _, ok := dist[next]; !ok {
				dist[next] = dist[q[0]] + 1
				q = append(q, next)
			}
		}
	}
	fmt.Println(-1)
}
