object: /my\ game/game.c /a$$b/x\#.h \
 /usr/include/midp/midp.h
