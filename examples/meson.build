# RoadRun and a host, with the library; and again with the runtime inside the program.
foreach name, runtime : {'host': candybar_dep, 'host-static': runtime_internals}
  executable(name, 'host.c', roadrun_sources, c_args: midlet_flags, dependencies: runtime)
endforeach
