/* A system that has used up its shared memory. */
#include <errno.h>
#include <stddef.h>

int shmget(int key, size_t size, int flags);

int shmget(int key, size_t size, int flags)
{
    (void)key, (void)size, (void)flags;
    errno = ENOSPC;
    return -1;
}
