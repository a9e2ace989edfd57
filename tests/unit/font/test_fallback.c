#include <string.h>

#include "api/lcdui/font/font_fallback.h"
#include "api/lcdui/font/glyph.h"
#include "config.h"
#include "core/properties.h"
#include "core/reset.h"
#include "formats/descriptor.h"
#include "page.h"

/* A font in the BDF text format: 一 is a bar of 10x1, and 丨 a stem of 1x20. */
static const char tiny_font[] =
    "STARTFONT 2.1\nFONT tiny\nSIZE 12 75 75\nFONTBOUNDINGBOX 10 20 0 -4\n"
    "STARTPROPERTIES 5\nPIXEL_SIZE 12\nFONT_ASCENT 10\nFONT_DESCENT 2\n"
    "CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS 2\n"
    "STARTCHAR bar\nENCODING 19968\nSWIDTH 1000 0\nDWIDTH 11 0\nBBX 10 1 0 4\n"
    "BITMAP\nFFC0\nENDCHAR\n"
    "STARTCHAR stem\nENCODING 20008\nSWIDTH 1000 0\nDWIDTH 11 0\nBBX 1 20 5 -4\n"
    "BITMAP\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n80\n"
    "ENDCHAR\nENDFONT\n";

static void use_tiny_font(void)
{
    if (!HAVE_FREETYPE)
        skip();
    cb_problem problem;
    const char *path = test_write_file("tiny.bdf", tiny_font, strlen(tiny_font));
    assert_true(cb_font_use_file(path, &problem));
    assert_string_equal(cb_font_fallback_path(), path);
}

static void a_font_file_supplies_what_is_not_built_in(void **state)
{
    (void)state;
    const midp_font *font = font_of_height(12, 0, 0);
    const midp_graphics *box = page_with(font, "一"), *latin = page_with(font, "Abc");
    use_tiny_font();

    const int baseline = PAGE_MARGIN + midp_font_get_baseline_position(font);
    const cb_rect bar = {PAGE_MARGIN, baseline - 5, PAGE_MARGIN + 10, baseline - 4};
    const cb_rect ink = ink_box(page_with(font, "一"));
    assert_memory_equal(&ink, &bar, sizeof bar);
    assert_true(pages_match(page_with(font, "中"), box));
    assert_true(pages_match(page_with(font, "Abc"), latin));
}

static void a_tall_glyph_shrinks_to_the_line(void **state)
{
    (void)state;
    use_tiny_font();
    const cb_rect ink = ink_box(page_with(font_of_height(9, 0, 0), "丨"));
    assert_int_equal(ink.top, PAGE_MARGIN);
    assert_int_equal(ink.bottom, PAGE_MARGIN + 9);
}

static void ideographs_are_equally_wide_and_fill_two_cells(void **state)
{
    (void)state;
    use_tiny_font();
    const midp_font *font = font_of_height(22, 0, 0);
    assert_int_equal(midp_font_string_width(font, "一"), midp_font_string_width(font, "丨"));
    font = font_of_height(12, MIDP_FONT_FACE_MONOSPACE, 0);
    assert_int_equal(midp_font_string_width(font, "一"), midp_font_string_width(font, "ab"));
}

static void a_reset_forgets_the_widths_that_a_property_chose(void **state)
{
    (void)state;
    cb_properties properties = {0};
    cb_properties_set(&properties, CB_SQUARE_IDEOGRAPHS_PROPERTY, "no");
    cb_properties_use(&properties);
    cb_glyphs_forget();
    assert_int_not_equal(midp_font_string_width(font_of_height(12, 0, 0), "一"), 12);
    cb_properties_use(NULL);
    cb_properties_free(&properties);
    cb_font_fallback_reset();
    assert_int_equal(midp_font_string_width(font_of_height(12, 0, 0), "一"), 12);
}

static void assert_file_refused(const char *path, const char *cause)
{
    cb_problem problem;
    assert_false(cb_font_use_file(path, &problem));
    assert_non_null(strstr(problem.text, path));
    assert_non_null(strstr(problem.text, HAVE_FREETYPE ? cause : "FreeType"));
}

static void a_bad_file_is_refused_with_its_name_and_the_cause(void **state)
{
    (void)state;
    assert_file_refused("no-such-font.ttf", "No such file");
    assert_file_refused(test_folder(), "not a file");
    assert_file_refused(test_write_file("empty.ttf", "", 0), "not a font");
    assert_file_refused(test_write_file("cut.bdf", tiny_font, 90), "damaged");
    assert_null(cb_font_fallback_path());
}

static void the_file_stays_in_use_until_a_reset(void **state)
{
    (void)state;
    const int box_width = midp_font_string_width(midp_font_get_default_font(), "一");
    use_tiny_font();
    assert_file_refused("no-such-font.ttf", "No such file");
    cb_font_allow_system_fonts();
    assert_non_null(strstr(cb_font_fallback_path(), "tiny.bdf"));
    assert_int_equal(midp_font_string_width(midp_font_get_default_font(), "一"), 12);

    cb_reset_runtime();
    assert_null(cb_font_fallback_path());
    assert_int_equal(midp_font_string_width(midp_font_get_default_font(), "一"), box_width);
}

static void a_system_font_is_used_only_when_allowed(void **state)
{
    (void)state;
    const midp_graphics *box = page_with(NULL, "\U0010FFFD");
    assert_true(pages_match(page_with(NULL, "Ω"), box));
    cb_font_allow_system_fonts();
    if (!cb_font_fallback_path())
        skip();
    assert_false(pages_match(page_with(NULL, "Ω中"), page_with(NULL, "\U0010FFFD\U0010FFFD")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_font_file_supplies_what_is_not_built_in),
        RUNTIME_TEST(a_tall_glyph_shrinks_to_the_line),
        RUNTIME_TEST(ideographs_are_equally_wide_and_fill_two_cells),
        RUNTIME_TEST(a_reset_forgets_the_widths_that_a_property_chose),
        RUNTIME_TEST(a_bad_file_is_refused_with_its_name_and_the_cause),
        RUNTIME_TEST(the_file_stays_in_use_until_a_reset),
        RUNTIME_TEST(a_system_font_is_used_only_when_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
