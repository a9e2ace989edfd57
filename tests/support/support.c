#include "support.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/reset.h"

int reset_runtime(void **state)
{
    (void)state;
    cb_reset_runtime();
    return 0;
}

void check_error_says(const char *part, const char *file, int line)
{
    if (!strstr(midp_last_error_message(), part))
        fail_msg("%s:%d: \"%s\" does not say \"%s\"", file, line, midp_last_error_message(), part);
}

uint32_t test_random(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 32);
}

int test_random_between(uint64_t *seed, int low, int high)
{
    const int64_t span = (int64_t)high - low + 1;
    return (int)(low + (int64_t)test_random(seed) % span);
}

static char folder[PATH_MAX / 2];

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    (void)info;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *test_folder(void)
{
    if (!folder[0]) {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/candybar-test-XXXXXX", parent ? parent : "/tmp");
        assert_non_null(mkdtemp(folder));
        atexit(remove_folder);
    }
    return folder;
}

const char *test_write_file(const char *name, const void *bytes, size_t size)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", test_folder(), name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}
