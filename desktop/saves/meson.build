program_sources += files('identity.c', 'saves.c')
