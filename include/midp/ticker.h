/* Ticker: a line of text that runs across the top of a screen. */
#ifndef MIDP_TICKER_H
#define MIDP_TICKER_H

#include <midp/displayable.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_ticker);

/* A ticker that the midlet owns. NullPointerException for NULL text. */
MIDP_API midp_ticker *midp_ticker_new(const char *text);

/* Replaces the text, which starts its run again. NullPointerException for NULL. */
MIDP_API midp_status midp_ticker_set_string(midp_ticker *ticker, const char *text);

/* The text, lent until it changes. */
MIDP_API const char *midp_ticker_get_string(const midp_ticker *ticker);

/* Sets a ticker, which may be shared, and keeps it alive; NULL removes it. A Canvas shows none. */
MIDP_API midp_status midp_displayable_set_ticker(midp_displayable *displayable,
                                                 midp_ticker *ticker);

/* The ticker, lent, or NULL. */
MIDP_API midp_ticker *midp_displayable_get_ticker(const midp_displayable *displayable);

MIDP_END_DECLS

/* Inherited from Displayable. */
#define midp_canvas_set_ticker midp_displayable_set_ticker
#define midp_canvas_get_ticker midp_displayable_get_ticker
#define midp_game_canvas_set_ticker midp_displayable_set_ticker
#define midp_game_canvas_get_ticker midp_displayable_get_ticker
#define midp_full_canvas_set_ticker midp_displayable_set_ticker
#define midp_full_canvas_get_ticker midp_displayable_get_ticker

#ifndef __cplusplus
#define midp_displayable_set_ticker(d, ...)                                                        \
    midp_displayable_set_ticker(midp_as_displayable(d), __VA_ARGS__)
#define midp_displayable_get_ticker(d) midp_displayable_get_ticker(midp_as_displayable(d))
#endif

#endif
