/* A system that has used up its shared memory. */
#include <errno.h>
#include <sys/shm.h>

int shmget(key_t key, size_t size, int flags)
{
    (void)key, (void)size, (void)flags;
    errno = ENOSPC;
    return -1;
}
