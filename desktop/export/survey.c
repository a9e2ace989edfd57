/*
 * What a game may need, judged from its files. It errs towards more: a file of an unknown kind may
 * be a pack that the game unscrambles, and so may hold any picture, and letters of any alphabet.
 */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "api/lcdui/font/glyph.h"
#include "base/utf8.h"
#include "desktop/export/job.h"

/* So many ideographs in a row are text. Random bytes seldom read as that, in UTF-8. */
enum { CONVINCING_RUN = 3 };

static bool starts_with(const uint8_t *bytes, size_t size, const char *start)
{
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static int compare_characters(const void *wanted, const void *listed)
{
    return (int)*(const uint32_t *)wanted - *(const uint16_t *)listed;
}

int cb_export_text_kind(uint32_t character)
{
    if (character < 0xa0 || character == CB_REPLACEMENT_CHARACTER || cb_is_surrogate(character) ||
        bsearch(&character, cb_design_characters, (size_t)cb_design_character_count,
                sizeof *cb_design_characters, compare_characters))
        return 0;
    if (!cb_is_ideographic(character))
        return CB_TEXT_LETTERS;
    return character >= 0xac00 && character <= 0xd7a3 ? CB_TEXT_HANGUL : CB_TEXT_HAN;
}

/* `bytes` has a zero after it. */
static void survey_text(cb_export_job *job, const char *bytes, size_t size, int convincing_run)
{
    int run = 0, previous = 0;
    for (const char *next = bytes; next < bytes + size;) {
        const int kind = *next & 0x80 ? cb_export_text_kind(cb_utf8_next(&next)) : (next++, 0);
        run = kind == previous ? run + 1 : 1;
        previous = kind;
        job->text_kinds |= run >= convincing_run ? kind : 0;
    }
}

void cb_export_survey_object(cb_export_job *job, const uint8_t *bytes, size_t size)
{
    static const char *const signatures[] = {"GIF87a", "GIF89a", "JFIF", "Exif",
                                             "\xff\xd8\xff\xdb"};
    for (int i = 0; i < CB_COUNT(signatures); i++)
        job->needs_pictures |= memmem(bytes, size, signatures[i], strlen(signatures[i])) != NULL;
}

void cb_export_survey_resource(cb_export_job *job, const uint8_t *bytes, size_t size)
{
    static const char *const known[] = {"\x89PNG", "MThd", "RIFF", "#!AMR"};
    cb_export_survey_object(job, bytes, size);
    for (int i = 0; i < CB_COUNT(known); i++)
        if (starts_with(bytes, size, known[i]))
            return;
    bool is_plain = true;
    for (size_t i = 0; i < size; i++)
        is_plain &= bytes[i] < 0x7f && (bytes[i] >= ' ' || isspace(bytes[i]));
    if (is_plain && !memmem(bytes, size, "\\u", 2))
        return;
    job->needs_pictures = true;
    job->text_kinds |= CB_TEXT_LETTERS;
    const bool is_utf_16 =
        starts_with(bytes, size, "\xff\xfe") || starts_with(bytes, size, "\xfe\xff");
    for (size_t i = 2; is_utf_16 && i + 1 < size; i += 2) {
        const int low = bytes[0] == 0xff ? 0 : 1;
        job->text_kinds |= cb_export_text_kind((uint32_t)bytes[i + 1 - low] << 8 | bytes[i + low]);
    }
    char *text = memchr(bytes, 0, size) ? NULL : strdup((const char *)bytes);
    if (text)
        cb_export_survey_source(job, text);
    else
        survey_text(job, (const char *)bytes, size, CONVINCING_RUN);
    free(text);
}

/* Reads up to `most` digits. */
static uint32_t take_digits(const char **next, int base, int most)
{
    char digits[9] = "";
    strncat(digits, *next, (size_t)most);
    char *end;
    const uint32_t value = (uint32_t)strtoul(digits, &end, base);
    *next += end - digits;
    return value;
}

void cb_export_survey_source(cb_export_job *job, char *text)
{
    /* A game that names one of these encodings reads text that no survey could tell from noise. */
    static const char *const encodings[] = {"gbk",  "gb2312", "gb18030",
                                            "big5", "sjis",   "shift_jis"};
    for (int i = 0; i < CB_COUNT(encodings); i++)
        job->text_kinds |= strcasestr(text, encodings[i]) ? CB_TEXT_HAN : 0;
    job->text_kinds |= strcasestr(text, "euc-kr") ? CB_TEXT_HANGUL : 0;

    char *end = text;
    for (const char *next = text; *next;) {
        const int escape = *next == '\\' ? next[1] : 0;
        if (escape == 'u' || escape == 'U') {
            next += 2;
            job->text_kinds |= cb_export_text_kind(take_digits(&next, 16, escape == 'u' ? 4 : 8));
        } else if (escape == 'x' || (escape >= '0' && escape <= '3')) {
            next += escape == 'x' ? 2 : 1;
            *end++ = (char)take_digits(&next, escape == 'x' ? 16 : 8, escape == 'x' ? 2 : 3);
        } else if (*next++ != '"') { /* so that literals side by side are joined */
            *end++ = next[-1];
        }
    }
    *end = '\0';
    survey_text(job, text, (size_t)(end - text), 1);
}
