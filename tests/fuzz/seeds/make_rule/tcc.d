/cache/game.o: \
  /my game/game.c \
  /usr/include/midp/midp.h
