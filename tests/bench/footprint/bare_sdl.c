/* The peer: the least that an SDL2 program does to show a picture of the phone's size. */
#include <SDL.h>
#include <stdio.h>

int main(void)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Window *window =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("bare", 0, 0, 500, 700, 0) : NULL;
    if (!window)
        return 1;
    SDL_FillRect(SDL_GetWindowSurface(window), NULL, 0x000080);
    SDL_UpdateWindowSurface(window);
    puts("0 frame");
    fflush(stdout);
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;)
        continue;
    SDL_Quit();
    return 0;
}
