/**
 * What the probes in a Kotlin program call. recording.rs describes the format. It follows the
 * program's own code, so it can import nothing.
 */
object Probe_ : Probe_Log(0, 0, "", "")

open class Probe_Log(sites: Int, private val events: Int, private val letters: String, private val name: String) {
    private val mostElements = 10
    private val mostDepth = 3
    private val text = StringBuilder()
    private val counts = IntArray(sites)
    private val firstCounts = IntArray(sites)
    private val last = IntArray(256)
    private var passes = 0L
    private var current = 0

    fun begin(site: Int): Boolean {
        current = site
        last[(passes++ % last.size).toInt()] = site
        return counts[site]++ < events
    }

    fun first(site: Int): Boolean = counts[site] == 0 && begin(site)

    fun record(vararg values: Any?) {
        text.append(current)
        for (value in values) spell(value, 0)
        text.append('\n')
    }

    fun test(site: Int, value: Boolean): Boolean {
        if (begin(site)) text.append(site).append(if (value) " =1\n" else " =0\n")
        return value
    }

    fun records(): Boolean = counts.size > 0

    fun silence(site: Int) {
        counts[site] = events
        firstCounts[site] = events
    }

    fun stopped() {
        text.append("!\n")
        for (at in last.indices) if (at < passes) text.append(last[at]).append('\n')
    }

    fun endRun() {
        if (records()) java.io.File(name).appendText("$text;\n")
        text.setLength(0)
        firstCounts.copyInto(counts)
        passes = 0
    }

    /** The length of an array, a list or a string, or else -1. */
    private fun length(value: Any?): Int = when {
        value is CharSequence -> value.length
        value is List<*> -> value.size
        value != null && value.javaClass.isArray -> java.lang.reflect.Array.getLength(value)
        else -> -1
    }

    private fun element(value: Any?, at: Int): Any? = when {
        at >= length(value) -> null
        value is CharSequence -> value[at]
        value is List<*> -> value[at]
        else -> java.lang.reflect.Array.get(value, at)
    }

    private fun isLetter(cell: Any?, letter: Int): Boolean {
        val code = if (cell is String && cell.length == 1) cell[0] else cell
        return code == letters[letter]
    }

    private fun place(row: Any?, letter: Int): Int {
        var found = -1
        for (at in 0 until length(row)) if (isLetter(element(row, at), letter)) found = if (found == -1) at else -2
        return found
    }

    private fun spellTable(rows: Any?) {
        for (letter in 1..2) {
            var row = -1
            var column = -1
            for (at in 0 until length(rows)) {
                val found = place(element(rows, at), letter)
                if (found == -1) continue
                column = if (row == -1) found else -2
                row = if (column == -2) -2 else at
            }
            text.append(" @${2 * letter - 2} $row @${2 * letter - 1} $column")
        }
    }

    private fun spellSequence(value: Any, length: Int, depth: Int) {
        val second = element(value, 1)
        if (length > 14 && isLetter(element(value, 0), 0)) {
            text.append(" @a ${place(value, 1)} @b ${place(value, 2)}")
        } else if (length(second) > 2 && (isLetter(element(second, 0), 0) || isLetter(element(second, 1), 0))) {
            spellTable(value)
        } else {
            text.append(" # ").append(length)
            if (value is CharSequence || length > mostElements || length > 4 && length(second) > 2) return
            for (at in 0 until length) spell(element(value, at), depth + 1)
        }
    }

    private fun spellFields(value: Any, depth: Int) {
        for (field in value.javaClass.declaredFields) {
            if (field.isSynthetic || java.lang.reflect.Modifier.isStatic(field.modifiers)) continue
            field.isAccessible = true
            text.append(" .").append(field.name)
            spell(field.get(value), depth + 1)
        }
    }

    private fun spell(value: Any?, depth: Int) {
        val length = length(value)
        if (value is Number) {
            text.append(' ').append(value.toLong())
        } else if (value is Boolean) {
            text.append(if (value) " =1" else " =0")
        } else if (value is Char || value is String && length == 1) {
            text.append(" '").append(java.lang.Character.codePointAt(value.toString(), 0))
        } else if (value == null || depth == mostDepth || length < 0 && value.javaClass.classLoader == null) {
            text.append(" ?")
        } else {
            text.append(" (")
            if (length < 0) spellFields(value, depth) else spellSequence(value, length, depth)
            text.append(" )")
        }
    }
}
