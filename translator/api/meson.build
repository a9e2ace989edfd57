program_sources += files('api_table.c')
