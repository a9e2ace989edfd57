/* Acts as a libsndfile before 1.1, which has no MP3. It opens nothing, so give it only MP3. */
#include <stddef.h>

void *sf_open_virtual(void *io, int mode, void *info, void *context);

void *sf_open_virtual(void *io, int mode, void *info, void *context)
{
    (void)io;
    (void)mode;
    (void)info;
    (void)context;
    return NULL;
}
