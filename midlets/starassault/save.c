#include "save.h"

#include <midp/midp.h>

#include <string.h>

static const char STORE_NAME[] = "save";
enum { RECORD_ID = 1, FORMAT = 1 };

static const save DEFAULTS = {
    .steering = STEERING_POINT, .vibration = true, .music_volume = 4, .effects_volume = 4};

/* A record is not to be trusted: each of these is false for a value that cannot be right. */
static bool read_number(midp_data_input_stream *in, int *number, int max)
{
    *number = midp_data_input_stream_read_int(in);
    return *number >= 0 && *number <= max;
}

static bool read_name(midp_data_input_stream *in, char name[NAME_SIZE])
{
    const char *text = midp_data_input_stream_read_utf(in);
    if (!text || strlen(text) >= NAME_SIZE || midp_string_length(text) > NAME_LENGTH)
        return false;
    memcpy(name, text, strlen(text) + 1);
    return true;
}

static bool read_fields(midp_data_input_stream *in, save *s)
{
    int style;
    midp_clear_error(); /* Java's `try`: reading past the end is caught once, below. */
    if (midp_data_input_stream_read_byte(in) != FORMAT ||
        !read_number(in, &style, STEERING_COUNT - 1))
        return false;
    s->steering = (steering)style;
    s->auto_fire = midp_data_input_stream_read_boolean(in);
    s->vibration = midp_data_input_stream_read_boolean(in);
    if (!read_number(in, &s->music_volume, MAX_VOLUME) ||
        !read_number(in, &s->effects_volume, MAX_VOLUME) || !read_name(in, s->pilot))
        return false;
    for (high_score *h = s->best; h < s->best + HIGH_SCORE_COUNT; h++) {
        if (!read_name(in, h->name) || !read_number(in, &h->score, INT32_MAX) ||
            !read_number(in, &h->level, INT32_MAX))
            return false;
    }
    return midp_last_error() == MIDP_OK;
}

static void write_fields(midp_data_output_stream *out, const save *s)
{
    midp_data_output_stream_write_byte(out, FORMAT);
    midp_data_output_stream_write_int(out, (int)s->steering);
    midp_data_output_stream_write_boolean(out, s->auto_fire);
    midp_data_output_stream_write_boolean(out, s->vibration);
    midp_data_output_stream_write_int(out, s->music_volume);
    midp_data_output_stream_write_int(out, s->effects_volume);
    midp_data_output_stream_write_utf(out, s->pilot);
    for (const high_score *h = s->best; h < s->best + HIGH_SCORE_COUNT; h++) {
        midp_data_output_stream_write_utf(out, h->name);
        midp_data_output_stream_write_int(out, h->score);
        midp_data_output_stream_write_int(out, h->level);
    }
}

void save_load(save *s)
{
    *s = DEFAULTS;
    midp_record_store *store = midp_record_store_open_record_store(STORE_NAME, false);
    if (!store)
        return;
    int8_t *record = midp_record_store_get_record(store, RECORD_ID);
    midp_record_store_close_record_store(store);
    midp_release(store);
    if (!record)
        return;
    midp_byte_array_input_stream *bytes =
        midp_byte_array_input_stream_new(MIDP_WITH_LENGTH(record));
    midp_data_input_stream *in = midp_data_input_stream_new(bytes);
    if (!read_fields(in, s))
        *s = DEFAULTS;
    midp_release(in);
    midp_release(bytes);
    midp_array_release(record);
}

static bool write_record(const int8_t *record, int size)
{
    midp_record_store *store = midp_record_store_open_record_store(STORE_NAME, true);
    if (!store)
        return false;
    bool is_written =
        midp_record_store_get_num_records(store) == 0
            ? midp_record_store_add_record(store, record, size, 0, size) == RECORD_ID
            : midp_record_store_set_record(store, RECORD_ID, record, size, 0, size) == MIDP_OK;
    midp_record_store_close_record_store(store);
    midp_release(store);
    return is_written;
}

bool save_store(const save *s)
{
    midp_byte_array_output_stream *bytes = midp_byte_array_output_stream_new();
    midp_data_output_stream *out = midp_data_output_stream_new(bytes);
    write_fields(out, s);
    int8_t *record = midp_byte_array_output_stream_to_byte_array(bytes);
    bool is_written = record && write_record(MIDP_WITH_LENGTH(record));
    midp_array_release(record);
    midp_release(out);
    midp_release(bytes);
    return is_written;
}

high_score *save_add_score(save *s, int score, int level)
{
    for (int place = 0; place < HIGH_SCORE_COUNT; place++) {
        high_score *h = &s->best[place];
        if (score > h->score) {
            memmove(h + 1, h, (HIGH_SCORE_COUNT - 1 - place) * sizeof *h);
            *h = (high_score){.score = score, .level = level};
            memcpy(h->name, s->pilot, NAME_SIZE);
            return h;
        }
    }
    return NULL;
}
