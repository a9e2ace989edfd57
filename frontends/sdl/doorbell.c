#include "frontends/sdl/doorbell.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <stdint.h>
#include <unistd.h>

static int ends[2]; /* of a pipe, since a signal handler may write to one */

bool cb_doorbell_open(void)
{
    return pipe2(ends, O_CLOEXEC | O_NONBLOCK) == 0;
}

void cb_doorbell_close(void)
{
    close(ends[0]);
    close(ends[1]);
}

void cb_doorbell_ring(void)
{
    const int saved = errno;
    /* This fails only if the pipe is full, and then it has been rung already. */
    if (write(ends[1], "", 1) < 0)
        errno = saved;
}

void cb_doorbell_sleep(double ms)
{
    const int64_t nanoseconds = (int64_t)ceil(ms * 1e6);
    const struct timespec timeout = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    char rings[64];
    if (ppoll(&(struct pollfd){.fd = ends[0], .events = POLLIN}, 1, &timeout, NULL) > 0)
        while (read(ends[0], rings, sizeof rings) == sizeof rings)
            continue;
}
