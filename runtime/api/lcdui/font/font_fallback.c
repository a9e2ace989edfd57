#include "api/lcdui/font/font_fallback.h"

#include <stddef.h>
#include <string.h>

#include "api/lcdui/font/glyph.h"
#include "config.h"
#include "core/reset.h"

/* Where Debian, Fedora, Arch and macOS keep fonts with wide coverage; those with CJK first. */
const char *const cb_system_fonts[] = {
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc",
    "/usr/share/fonts/wenquanyi/wqy-microhei/wqy-microhei.ttc",
    "/usr/share/fonts/wqy-microhei-fonts/wqy-microhei.ttc",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/opentype/unifont/unifont.otf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    NULL,
};

#if HAVE_FREETYPE

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/geometry.h"
#include "platform/files.h"

enum { MOST_FILES = 32 };

typedef struct {
    char *path;
    FT_Face face;    /* NULL until it is needed */
    bool is_damaged; /* it was needed, and could not be opened */
    int size;        /* what the face is set to, in pixels */
} font_file;

typedef struct {
    font_file files[MOST_FILES];
    int count;
} font_list;

static struct {
    FT_Library library;
    font_list fonts;
    char *paths; /* theirs, a line each */
} fallback;

static void close_fonts(font_list *fonts)
{
    for (int i = 0; i < fonts->count; i++) {
        if (fonts->files[i].face)
            FT_Done_Face(fonts->files[i].face);
        free(fonts->files[i].path);
    }
}

void cb_font_fallback_reset(void)
{
    close_fonts(&fallback.fonts);
    if (fallback.library)
        FT_Done_FreeType(fallback.library);
    free(fallback.paths);
    memset(&fallback, 0, sizeof fallback);
    cb_glyphs_forget();
}

/* NULL if there is no room for it. */
static font_file *add_font(font_list *fonts, const char *path, size_t length)
{
    char *copy = fonts->count < MOST_FILES ? strndup(path, length) : NULL;
    if (!copy)
        return NULL;
    fonts->files[fonts->count] = (font_file){.path = copy};
    return &fonts->files[fonts->count++];
}

static bool open_font(font_file *font, cb_problem *problem)
{
    const char *path = font->path;
    FT_Face face;
    if (!cb_can_read(path))
        return cb_refuse(problem, "%s: %s", path, strerror(errno));
    if (!cb_is_file(path))
        return cb_refuse(problem, "%s: not a file", path);
    if (!fallback.library && FT_Init_FreeType(&fallback.library) != 0)
        return cb_refuse(problem, "%s: FreeType could not start", path);
    if (FT_New_Face(fallback.library, path, 0, &face) != 0)
        return cb_refuse(problem, "%s: not a font file, or a damaged one", path);
    if (FT_Select_Charmap(face, FT_ENCODING_UNICODE) != 0) {
        FT_Done_Face(face);
        return cb_refuse(problem, "%s: the font has no Unicode character map", path);
    }
    font->face = face;
    return true;
}

bool cb_font_use_file(const char *paths, cb_problem *problem)
{
    font_list fonts = {0};
    do {
        const size_t length = strcspn(paths, "\n");
        font_file *font = add_font(&fonts, paths, length);
        if (!(font ? open_font(font, problem)
                   : cb_refuse(problem, "%.*s: there is room for at most %d fonts", (int)length,
                               paths, MOST_FILES))) {
            close_fonts(&fonts);
            return false;
        }
        paths += length;
    } while (*paths++);
    close_fonts(&fallback.fonts);
    fallback.fonts = fonts;
    cb_glyphs_forget();
    return true;
}

static bool is_listed(const char *path)
{
    for (int i = 0; i < fallback.fonts.count; i++)
        if (strcmp(fallback.fonts.files[i].path, path) == 0)
            return true;
    return false;
}

void cb_font_allow_system_fonts(void)
{
    for (const char *const *path = cb_system_fonts; *path; path++)
        if (cb_can_read(*path) && !is_listed(*path))
            add_font(&fallback.fonts, *path, strlen(*path));
    cb_glyphs_forget();
}

void cb_font_allow_chinese_font(void)
{
    const char *const *path = cb_system_fonts;
    while (*path && !cb_can_read(*path))
        path++;
    if (*path && !strstr(*path, "DejaVu") && !is_listed(*path))
        add_font(&fallback.fonts, *path, strlen(*path));
    cb_glyphs_forget();
}

const char *cb_font_fallback_path(void)
{
    const font_list *fonts = &fallback.fonts;
    size_t size = 0, length = 0;
    for (int i = 0; i < fonts->count; i++)
        size += strlen(fonts->files[i].path) + 1;
    free(fallback.paths);
    fallback.paths = size > 0 ? malloc(size) : NULL;
    for (int i = 0; fallback.paths && i < fonts->count; i++)
        length += (size_t)snprintf(fallback.paths + length, size - length, "%s%s", i ? "\n" : "",
                                   fonts->files[i].path);
    return fallback.paths;
}

static bool has_face(font_file *font)
{
    cb_problem problem;
    if (!font->face && !font->is_damaged && !open_font(font, &problem)) {
        cb_log("%s", problem.text);
        font->is_damaged = true;
    }
    return font->face != NULL;
}

/* An outline font is scaled to `size`. A bitmap font uses its size that is nearest the line's. */
static bool fit_face(FT_Face face, int size, int line_height)
{
    if (FT_IS_SCALABLE(face))
        return FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) == 0;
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
static void copy_rendered(cb_glyph *glyph, const cb_design *design, FT_GlyphSlot slot, int spacing,
                          int widest)
{
    const FT_Bitmap *bitmap = &slot->bitmap;
    const int columns = (int)bitmap->width, rows = (int)bitmap->rows;
    const int64_t width = cb_max(slot->advance.x / 64 - spacing, columns);
    const int64_t height = cb_max(design->height, rows);
    const int64_t left = cb_min(cb_max(slot->bitmap_left, 0), width - columns);
    const int64_t top = cb_min(cb_max(design->baseline - slot->bitmap_top, 0), height - rows);

    glyph->width = cb_clamp((width * design->height + height - 1) / height, 0, widest);
    for (int y = 0; y < rows; y++) {
        uint64_t *row = &glyph->rows[(top + y) * design->height / height];
        for (int x = 0; x < columns; x++)
            if (has_ink(bitmap, x, y))
                *row |= (uint64_t)1 << (left + x) * glyph->width / width;
    }
}

static bool glyph_from_file(font_file *font, cb_glyph *glyph, const cb_design *design,
                            uint32_t character)
{
    if (!has_face(font))
        return false;
    FT_Face face = font->face;
    const int square = cb_square_of(design, character);
    const int outline_size = square ? square : design->height - design->height / 7;
    const int size = FT_IS_SCALABLE(face) ? outline_size : design->height;
    if (font->size != size && !fit_face(face, size, design->height))
        return false;
    font->size = size;

    const FT_UInt index = FT_Get_Char_Index(face, character);
    if (index == 0 || FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) != 0)
        return false;
    const int mode = face->glyph->bitmap.pixel_mode;
    if (mode != FT_PIXEL_MODE_MONO && mode != FT_PIXEL_MODE_GRAY)
        return false;
    /* An ideograph keeps its whole square, since games count on all of them being as wide. */
    copy_rendered(glyph, design, face->glyph, cb_is_ideographic(character) ? 0 : design->stroke,
                  square ? square : CB_GLYPH_MAX_WIDTH);
    return true;
}

bool cb_glyph_from_fallback(cb_glyph *glyph, const cb_design *design, uint32_t character)
{
    for (int i = 0; i < fallback.fonts.count; i++)
        if (glyph_from_file(&fallback.fonts.files[i], glyph, design, character))
            return true;
    return false;
}

#else

bool cb_font_use_file(const char *paths, cb_problem *problem)
{
    return cb_refuse(problem, "%.*s: font files need FreeType, which this build lacks",
                     (int)strcspn(paths, "\n"), paths);
}

void cb_font_allow_system_fonts(void)
{
}

void cb_font_allow_chinese_font(void)
{
}

void cb_font_fallback_reset(void)
{
    cb_glyphs_forget();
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
