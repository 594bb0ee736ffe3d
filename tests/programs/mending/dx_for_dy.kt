import java.util.LinkedList
import java.util.Queue
import kotlin.math.abs

data class State(val rx: Int, val ry: Int, val bx: Int, val by: Int, val cnt: Int)

val dx = intArrayOf(-1, 1, 0, 0)
val dy = intArrayOf(0, 0, -1, 1)
lateinit var map: Array<CharArray>
val visited = Array(10) { Array(10) { Array(10) { BooleanArray(10) } } }

fun main() = with(System.`in`.bufferedReader()) {
    val (n, m) = readLine().split(" ").map { it.toInt() }
    map = Array(n) { CharArray(m) }
    var rx = 0; var ry = 0
    var bx = 0; var by = 0
    repeat(n) { i ->
        val line = readLine()
        line.forEachIndexed { j, c ->
            map[i][j] = c
            when (c) {
                'R' -> { rx = i; ry = j }
                'B' -> { bx = i; by = j }
            }
        }
    }
    println(bfs(State(rx, ry, bx, by, 0)))
}

fun bfs(start: State): Int {
    val q: Queue<State> = LinkedList()
    q.offer(start)
    while (q.isNotEmpty()) {
        val (rx, ry, bx, by, cnt) = q.poll()
        if (cnt >= 10) return -1
        loop@ for (d in 0 until 4) {
            var nrx = rx
            var nry = ry
            var nbx = bx
            var nby = by
            while (map[nrx + dx[d]][nry + dy[d]] != '#' && map[nrx][nry] != 'O') {
                nrx += dx[d]
                nry += dy[d]
            }
            while (map[nbx + dx[d]][nby + dy[d]] != '#') {
                nbx += dx[d]
                nby += dy[d]
                if (map[nbx][nby] == 'O') continue@loop
            }
            if (map[nrx][nry] == 'O') return cnt + 1
            if (nrx == nbx && nry == nby) {
                if (abs(nrx - rx) + abs(nry - ry) > abs(nbx - bx) + abs(nby - by)) {
                    nrx -= dx[d]
                    nry -= dy[d]
                } else {
                    nbx -= dx[d]
                    nby -= dx[d]
                }
            }
            if (visited[nrx][nry][nbx][nby]) continue
            visited[nrx][nry][nbx][nby] = true
            q.offer(State(nrx, nry, nbx, nby, cnt + 1))
        }
    }
    return -1
}
