// Does what the first word of its input says.
package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"time"
)

func depth(left int) int {
	if left == 0 {
		return 0
	}
	return depth(left-1) + 1
}

func main() {
	var word string
	var blocks [][]byte
	fmt.Scan(&word)
	for word == "spin" {
	}
	for word == "flood" {
		fmt.Println("flood flood flood")
	}
	for word == "eat" {
		blocks = append(blocks, bytes.Repeat([]byte{1}, 1<<20))
	}
	switch word {
	case "sleep":
		time.Sleep(600 * time.Second)
	case "crash":
		fmt.Println(blocks[1])
	case "recurse":
		fmt.Println(depth(100000))
	case "greet":
		fmt.Println("구슬")
	case "stray":
		child := exec.Command("sleep", "600")
		child.Start()
		fmt.Println(child.Process.Pid)
	}
}
