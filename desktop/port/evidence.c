#include "desktop/port/evidence.h"

#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "formats/paths.h"
#include "translator/read/class_file.h"

/* The commoner first, since a tie goes to the first. */
static const struct {
    int width, height;
} known_sizes[CB_KNOWN_SIZE_COUNT] = {
    {240, 320}, {176, 208}, {176, 220}, {128, 160}, {128, 128}, {320, 240}, {132, 176},
    {176, 204}, {208, 208}, {360, 640}, {640, 360}, {240, 400}, {400, 240}, {352, 416},
    {480, 800}, {800, 480}, {130, 130}, {128, 127}, {128, 116}, {120, 160}, {101, 80},
    {101, 64},  {96, 65},   {640, 530}, /* of television set-top boxes */
};

static cb_size_evidence *find_size(cb_evidence *evidence, int64_t width, int64_t height)
{
    for (int i = 0; i < CB_KNOWN_SIZE_COUNT; i++)
        if (evidence->sizes[i].width == width && evidence->sizes[i].height == height)
            return &evidence->sizes[i];
    return NULL;
}

static int32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return (int32_t)number;
}

/* Pictures */

static void note_picture(cb_evidence *evidence, int64_t width, int64_t height)
{
    cb_size_evidence *size = find_size(evidence, width, height);
    if (size)
        size->pictures++;
    if (width > 0 && width < 4096 && height > 0 && height < 4096 &&
        width * height > evidence->largest_picture)
        evidence->largest_picture = (int)(width * height);
}

static void read_jpeg(cb_evidence *evidence, const uint8_t *bytes, size_t size)
{
    enum { BASELINE = 0xc0, PROGRESSIVE = 0xc2 };
    for (size_t at = 2; at + 9 <= size && bytes[at] == 0xff;
         at += 2 + (size_t)big_endian(bytes + at + 2, 2))
        if (bytes[at + 1] >= BASELINE && bytes[at + 1] <= PROGRESSIVE)
            note_picture(evidence, big_endian(bytes + at + 7, 2), big_endian(bytes + at + 5, 2));
}

/* PNGs are often packed into larger files, so they are looked for everywhere. */
static void read_pictures(cb_evidence *evidence, const uint8_t *bytes, size_t size)
{
    if (size >= 10 && memcmp(bytes, "GIF8", 4) == 0)
        note_picture(evidence, bytes[6] | bytes[7] << 8, bytes[8] | bytes[9] << 8);
    if (size >= 3 && memcmp(bytes, "\xff\xd8\xff", 3) == 0)
        read_jpeg(evidence, bytes, size);
    for (size_t at = 0; at + 12 <= size; at++)
        if (bytes[at] == 'I' && memcmp(bytes + at, "IHDR", 4) == 0)
            note_picture(evidence, big_endian(bytes + at + 4, 4), big_endian(bytes + at + 8, 4));
}

/*
 * Code. The translator's decoder cannot serve here: it needs the whole game to be linked, and it
 * refuses what is malformed. This only steps over instructions, and looks at a few.
 */

enum {
    ICONST_M1 = 0x02,
    ICONST_0 = 0x03,
    ICONST_5 = 0x08,
    BIPUSH = 0x10,
    SIPUSH = 0x11,
    IINC = 0x84,
    IF_ICMPEQ = 0x9f,
    IF_ICMPNE = 0xa0,
    TABLESWITCH = 0xaa,
    LOOKUPSWITCH = 0xab,
    INVOKEVIRTUAL = 0xb6,
    INVOKESTATIC = 0xb8,
    WIDE = 0xc4
};
enum { NO_NUMBER = INT32_MAX, LOWEST_KEY_CODE = -63 };

/* A walk through one method. */
typedef struct {
    const uint8_t *code;
    size_t size, at;
    int32_t pushed[4];  /* by the last four instructions, the latest last; or NO_NUMBER */
    uint64_t key_codes; /* that it compares with: bit N for the code -N */
} walk;

static size_t operand_size(uint8_t opcode)
{
    static const struct {
        uint8_t first, last, size;
    } ranges[] = {
        {0x10, 0x10, 1}, /* bipush */
        {0x11, 0x11, 2}, /* sipush */
        {0x12, 0x12, 1}, /* ldc */
        {0x13, 0x14, 2}, /* ldc_w, ldc2_w */
        {0x15, 0x19, 1}, /* loads */
        {0x36, 0x3a, 1}, /* stores */
        {0x84, 0x84, 2}, /* iinc */
        {0x99, 0xa8, 2}, /* jumps */
        {0xa9, 0xa9, 1}, /* ret */
        {0xb2, 0xb8, 2}, /* fields and most calls */
        {0xb9, 0xba, 4}, /* invokeinterface, invokedynamic */
        {0xbb, 0xbb, 2}, /* new */
        {0xbc, 0xbc, 1}, /* newarray */
        {0xbd, 0xbd, 2}, /* anewarray */
        {0xc0, 0xc1, 2}, /* checkcast, instanceof */
        {0xc4, 0xc5, 3}, /* wide, multianewarray */
        {0xc6, 0xc7, 2}, /* ifnull, ifnonnull */
        {0xc8, 0xc9, 4}, /* goto_w, jsr_w */
    };
    for (int i = 0; i < CB_COUNT(ranges) && ranges[i].first <= opcode; i++)
        if (opcode <= ranges[i].last)
            return ranges[i].size;
    return 0;
}

static int32_t take_word(walk *w)
{
    w->at += 4;
    return w->at <= w->size ? big_endian(w->code + w->at - 4, 4) : 0;
}

static void note_comparison(walk *w, int64_t value)
{
    if (value < 0 && value >= LOWEST_KEY_CODE)
        w->key_codes |= UINT64_C(1) << -value;
}

static void read_switch(walk *w, bool is_table)
{
    w->at = (w->at + 3) / 4 * 4;
    const int32_t default_target = take_word(w);
    const int64_t low = is_table ? take_word(w) : 1, high = take_word(w);
    for (int64_t i = low; i <= high && w->at < w->size; i++) {
        const int64_t value = is_table ? i : take_word(w);
        if (take_word(w) != default_target)
            note_comparison(w, value);
    }
}

static void read_instruction(cb_evidence *evidence, walk *w)
{
    const uint8_t opcode = w->code[w->at++], *operand = w->code + w->at;
    w->at += operand_size(opcode);
    if (w->at > w->size)
        return;
    int32_t number = NO_NUMBER;
    if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
        number = opcode - ICONST_0;
    } else if (opcode == BIPUSH || opcode == SIPUSH) {
        number = opcode == BIPUSH ? (int8_t)*operand : (int16_t)big_endian(operand, 2);
    } else if (opcode == IF_ICMPEQ || opcode == IF_ICMPNE) {
        note_comparison(w, w->pushed[3]);
    } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
        read_switch(w, opcode == TABLESWITCH);
    } else if (opcode == WIDE && *operand == IINC) {
        w->at += 2;
    } else if (opcode >= INVOKEVIRTUAL && opcode <= INVOKESTATIC && !w->pushed[0] &&
               !w->pushed[1]) {
        cb_size_evidence *size = find_size(evidence, w->pushed[2], w->pushed[3]);
        if (size)
            size->rectangles++;
    }
    if (number >= 0 && number <= CB_LARGEST_NOTED_CONSTANT)
        evidence->constants[number]++;
    memmove(w->pushed, w->pushed + 1, 3 * sizeof *w->pushed);
    w->pushed[3] = number;
}

static bool compares_with(const walk *w, int code, int other_code)
{
    return (w->key_codes >> -code & 1) && (w->key_codes >> -other_code & 1);
}

static void read_method(cb_evidence *evidence, const cb_member *method)
{
    walk w = {method->code, method->code_size,
              .pushed = {NO_NUMBER, NO_NUMBER, NO_NUMBER, NO_NUMBER}};
    while (w.code && w.at < w.size)
        read_instruction(evidence, &w);

    /* An empty method is one byte: its `return`. */
    const bool is_handler = method->code_size > 1;
    const bool is_for_keys = strcmp(method->name, "keyPressed") == 0;
    evidence->takes_keys |= is_handler && (is_for_keys || strcmp(method->name, "keyReleased") == 0);
    evidence->takes_pointer |= is_handler && (strcmp(method->name, "pointerPressed") == 0 ||
                                              strcmp(method->name, "pointerReleased") == 0);
    /* Each pair is the codes of two keys, such as the soft keys, on that maker's handsets. */
    evidence->tests_keys_of[CB_NOKIA] |=
        compares_with(&w, -6, -7) || (is_for_keys && compares_with(&w, -7, -10));
    evidence->tests_keys_of[CB_SIEMENS] |=
        (compares_with(&w, -59, -60) && compares_with(&w, -61, -62)) ||
        (is_for_keys && compares_with(&w, -4, -12) && !compares_with(&w, -3, -4));
    evidence->tests_keys_of[CB_MOTOROLA] |=
        compares_with(&w, -21, -22) && (is_for_keys || compares_with(&w, -2, -5));
    evidence->tests_t720_keys |=
        is_for_keys && compares_with(&w, -20, -21) && !compares_with(&w, -21, -22);
}

/* Names */

static void read_class_name(cb_evidence *evidence, const char *name)
{
    static const struct {
        const char *prefix;
        cb_maker maker;
    } packages[] = {
        {"com/nokia/mid/ui/", CB_NOKIA}, {"com/nokia/mid/sound/", CB_NOKIA},
        {"com/siemens/", CB_SIEMENS},    {"com/samsung/", CB_SAMSUNG},
        {"com/motorola/", CB_MOTOROLA},  {"mmpp/", CB_LG},
    };
    for (int i = 0; i < CB_COUNT(packages); i++)
        evidence->uses_classes_of[packages[i].maker] |= cb_starts_with(name, packages[i].prefix);
    evidence->goes_full_screen |= strcmp(name, "com/nokia/mid/ui/FullCanvas") == 0;
}

static void read_call(cb_evidence *evidence, const cb_constant *call)
{
    const char *descriptor = call->descriptor;
    evidence->goes_full_screen |= strcmp(call->text, "setFullScreenMode") == 0;
    evidence->takes_keys |= strcmp(call->text, "getKeyStates") == 0;
    if (strcmp(call->owner, "java/lang/String") == 0)
        evidence->uses_default_encoding |=
            strcmp(descriptor, "([B)V") == 0 || strcmp(descriptor, "([BII)V") == 0;
    if (strcmp(call->owner, "java/io/InputStreamReader") == 0)
        evidence->uses_default_encoding |= strcmp(descriptor, "(Ljava/io/InputStream;)V") == 0;
}

/* Russian that was compiled as Latin-1, such as the alphabet of a game's own font. */
static bool has_run_of_accents(const char *text)
{
    int run = 0;
    while (*text && run < 6) {
        const uint32_t character = cb_utf8_next(&text);
        run = character >= 0xc0 && character <= 0xff ? run + 1 : 0;
    }
    return run == 6;
}

static void read_class(cb_evidence *evidence, const cb_file *file)
{
    cb_class_file parsed;
    cb_problem problem;
    if (!cb_class_file_read(&parsed, file->name, file->bytes, file->size, &problem))
        return;
    for (int i = 1; i < parsed.pool_count; i++) {
        const cb_constant *constant = cb_class_file_constant(&parsed, i);
        if (constant->tag == CB_TAG_CLASS) {
            read_class_name(evidence, constant->text);
        } else if (constant->tag == CB_TAG_METHOD) {
            read_call(evidence, constant);
        } else if (constant->tag == CB_TAG_STRING) {
            evidence->names_utf_8 |=
                strcasecmp(constant->text, "UTF-8") == 0 || strcasecmp(constant->text, "UTF8") == 0;
            evidence->converts_cyrillic |= has_run_of_accents(constant->text);
        }
    }
    for (int i = 0; i < parsed.method_count; i++)
        read_method(evidence, &parsed.methods[i]);
}

const cb_evidence *cb_evidence_gather(const cb_file *files, int count)
{
    enum { FROM_1251_TO_UNICODE = 848 }; /* what is added to the code of a Cyrillic letter */
    cb_evidence *evidence = CB_ARENA_NEW(cb_evidence, 1);
    for (int i = 0; i < CB_KNOWN_SIZE_COUNT; i++)
        evidence->sizes[i] = (cb_size_evidence){known_sizes[i].width, known_sizes[i].height, 0, 0};
    for (const cb_file *file = files; count-- > 0; file++) {
        evidence->total_size += file->size;
        if (cb_has_suffix(file->name, ".class") && cb_looks_like_class(file->bytes, file->size)) {
            read_class(evidence, file);
        } else if (strncasecmp(file->name, "META-INF/", strlen("META-INF/")) != 0) {
            read_pictures(evidence, file->bytes, file->size);
            cb_encoding_vote(&evidence->text, file->bytes, file->size);
        }
    }
    evidence->converts_cyrillic |= evidence->constants[FROM_1251_TO_UNICODE] > 0;
    return evidence;
}
