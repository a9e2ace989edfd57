foreach part : ['cldc', 'lcdui', 'game', 'kit', 'rms', 'media', 'nokia']
  subdir(part)
endforeach
