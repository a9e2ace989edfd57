program_sources += files('jar.c', 'port.c', 'suite.c')
