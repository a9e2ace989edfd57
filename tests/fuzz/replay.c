/* Stands in for libFuzzer: gives a target each file in a folder, whole and cut short. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/paths.h"
#include "fuzz.h"

enum { LARGEST_SEED = 1 << 20, CUTS = 32 };

/* An exact copy, so that ASan sees a read past the end. */
static void try_start(const uint8_t *bytes, size_t size)
{
    uint8_t *copy = malloc(size);
    REQUIRE(copy);
    LLVMFuzzerTestOneInput(memcpy(copy, bytes, size), size);
    free(copy);
}

int main(int argc, char **argv)
{
    glob_t seeds;
    REQUIRE(argc == 2 && chdir(argv[1]) == 0 && glob("*", 0, NULL, &seeds) == 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        fprintf(stderr, "%s\n", seeds.gl_pathv[i]);
        cb_problem problem;
        size_t size;
        uint8_t *bytes = cb_read_file(seeds.gl_pathv[i], LARGEST_SEED, &size, &problem);
        REQUIRE(bytes && size > 0);
        for (size_t cut = 0; cut < size; cut += size / CUTS + 1)
            try_start(bytes, size - cut);
        free(bytes);
    }
    globfree(&seeds);
    return 0;
}
