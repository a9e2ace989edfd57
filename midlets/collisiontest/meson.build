shared_module(id, files('collision_test.c', 'game_screen.c', 'ship.c'), kwargs: midlet_options)
