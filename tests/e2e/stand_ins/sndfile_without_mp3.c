/* Makes libsndfile as one before 1.1 to a program that gives it only MP3: it opens nothing. */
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
