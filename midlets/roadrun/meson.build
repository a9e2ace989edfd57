roadrun_sources = files(
  'art.c',
  'best_score.c',
  'game_screen.c',
  'layout.c',
  'road.c',
  'road_run.c',
  'sounds.c',
  'status_bar.c',
  'title_screen.c',
  'vehicle_actor.c',
  'wombat_actor.c',
)
shared_module(id, roadrun_sources, kwargs: midlet_options)
