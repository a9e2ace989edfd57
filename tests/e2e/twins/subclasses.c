/* Classes that extend the library's. */
#include "twin.h"

#define EXTEND(type, base_)                                                                        \
    static midp_class type##_class = {                                                             \
        .name = "Subclasses$" #type, .base = &base_##_class, .size = sizeof(type)}

typedef struct {
    midp_random *super;
    int throw_count;
} Dice;
EXTEND(Dice, midp_random);

static int Dice_next(void *self, int bits)
{
    Dice *dice = self;
    dice->throw_count++;
    return midp_random_next(dice->super, bits) / 2;
}

static void throw_dice(void)
{
    Dice *dice = MIDP_NEW(Dice);
    midp_extend(dice, midp_random_new_with_seed(42));
    midp_random_set_callbacks(dice->super, &(midp_random_callbacks){.next = Dice_next}, dice);
    SAY("%d", midp_random_next_int_with_bound(dice->super, 10));
    SAY("%lld", (long long)midp_random_next_long(dice->super));
    SAY("%d %s", dice->throw_count, BOOL(MIDP_INSTANCE_OF(dice, midp_random)));
}

typedef struct {
    midp_input_stream *super;
    int next, end;
    bool breaks;
} Counter;
EXTEND(Counter, midp_input_stream);

static int Counter_read(void *self)
{
    Counter *counter = self;
    if (counter->next == counter->end && counter->breaks)
        MIDP_THROW_NEW(midp_io_exception, "broken");
    return counter->next == counter->end ? -1 : counter->next++;
}

static void Counter_close(void *self)
{
    (void)self;
    SAY("closed");
}

static midp_input_stream *Counter_new(int end, bool breaks)
{
    static const midp_input_stream_callbacks callbacks = {.read = Counter_read,
                                                          .close = Counter_close};
    Counter *self = MIDP_NEW(Counter);
    midp_extend(self, midp_input_stream_new(&callbacks, self));
    self->end = end;
    self->breaks = breaks;
    return self->super;
}

static int Cipher_read(void *stream)
{
    const int c = midp_input_stream_read(midp_input_stream_super(stream));
    return c < 0 ? c : c ^ 1;
}

static void read_streams(void)
{
    midp_data_input_stream *in = midp_data_input_stream_new(Counter_new(20, false));
    SAY("%d", midp_string_length(midp_data_input_stream_read_utf(in)));
    SAY("%d", midp_data_input_stream_read_int(in));
    SAY("%d", midp_data_input_stream_skip_bytes(in, 3));
    int8_t *bytes = MIDP_NEW_ARRAY(int8_t, 8);
    midp_data_input_stream_read_fully(in, MIDP_WITH_LENGTH(bytes));
    SAY("%d %d %s", bytes[7], midp_input_stream_available(in),
        BOOL(midp_input_stream_mark_supported(in)));
    SHOW_FAULT(midp_data_input_stream_read_long(in));
    SHOW_FAULT(midp_input_stream_reset(in));
    midp_input_stream_close(in);
    midp_input_stream *broken = Counter_new(3, true);
    SAY("%d", midp_input_stream_read_bytes(broken, MIDP_WITH_LENGTH(bytes)));
    SHOW_FAULT(midp_data_input_stream_read_byte(midp_data_input_stream_new(broken)));
    SHOW_FAULT(midp_input_stream_reader_read(midp_input_stream_reader_new(broken)));

    midp_byte_array_input_stream *cipher =
        midp_byte_array_input_stream_new(MIDP_WITH_LENGTH(MIDP_ARRAY_OF(int8_t, 2, 4, 6, 8)));
    midp_input_stream_set_callbacks(cipher, &(midp_input_stream_callbacks){.read = Cipher_read},
                                    cipher);
    SAY("%d", midp_data_input_stream_read_unsigned_byte(midp_data_input_stream_new(cipher)));
    const int taken = midp_input_stream_read_range(cipher, MIDP_WITH_LENGTH(bytes), 1, 2);
    SAY("%d %d %d", taken, bytes[1], midp_input_stream_available(cipher));
}

static void Log_write(void *text, int value)
{
    if (value == '!')
        MIDP_THROW_NEW(midp_io_exception, "full");
    midp_string_buffer_append(midp_string_buffer_append_int(text, value & 255), " ");
}

static void Log_flush(void *text)
{
    midp_string_buffer_append(text, "flush ");
}

static void Doubler_write(void *stream, int value)
{
    midp_output_stream_write(midp_output_stream_super(stream), value);
    midp_output_stream_write(midp_output_stream_super(stream), value);
}

static void write_streams(void)
{
    static const midp_output_stream_callbacks logging = {.write = Log_write, .flush = Log_flush};
    static const midp_output_stream_callbacks doubling = {.write = Doubler_write};
    midp_string_buffer *text = midp_string_buffer_new();
    midp_output_stream *log = midp_output_stream_new(&logging, text);
    midp_data_output_stream *out = midp_data_output_stream_new(log);
    midp_data_output_stream_write_short(out, 258);
    midp_data_output_stream_write_utf(out, "ab");
    midp_output_stream_flush(out);
    SHOW_FAULT(midp_data_output_stream_write_byte(out, '!'));
    midp_print_stream *printer = midp_print_stream_new(log);
    midp_print_stream_print(printer, "!");
    const bool has_error = midp_print_stream_check_error(printer);
    SAY("%s %s", BOOL(has_error), TEXT(text));

    midp_byte_array_output_stream *doubler = midp_byte_array_output_stream_new();
    midp_output_stream_set_callbacks(doubler, &doubling, doubler);
    midp_data_output_stream_write_byte(midp_data_output_stream_new(doubler), 'a');
    midp_output_stream_write_bytes(doubler, MIDP_WITH_LENGTH(MIDP_ARRAY_OF(int8_t, 'b', 'c')));
    SAY("%s", TEXT(doubler));
}

static void misuse_the_library(void)
{
    midp_data_input_stream *from_null = midp_data_input_stream_new(NULL);
    midp_data_output_stream *to_null = midp_data_output_stream_new(NULL);
    SHOW_CLASS(midp_data_input_stream_read_int(from_null));
    SHOW_CLASS(midp_data_input_stream_read_fully(from_null, MIDP_NEW_ARRAY(int8_t, 2), 2));
    SHOW_CLASS(midp_data_input_stream_close(from_null));
    SHOW_CLASS(midp_data_output_stream_write_int(to_null, 1));
    SHOW_FAULT(midp_string_char_at("abc", 5));
    SHOW_FAULT(midp_vector_element_at(midp_vector_new(), 2));
    SHOW_FAULT(midp_float_parse_float("x"));
}

typedef struct {
    midp_hashtable *super;
    int best;
} Scores;
EXTEND(Scores, midp_hashtable);

static void keep_scores(void)
{
    Scores *scores = MIDP_NEW(Scores);
    midp_extend(scores, midp_hashtable_new());
    scores->best = 9;
    midp_hashtable_put(scores->super, "me", "you");
    midp_vector *all = midp_vector_new();
    midp_vector_add_element(all, scores->super);
    void *first = midp_vector_element_at(all, 0);
    SAY("%d %s %s %s %s", MIDP_CAST(Scores, first)->best,
        TEXT(midp_hashtable_get(MIDP_CAST(midp_hashtable, scores), "me")),
        BOOL(midp_vector_contains(all, scores)), TEXT(all),
        midp_class_get_name(midp_object_get_class(first)));
}

typedef struct {
    midp_thread *super;
    int id;
} Worker;
EXTEND(Worker, midp_thread);

static void Worker_run(void *self)
{
    (void)self;
    SAY("worker %d", MIDP_CAST(Worker, midp_thread_current_thread())->id);
}

static void run(void)
{
    throw_dice();
    read_streams();
    write_streams();
    misuse_the_library();
    keep_scores();

    Worker *worker = MIDP_NEW(Worker);
    midp_extend(worker, midp_thread_new(Worker_run, worker));
    worker->id = 7;
    midp_thread_start(worker->super);
    midp_thread_join(worker->super);
    SAY("%s", BOOL(MIDP_INSTANCE_OF(worker, midp_runnable)));
}

TWIN();
