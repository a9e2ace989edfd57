#include "api/lcdui/font/font_fallback.h"

#include <stddef.h>

#include "api/lcdui/font/glyph.h"
#include "config.h"
#include "core/reset.h"

#if HAVE_FREETYPE

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/geometry.h"
#include "platform/files.h"

/* Where Debian, Fedora, Arch and macOS keep fonts with wide coverage; those with CJK first. */
static const char *const system_fonts[] = {
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc",
    "/usr/share/fonts/wenquanyi/wqy-microhei/wqy-microhei.ttc",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/opentype/unifont/unifont.otf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
};

static struct {
    char path[CB_PATH_SIZE]; /* empty if there is no fallback */
    FT_Library library;
    FT_Face face;       /* NULL until it is needed */
    int sized_for_line; /* the design height that the face is set to */
} fallback;

void cb_font_fallback_reset(void)
{
    if (fallback.library)
        FT_Done_FreeType(fallback.library);
    memset(&fallback, 0, sizeof fallback);
    cb_glyphs_forget();
}

static void choose_path(const char *path)
{
    cb_path_format(fallback.path, "%s", path);
    cb_glyphs_forget();
}

static bool open_face(const char *path, FT_Face *face, cb_problem *problem)
{
    if (!cb_can_read(path))
        return cb_refuse(problem, "%s: %s", path, strerror(errno));
    if (!cb_is_file(path))
        return cb_refuse(problem, "%s: not a file", path);
    if (!fallback.library && FT_Init_FreeType(&fallback.library) != 0)
        return cb_refuse(problem, "%s: FreeType could not start", path);
    if (FT_New_Face(fallback.library, path, 0, face) != 0)
        return cb_refuse(problem, "%s: not a font file, or a damaged one", path);
    if (FT_Select_Charmap(*face, FT_ENCODING_UNICODE) != 0) {
        FT_Done_Face(*face);
        return cb_refuse(problem, "%s: the font has no Unicode character map", path);
    }
    return true;
}

bool cb_font_use_file(const char *path, cb_problem *problem)
{
    FT_Face face = NULL;
    if (!open_face(path, &face, problem))
        return false;
    if (fallback.face)
        FT_Done_Face(fallback.face);
    fallback.face = face;
    fallback.sized_for_line = 0;
    if (path != fallback.path)
        choose_path(path);
    return true;
}

void cb_font_allow_system_fonts(void)
{
    for (int i = 0; i < CB_COUNT(system_fonts) && !fallback.path[0]; i++)
        if (cb_can_read(system_fonts[i]))
            choose_path(system_fonts[i]);
}

const char *cb_font_fallback_path(void)
{
    return fallback.path[0] ? fallback.path : NULL;
}

static bool have_face(void)
{
    cb_problem problem;
    if (!fallback.face && fallback.path[0] && !cb_font_use_file(fallback.path, &problem)) {
        cb_log("%s", problem.text);
        fallback.path[0] = '\0';
    }
    return fallback.face != NULL;
}

/* An outline font is scaled to the line. Of a bitmap font's sizes, the nearest is taken. */
static bool fit_face(FT_Face face, int line_height)
{
    if (FT_IS_SCALABLE(face))
        return FT_Set_Pixel_Sizes(face, 0, line_height - line_height / 7) == 0;
    int best = 0;
    for (int i = 1; i < face->num_fixed_sizes; i++)
        if (abs(face->available_sizes[i].height - line_height) <
            abs(face->available_sizes[best].height - line_height))
            best = i;
    return FT_Select_Size(face, best) == 0;
}

static bool has_ink(const FT_Bitmap *bitmap, int x, int y)
{
    const unsigned char *row = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
    if (bitmap->pixel_mode == FT_PIXEL_MODE_MONO)
        return row[x / 8] & 0x80 >> x % 8;
    return row[x] >= bitmap->num_grays / 2;
}

/*
 * Sets a rendered glyph on the baseline, and moves or shrinks it as far as the line demands.
 * `spacing` is the part of its advance that will be added again as the gap between glyphs.
 */
static void copy_rendered(cb_glyph *glyph, const cb_design *design, FT_GlyphSlot slot, int spacing)
{
    const FT_Bitmap *bitmap = &slot->bitmap;
    const int columns = (int)bitmap->width, rows = (int)bitmap->rows;
    const int64_t width = cb_max(slot->advance.x / 64 - spacing, columns);
    const int64_t height = cb_max(design->height, rows);
    const int64_t left = cb_min(cb_max(slot->bitmap_left, 0), width - columns);
    const int64_t top = cb_min(cb_max(design->baseline - slot->bitmap_top, 0), height - rows);

    glyph->width = cb_clamp((width * design->height + height - 1) / height, 0, CB_GLYPH_MAX_WIDTH);
    for (int y = 0; y < rows; y++) {
        uint64_t *row = &glyph->rows[(top + y) * design->height / height];
        for (int x = 0; x < columns; x++)
            if (has_ink(bitmap, x, y))
                *row |= (uint64_t)1 << (left + x) * glyph->width / width;
    }
}

bool cb_glyph_from_fallback(cb_glyph *glyph, const cb_design *design, uint32_t character)
{
    if (!have_face())
        return false;
    FT_Face face = fallback.face;
    if (fallback.sized_for_line != design->height && !fit_face(face, design->height))
        return false;
    fallback.sized_for_line = design->height;

    const FT_UInt index = FT_Get_Char_Index(face, character);
    if (index == 0 || FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) != 0)
        return false;
    const int mode = face->glyph->bitmap.pixel_mode;
    if (mode != FT_PIXEL_MODE_MONO && mode != FT_PIXEL_MODE_GRAY)
        return false;
    /* An ideograph keeps its whole square, since games count on all of them being as wide. */
    copy_rendered(glyph, design, face->glyph, cb_is_ideographic(character) ? 0 : design->stroke);
    return true;
}

#else

bool cb_font_use_file(const char *path, cb_problem *problem)
{
    return cb_refuse(problem, "%s: font files need FreeType, which this build lacks", path);
}

void cb_font_allow_system_fonts(void)
{
}

void cb_font_fallback_reset(void)
{
}

const char *cb_font_fallback_path(void)
{
    return NULL;
}

bool cb_glyph_from_fallback(cb_glyph *glyph, const cb_design *design, uint32_t character)
{
    (void)glyph;
    (void)design;
    (void)character;
    return false;
}

#endif
