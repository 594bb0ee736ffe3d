/** Runs each variant of a program on each input, in classes loaded afresh, and says how it ended. */
object Driver_ {
    private const val MOST_SPINS = 200000
    private const val MOST_OVERRUNS = 2
    private const val MOST_OUTPUT = 1 shl 20

    @JvmField var variant = 0
    @JvmField val on = BooleanArray(1 shl 14)
    private var steps = 0L
    private var mostSteps = 0L
    private var spins = 0
    private var lastSite = 0
    private var passes = 0
    private var ending = ""
    private val classes = java.util.HashMap<String, ByteArray>()

    fun step(site: Int): Boolean {
        spins = if (site == lastSite) spins + 1 else 0
        lastSite = site
        if (spins > MOST_SPINS) stop("endless")
        if (++steps > mostSteps) stop(if (spins > 2000) "endless" else "overran")
        return true
    }

    fun flip(pass: Int, holds: Boolean): Boolean = holds != (++passes == pass)

    fun exit(status: Int): Nothing = stop(if (status == 0) "finished" else "crashed")

    private fun stop(how: String): Nothing {
        if (ending == "" && (how == "endless" || how == "overran")) Probe_.stopped()
        if (ending == "") ending = how
        throw object : java.lang.Error(how, null, false, false) {}
    }

    private class Loader : ClassLoader() {
        override fun loadClass(name: String, resolve: Boolean): Class<*> {
            val own = Driver_::class.java.classLoader
            val shared = Class.forName(name, false, own)
            val isShared = name.startsWith("kotlin.") || "Driver_" in name || "Probe_" in name
            if (shared.classLoader != own || isShared) return shared
            val code = classes.getOrPut(name) { own.getResourceAsStream(name.replace('.', '/') + ".class")!!.readBytes() }
            return findLoadedClass(name) ?: defineClass(name, code, 0, code.size)
        }
    }

    private fun runOnce(given: ByteArray): String {
        val printed = object : java.io.ByteArrayOutputStream() {
            override fun write(bytes: ByteArray, from: Int, length: Int) {
                if (count > MOST_OUTPUT) stop("overran")
                super.write(bytes, from, length)
            }
        }
        System.setIn(java.io.ByteArrayInputStream(given))
        System.setOut(java.io.PrintStream(printed))
        steps = 0
        spins = 0
        passes = 0
        ending = ""
        try {
            val program = Loader().loadClass(javaClass.name.removeSuffix("Driver_") + "MainKt")
            val main = program.declaredMethods.first { it.name == "main_" }
            main.isAccessible = true
            if (main.parameterCount == 0) main.invoke(null) else main.invoke(null, arrayOf<String>())
            if (ending == "") ending = "finished"
        } catch (error: Throwable) {
            if (ending == "") ending = "crashed"
        }
        val words = printed.toString().trim().takeLast(60).replace(Regex("[\\x00- ]"), " ").replace(Regex("[^ -~]"), "?")
        return "$ending $steps $words"
    }

    @JvmStatic
    fun main(arguments: Array<String>) {
        val report = System.out
        val records = String(System.`in`.readBytes()).split('\u001e')
        for (record in records.drop(1)) {
            val (most, selector) = record.split('\u001f')
            val numbers = selector.trim().split(' ').map { it.toInt() }
            mostSteps = most.toLong()
            variant = numbers[0]
            on.fill(false)
            for (which in numbers.drop(1)) if (which < 0) Probe_.silence(which.inv()) else on[which] = true
            var overruns = 0
            val lines = StringBuilder()
            for (given in records[0].split('\u001f')) {
                val line = if (overruns < MOST_OVERRUNS) runOnce(given.toByteArray()) else "overran 0 "
                if (line.startsWith("overran") && !Probe_.records()) overruns++
                Probe_.endRun()
                lines.append(line).append('\n')
            }
            report.print(lines)
            report.flush()
        }
    }
}
