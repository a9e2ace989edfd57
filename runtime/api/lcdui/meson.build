foreach part : ['graphics', 'font', 'display', 'screens']
  subdir(part)
endforeach
