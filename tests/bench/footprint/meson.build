executable('bare-sdl', 'bare_sdl.c', dependencies: dependency('sdl2', include_type: 'system'))
