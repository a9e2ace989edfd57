host_sources += files('../exported/save_file.c', 'core.c', 'formalities.c', 'joypad.c', 'machine.c', 'state.c')
install_data('exports.map', install_dir: '.')
