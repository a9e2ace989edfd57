shared_module(
  'collisionlab',
  ['bounce.c', 'boxes.c', 'draw.c', 'lab.c', 'swarm.c', 'tunnelling.c', 'walls.c'],
  kwargs: midlet_options,
)
