#include "frontends/sdl/typing.h"

static bool is_for_field;

static bool is_shifted(SDL_Keysym key)
{
    return key.mod & (KMOD_SHIFT | KMOD_RALT | KMOD_MODE) && !(key.sym & SDLK_SCANCODE_MASK);
}

/*
 * Only a key's text tells what sign the layout has on it. SDL calls this between the key and its
 * text, so the text can be let through without waking an input method.
 */
static int let_sign_through(void *context, SDL_Event *event)
{
    (void)context;
    if (event->type == SDL_KEYDOWN && is_shifted(event->key.keysym))
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    return 0;
}

void cb_typing_start(void)
{
    is_for_field = false;
    SDL_StopTextInput();
    SDL_AddEventWatch(let_sign_through, NULL);
}

void cb_typing_stop(void)
{
    SDL_DelEventWatch(let_sign_through, NULL);
}

void cb_typing_tend(bool wants_text)
{
    if (wants_text && !is_for_field)
        SDL_StartTextInput();
    else if (!wants_text && is_for_field)
        SDL_StopTextInput();
    else if (!wants_text && !SDL_HasEvent(SDL_TEXTINPUT)) /* or this would drop it */
        SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
    is_for_field = wants_text;
}

SDL_Keycode cb_typing_shifted_sign(SDL_Keysym key)
{
    SDL_Event next;
    if (!is_shifted(key))
        return 0;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
        next.type == SDL_TEXTINPUT)
        return next.text.text[0] && !next.text.text[1] ? next.text.text[0] : 0;
    /* An SDL that gives no text this way is taken to have an American keyboard. */
    return key.sym == '3' ? '#' : key.sym == '8' ? '*' : 0;
}
