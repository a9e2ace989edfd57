runtime_sources += files('monitor.c', 'thread.c', 'timer.c')
