foreach part : ['graphics', 'font', 'display', 'screens']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach
