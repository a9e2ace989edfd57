foreach part : ['cldc', 'lcdui', 'game', 'kit', 'rms', 'media', 'nokia', 'vendors']
  subdir(part)
endforeach
