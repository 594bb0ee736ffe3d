data class State(val red: Int, val blue: Int, val count: Int)

fun main() {
    val (n, m) = readln().split(" ").map { it.toInt() }
    val cells = (1..n).joinToString("") { readln().trim().padEnd(10, '#') }
    fun roll(from: Int, step: Int): Int {
        var at = from
        while (cells[at] != 'O' && cells[at + step] != '#') at += step
        return at
    }
    val queue = ArrayDeque<State>()
    val seen = HashSet<Int>()
    queue.add(State(cells.indexOf('R'), cells.indexOf('B'), 1))
    seen.add(cells.indexOf('R') * 64 + cells.indexOf('B'))
    while (queue.isNotEmpty()) {
        val now = queue.removeFirst()
        if (now.count > 10) break
        for (step in intArrayOf(-1, 1, -10, 10)) {
            var red = roll(now.red, step)
            var blue = roll(now.blue, step)
            if (cells[blue] == 'O') continue
            if (cells[red] == 'O') {
                println(now.count)
                return
            }
            if (red == blue) {
                if ((now.red < now.blue) == (step > 0)) red -= step else blue -= step
            }
            if (seen.add(red * 64 + blue)) queue.add(State(red, blue, now.count + 1))
        }
    }
    println(-1)
}
