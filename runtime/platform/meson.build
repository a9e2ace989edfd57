runtime_sources += files('fiber_' + fibers + '.c', 'files.c', 'memory.c', 'sanitizer.c')

# The program turns to these under a debugger, whichever the library has.
thread_fibers = fibers == 'threads' ? [] : files('fiber_threads.c')
