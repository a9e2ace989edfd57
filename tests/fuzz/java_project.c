/* The bytes as a NetBeans project's properties, and as a lone source that names other files. */
#include <string.h>

#include "desktop/port/java_suite.h"
#include "desktop/port/java_tree.h"
#include "fuzz.h"

static void try_properties(const uint8_t *bytes, size_t size)
{
    fuzz_named_file("nbproject/project.properties", bytes, size);
    cb_properties properties = {0};
    cb_problem problem;
    if (!cb_java_suite_describe(&properties, fuzz_folder(), &problem))
        require_names_file(&problem, "project.properties");
    for (int i = 0; i < properties.count; i++)
        REQUIRE(*properties.items[i].key && !strpbrk(properties.items[i].value, "\r\n"));
    cb_properties_free(&properties);
}

static void require_inside(const cb_java_parts *parts)
{
    for (int i = 0; i < parts->count; i++)
        REQUIRE(strstr(parts->items[i].path, "/lone/") && !strstr(parts->items[i].path, "/../"));
}

static void try_lone_source(const uint8_t *bytes, size_t size)
{
    cb_java_tree tree;
    cb_problem problem;
    REQUIRE(cb_java_tree_find(&tree, fuzz_named_file("lone/a/Main.java", bytes, size), &problem));
    require_inside(&tree.sources);
    require_inside(&tree.resources);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const others[] = {"src/Main.java", "lone/a/Near.java", "lone/b/Far.java",
                                         "lone/a/level1.dat", "lone/res/icon.png"};
    static bool has_others;
    for (int i = 0; i < CB_COUNT(others) && !has_others; i++)
        fuzz_named_file(others[i], "\n", 1);
    has_others = true;

    try_properties(bytes, size);
    try_lone_source(bytes, size);
    cb_arena_free();
    return 0;
}
