## The machine is at fault, so there is no verdict.

machine-disk-full = the disk with the temporary folder is full, or nearly, so nothing can be said of your program. Free some space, or set TMPDIR (on Windows, TEMP) to a folder on another disk
machine-address-limit = the compiler or the program was refused memory, as this shell limits address space to { $mb } MB (ulimit -v or -d). Online judges count only the memory in use, so nothing can be said of your program. Judge it again without that limit
machine-starved = this machine is too busy to give your program its CPU time, so nothing can be said of it. Close other programs, or lower --threads, and judge it again
