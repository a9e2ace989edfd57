/* When the window is about to sleep, prints whether text input has come on or gone off. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <stdio.h>

int SDL_IsTextInputActive(void);
int SDL_WaitEventTimeout(void *event, int timeout);

int SDL_WaitEventTimeout(void *event, int timeout)
{
    static int was_on = -1;
    const int is_on = SDL_IsTextInputActive();
    if (is_on != was_on)
        fprintf(stderr, "text input %s\n", is_on ? "on" : "off");
    was_on = is_on;
    int (*wait)(void *, int);
    *(void **)&wait = dlsym(RTLD_NEXT, "SDL_WaitEventTimeout");
    return wait(event, timeout);
}
