/*
 * Does what the properties ask, with the files in its resources. Sound: plays that one, and prints
 * its length. Nokia: the same as Nokia's Sound. Text: prints that file, read in the default
 * encoding and then written in it. Width: prints the widths of that text. With -DJAVA_RULES=true,
 * it has Java's rules.
 */
#include <midp/midp.h>

#include <stdio.h>

#ifndef JAVA_RULES
#define JAVA_RULES false
#endif

static int8_t bytes[1 << 16];

static int read_file(const char *name)
{
    midp_input_stream *in = midp_get_resource_as_stream(name);
    int size = 0;
    for (int byte; in && (byte = midp_input_stream_read(in)) >= 0;)
        bytes[size++] = (int8_t)byte;
    return size;
}

static void play(const char *name)
{
    midp_player *player =
        midp_manager_create_player(midp_byte_array_input_stream_new(bytes, read_file(name)), NULL);
    if (!player) {
        puts(midp_last_error_message());
        return;
    }
    midp_player_start(player);
    printf("%d\n", (int)(midp_player_get_duration(player) / 1000));
}

static void play_as_nokia(const char *name)
{
    midp_sound *sound = midp_sound_new(bytes, read_file(name), MIDP_SOUND_FORMAT_TONE);
    midp_sound_resume(sound);
    printf("%d ", midp_sound_get_state(sound) == MIDP_SOUND_PLAYING);
    midp_sound_play(sound, 1);
    midp_sound_stop(sound);
    midp_sound_resume(sound);
    printf("%d\n", midp_sound_get_state(sound) == MIDP_SOUND_PLAYING);
}

static void print_text(const char *name)
{
    const int size = read_file(name);
    const char *text = midp_string_new_from_bytes(bytes, size);
    const int8_t *again = midp_string_get_bytes(text);
    printf("%s\n", text);
    for (int i = 0; i < midp_array_length(again); i++)
        printf("%02x", again[i] & 0xff);
    putchar('\n');
    midp_reader *reader =
        midp_input_stream_reader_new(midp_byte_array_input_stream_new(bytes, size));
    for (int c; (c = midp_reader_read(reader)) >= 0;)
        printf("%04x", c);
    putchar('\n');
}

static void print_widths(const char *text)
{
    static const int sizes[] = {MIDP_FONT_SIZE_SMALL, MIDP_FONT_SIZE_MEDIUM, MIDP_FONT_SIZE_LARGE};
    for (int style = MIDP_FONT_STYLE_PLAIN; style <= MIDP_FONT_STYLE_BOLD; style++)
        for (int i = 0; i < 3; i++)
            printf("%d ", midp_font_string_width(midp_font_get_font(0, style, sizes[i]), text));
}

static midp_status construct(void *self)
{
    static const struct {
        const char *key;
        void (*act)(const char *value);
    } acts[] = {
        {"Sound", play}, {"Nokia", play_as_nokia}, {"Text", print_text}, {"Width", print_widths}};
    (void)self;
    for (int i = 0; i < 4; i++)
        if (midp_get_app_property(acts[i].key))
            acts[i].act(midp_get_app_property(acts[i].key));
    return MIDP_OK;
}

MIDP_MIDLET(int, .construct = construct, .java_rules = JAVA_RULES);
