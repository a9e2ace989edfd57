runtime_sources += files('port.c')
