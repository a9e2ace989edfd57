# Reads a list of symbols, and writes in C each of the helpers that runtime/platform/jump_web.c
# tells of. invoke_vij is for a call that returns void, and takes an int and a long long.
BEGIN {
    type["v"] = "void"; type["i"] = "int"; type["j"] = "long long"; type["f"] = "float"
    type["d"] = "double"; type["V"] = "__attribute__((vector_size(16))) int"
    print "#include \"asyncify_web.h\""
    print "extern _Bool cb_is_jumping;"
    # Either `stop` ends an unwinding. After this one, the caller may still be unwound by a yield.
    land = "if (cb_is_jumping) { cb_is_jumping = 0; cb_stop_rewind(); }"
}

$NF ~ /^invoke_[vijfdV]+$/ && !seen[$NF]++ {
    letters = substr($NF, length("invoke_") + 1)
    result = type[substr(letters, 1, 1)]
    parameters = arguments = ""
    for (i = 2; i <= length(letters); i++) {
        parameters = parameters ", " type[substr(letters, i, 1)] " a" i
        arguments = arguments ", a" i
    }
    call = "callee(" substr(arguments, 3) ");"
    printf "%s %s(%s (*callee)(%s)%s)\n", result, $NF, result, substr(parameters, 3), parameters
    print result == "void" ? "{ " call land " }" : "{ " result " r = " call land " return r; }"
}
