/* The look of what the runtime draws. Each pair still contrasts on a one-bit screen. */
#ifndef CB_DISPLAY_THEME_H
#define CB_DISPLAY_THEME_H

enum {
    CB_THEME_PAPER = 0xf6f7f9,
    CB_THEME_INK = 0x16202c,
    CB_THEME_FAINT_INK = 0x566272,
    CB_THEME_BORDER = 0x6b7788,
    CB_THEME_HIGHLIGHT = 0x1f5fc4,
    CB_THEME_HIGHLIGHT_INK = 0xffffff,
    CB_THEME_BAR = 0x1d2b40,
    CB_THEME_BAR_EDGE = 0x3d5272,
    CB_THEME_BAR_INK = 0xffffff,
    CB_THEME_FIELD = 0xffffff,
    CB_THEME_SHADE = 0xdce3ee, /* tracks, buttons and the ticker; as paper on a one-bit screen */
    CB_THEME_GOOD = 0x187a3c,
    CB_THEME_CAUTION = 0xb05200,
    CB_THEME_BAD = 0xc22630
};

#endif
