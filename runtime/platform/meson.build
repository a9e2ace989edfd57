runtime_sources += files('fiber_' + fibers + '.c', 'files.c', 'sanitizer.c')
runtime_sources += files(target in ['web', 'windows'] ? 'memory_' + target + '.c' : 'memory.c')
if target == 'windows'
  runtime_sources += files('posix_windows.c')
  install_data('windows/setjmp.h', install_dir: 'include')
elif target == 'web'
  runtime_sources += files('jump_web.c')
  install_data('asyncify_web.h', install_dir: '.')
endif
statics_marks = files('statics_start.c', 'statics_end.c')

# The program turns to these under a debugger, whichever the library has.
thread_fibers = fibers == 'threads' ? [] : files('fiber_threads.c')
