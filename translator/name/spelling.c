/*
 * javac writes the value of each constant in place of its name. Where a number goes to the library,
 * or is compared with what came from it, the name can be put back. No spelling changes a value.
 */
#include <inttypes.h>
#include <midp/midp.h>
#include <string.h>

#include "translator/name/clues.h"
#include "translator/name/names.h"

enum { ROUNDS = 4 };

typedef struct {
    int value;
    const char *name;
} constant;

typedef enum { ONE_OF, BITS, COLOR, CHARACTER } family_kind;

/*
 * Constants that belong together. A number is known to be of a family by the parameter that it goes
 * to. If the library gives the family's numbers out, as it does key codes, they are followed from
 * there instead.
 */
typedef struct cb_family {
    const char *word;
    family_kind kind;
    bool is_given_out;
    const constant *constants;
} family;

/* clang-format off */
#define C(name) {MIDP_##name, "MIDP_" #name}
#define LIST(...) ((const constant[]){__VA_ARGS__, {0, NULL}})

static const family families[] = {
    {"anchor", BITS, false,
     LIST(C(TOP), C(BOTTOM), C(BASELINE), C(VCENTER), C(LEFT), C(RIGHT), C(HCENTER))},
    {"transform", ONE_OF, false,
     LIST(C(SPRITE_TRANS_NONE), C(SPRITE_TRANS_ROT90), C(SPRITE_TRANS_ROT180),
          C(SPRITE_TRANS_ROT270), C(SPRITE_TRANS_MIRROR), C(SPRITE_TRANS_MIRROR_ROT90),
          C(SPRITE_TRANS_MIRROR_ROT180), C(SPRITE_TRANS_MIRROR_ROT270))},
    {"action", ONE_OF, true,
     LIST(C(ACTION_UP), C(ACTION_DOWN), C(ACTION_LEFT), C(ACTION_RIGHT), C(ACTION_FIRE),
          C(ACTION_GAME_A), C(ACTION_GAME_B), C(ACTION_GAME_C), C(ACTION_GAME_D))},
    {"key_code", ONE_OF, true,
     LIST(C(CANVAS_KEY_NUM0), C(CANVAS_KEY_NUM1), C(CANVAS_KEY_NUM2), C(CANVAS_KEY_NUM3),
          C(CANVAS_KEY_NUM4), C(CANVAS_KEY_NUM5), C(CANVAS_KEY_NUM6), C(CANVAS_KEY_NUM7),
          C(CANVAS_KEY_NUM8), C(CANVAS_KEY_NUM9), C(CANVAS_KEY_STAR), C(CANVAS_KEY_POUND),
          C(FULL_CANVAS_KEY_UP_ARROW), C(FULL_CANVAS_KEY_DOWN_ARROW),
          C(FULL_CANVAS_KEY_LEFT_ARROW), C(FULL_CANVAS_KEY_RIGHT_ARROW),
          C(FULL_CANVAS_KEY_SOFTKEY1), C(FULL_CANVAS_KEY_SOFTKEY2), C(FULL_CANVAS_KEY_SOFTKEY3))},
    {"key_states", BITS, true,
     LIST(C(GAME_CANVAS_UP_PRESSED), C(GAME_CANVAS_DOWN_PRESSED), C(GAME_CANVAS_LEFT_PRESSED),
          C(GAME_CANVAS_RIGHT_PRESSED), C(GAME_CANVAS_FIRE_PRESSED), C(GAME_CANVAS_GAME_A_PRESSED),
          C(GAME_CANVAS_GAME_B_PRESSED), C(GAME_CANVAS_GAME_C_PRESSED),
          C(GAME_CANVAS_GAME_D_PRESSED))},
    {"command_type", ONE_OF, true,
     LIST(C(COMMAND_SCREEN), C(COMMAND_BACK), C(COMMAND_CANCEL), C(COMMAND_OK), C(COMMAND_HELP),
          C(COMMAND_STOP), C(COMMAND_EXIT), C(COMMAND_ITEM))},
    {"player_state", ONE_OF, true,
     LIST(C(PLAYER_CLOSED), C(PLAYER_UNREALIZED), C(PLAYER_REALIZED), C(PLAYER_PREFETCHED),
          C(PLAYER_STARTED))},
    {"face", ONE_OF, false,
     LIST(C(FONT_FACE_SYSTEM), C(FONT_FACE_MONOSPACE), C(FONT_FACE_PROPORTIONAL))},
    {"style", BITS, false,
     LIST(C(FONT_STYLE_PLAIN), C(FONT_STYLE_BOLD), C(FONT_STYLE_ITALIC), C(FONT_STYLE_UNDERLINED))},
    {"font_size", ONE_OF, false, LIST(C(FONT_SIZE_SMALL), C(FONT_SIZE_MEDIUM), C(FONT_SIZE_LARGE))},
    {"stroke", ONE_OF, false, LIST(C(GRAPHICS_SOLID), C(GRAPHICS_DOTTED))},
    {"choice_type", ONE_OF, false,
     LIST(C(CHOICE_EXCLUSIVE), C(CHOICE_MULTIPLE), C(CHOICE_IMPLICIT), C(CHOICE_POPUP))},
    {"constraints", BITS, false,
     LIST(C(TEXT_FIELD_ANY), C(TEXT_FIELD_DECIMAL), C(TEXT_FIELD_URL), C(TEXT_FIELD_PHONENUMBER),
          C(TEXT_FIELD_NUMERIC), C(TEXT_FIELD_EMAILADDR), C(TEXT_FIELD_PASSWORD),
          C(TEXT_FIELD_UNEDITABLE), C(TEXT_FIELD_SENSITIVE), C(TEXT_FIELD_NON_PREDICTIVE),
          C(TEXT_FIELD_INITIAL_CAPS_WORD), C(TEXT_FIELD_INITIAL_CAPS_SENTENCE))},
    {"layout", BITS, false,
     LIST(C(ITEM_LAYOUT_DEFAULT), C(ITEM_LAYOUT_CENTER), C(ITEM_LAYOUT_LEFT), C(ITEM_LAYOUT_RIGHT),
          C(ITEM_LAYOUT_VCENTER), C(ITEM_LAYOUT_TOP), C(ITEM_LAYOUT_BOTTOM),
          C(ITEM_LAYOUT_NEWLINE_BEFORE), C(ITEM_LAYOUT_NEWLINE_AFTER), C(ITEM_LAYOUT_SHRINK),
          C(ITEM_LAYOUT_EXPAND), C(ITEM_LAYOUT_VSHRINK), C(ITEM_LAYOUT_VEXPAND), C(ITEM_LAYOUT_2))},
    {"timeout", ONE_OF, false, LIST(C(ALERT_FOREVER))},
    {"manipulation", BITS, false,
     LIST(C(DIRECT_GRAPHICS_FLIP_HORIZONTAL), C(DIRECT_GRAPHICS_FLIP_VERTICAL),
          C(DIRECT_GRAPHICS_ROTATE_270), C(DIRECT_GRAPHICS_ROTATE_180),
          C(DIRECT_GRAPHICS_ROTATE_90))},
    {"pixel_format", ONE_OF, false,
     LIST(C(DIRECT_GRAPHICS_TYPE_USHORT_444_RGB), C(DIRECT_GRAPHICS_TYPE_USHORT_4444_ARGB),
          C(DIRECT_GRAPHICS_TYPE_USHORT_565_RGB), C(DIRECT_GRAPHICS_TYPE_INT_888_RGB),
          C(DIRECT_GRAPHICS_TYPE_INT_8888_ARGB))},
    {"sound_format", ONE_OF, false, LIST(C(SOUND_FORMAT_TONE), C(SOUND_FORMAT_WAV))},
    {"access", ONE_OF, false, LIST(C(CONNECTOR_READ), C(CONNECTOR_WRITE), C(CONNECTOR_READ_WRITE))},
    {"thread_priority", ONE_OF, false,
     LIST(C(THREAD_MIN_PRIORITY), C(THREAD_NORM_PRIORITY), C(THREAD_MAX_PRIORITY))},
    {"calendar_field", ONE_OF, false,
     LIST(C(CALENDAR_YEAR), C(CALENDAR_MONTH), C(CALENDAR_DAY_OF_MONTH), C(CALENDAR_DAY_OF_WEEK),
          C(CALENDAR_AM_PM), C(CALENDAR_HOUR), C(CALENDAR_HOUR_OF_DAY), C(CALENDAR_MINUTE),
          C(CALENDAR_SECOND), C(CALENDAR_MILLISECOND))},
    {"color", COLOR, false, NULL},
    {"character", CHARACTER, false, NULL},
};
/* clang-format on */

/* Numbers are spelt in the last round, when it is known which places hold more than one family. */
static bool is_last_round;

static const family *family_called(const char *word)
{
    for (int i = 0; word && i < CB_COUNT(families); i++)
        if (*families[i].word == *word && strcmp(families[i].word, word) == 0)
            return &families[i];
    return NULL;
}

static const char *hexadecimal(const cb_expression *e, int digits)
{
    if (e->type->kind == CB_LONG)
        return e->integer < 0 ? cb_arena_format("~0x%" PRIx64 "LL", ~(uint64_t)e->integer)
                              : cb_arena_format("0x%" PRIx64 "LL", (uint64_t)e->integer);
    return cb_arena_format("%s0x%0*" PRIx32, e->integer < 0 ? "(int)" : "", digits,
                           (uint32_t)e->integer);
}

static const char *character(int64_t value)
{
    if (value == '\n')
        return "'\\n'";
    return value >= ' ' && value <= '~'
               ? cb_arena_format("'%s%c'", strchr("'\\", (int)value) ? "\\" : "", (int)value)
               : NULL;
}

/* A constant of several bits is listed before those that it holds. */
static const char *name_of(const family *f, const cb_expression *e)
{
    enum { RGB_DIGITS = 6 };
    if (f->kind == COLOR)
        return e->integer == -1 ? NULL : hexadecimal(e, RGB_DIGITS);
    if (f->kind == CHARACTER)
        return character(e->integer);
    for (const constant *each = f->constants; each->name; each++)
        if (each->value == e->integer)
            return each->name;
    cb_output names = {0};
    int64_t rest = e->integer;
    for (const constant *each = f->constants; each->name && f->kind == BITS; each++) {
        if (each->value != 0 && (rest & each->value) == each->value) {
            cb_print(&names, "%s%s", names.length ? " | " : "", each->name);
            rest &= ~(int64_t)each->value;
        }
    }
    return rest == 0 ? names.bytes : NULL;
}

static bool is_bare_number(const cb_expression *e)
{
    return cb_is_integer(e) && !e->spelling && e->type->kind != CB_BOOLEAN &&
           e->type->kind != CB_CHAR;
}

static void spell(cb_expression *e, const family *f)
{
    if (is_last_round && f && is_bare_number(e) && e->type->kind != CB_LONG)
        e->spelling = name_of(f, e);
}

static void join(cb_clues *clues, const family *f)
{
    if (!clues || !f)
        return;
    clues->is_mixed |= clues->family && clues->family != f;
    clues->family = clues->family ? clues->family : f;
}

static const family *family_in(const cb_clues *clues)
{
    return clues && !clues->is_mixed ? clues->family : NULL;
}

/* An array often holds numbers of many meanings, so only its colours are looked for. */
static const family *family_of(const cb_expression *e)
{
    if (e->form == CB_EX_CALL && e->call->method->api)
        return family_called(cb_method_clues(e->call->method)->word);
    const family *f = e->form == CB_EX_CONVERT ? NULL : family_in(cb_clues_of(e));
    return f && (e->place != CB_AT_ELEMENT || f->kind == COLOR) ? f : NULL;
}

/* The value goes where a number of that family is wanted. */
static void demand(cb_expression *e, const family *f)
{
    enum { LEAST_COLOR_IN_TABLE = 0x1000 };
    if (e->form == CB_EX_NUMBER) {
        spell(e, f);
    } else if (e->form == CB_EX_CHOICE ||
               (e->form == CB_EX_BINARY && e->operation == CB_BIT_OR && f->kind == BITS)) {
        demand(e->operands[e->count - 2], f);
        demand(e->operands[e->count - 1], f);
    } else if (e->form == CB_EX_ARRAY_OF && f->kind == COLOR) {
        for (int i = 0; i < e->count; i++)
            if (!cb_is_integer(e->operands[i]) ||
                (uint32_t)e->operands[i]->integer >= LEAST_COLOR_IN_TABLE)
                demand(e->operands[i], f);
    } else if (e->form == CB_EX_READ && !f->is_given_out &&
               (e->place != CB_AT_ELEMENT || f->kind == COLOR)) {
        join(cb_clues_of(e), f);
    }
}

/* Games store -1 for "no key", so what the library gives out is not named where it is stored. */
static void flow(cb_clues *target, cb_expression *value)
{
    const family *given = family_of(value), *wanted = family_in(target);
    if (given && given->is_given_out)
        join(target, given);
    if (wanted && !(wanted->is_given_out && cb_is_number(value, -1)))
        demand(value, wanted);
}

static void follow_call(const cb_expression *e)
{
    for (int i = 0; i < e->count; i++) {
        const cb_type *type = e->operands[i]->type;
        if (!cb_is_int(type->kind == CB_ARRAY ? type->element : type))
            continue;
        cb_variable *parameter = cb_receiving_parameter(e, i);
        const family *f = family_called(cb_role_of(e, i));
        if (f)
            demand(e->operands[i], f);
        else if (parameter)
            flow(cb_variable_clues(parameter), e->operands[i]);
    }
}

static void follow_test(const cb_expression *e)
{
    for (int side = 0; side < 2; side++) {
        const cb_expression *other = e->operands[!side];
        if (other->form == CB_EX_BINARY && other->operation == CB_BIT_AND &&
            !cb_is_number(e->operands[side], 0))
            other = other->operands[0];
        if (other->type->kind == CB_CHAR && e->operation >= CB_EQUAL &&
            cb_is_number(e->operands[side], '\n'))
            spell(e->operands[side], family_called("character"));
        const family *f = e->operands[side]->form == CB_EX_NUMBER ? family_of(other) : NULL;
        const bool is_field = other->place == CB_AT_FIELD || other->place == CB_AT_STATIC;
        if (!f || other->place == CB_AT_ELEMENT ||
            (is_field && cb_is_number(e->operands[side], -1)))
            continue;
        if (e->operation == CB_BIT_AND ? f->kind == BITS
                                       : e->operation <= CB_NOT_EQUAL ||
                                             (f->is_given_out && e->operands[side]->integer > 0))
            spell(e->operands[side], f);
    }
}

static void follow_node(cb_expression **place, void *context)
{
    (void)context;
    const cb_expression *e = *place;
    if (e->form == CB_EX_ASSIGN && e->place != CB_AT_ELEMENT)
        flow(cb_clues_of(e), cb_last_operand(e));
    else if (e->form == CB_EX_UPDATE && e->operation == CB_BIT_OR && family_of(e) &&
             family_of(e)->kind == BITS)
        demand(cb_last_operand(e), family_of(e));
    else if (cb_is_invocation(e))
        follow_call(e);
    else if (e->form == CB_EX_BINARY && (e->operation >= CB_EQUAL || e->operation == CB_BIT_AND))
        follow_test(e);
}

static void follow_statement(cb_statement *statement, void *method)
{
    const family *f =
        statement->kind == CB_ST_SWITCH || (statement->kind == CB_ST_RETURN && statement->value)
            ? family_of(statement->value)
            : NULL;
    if (f && f->is_given_out && statement->kind == CB_ST_RETURN)
        join(cb_method_clues(method), f);
    for (const cb_statement *each = statement->body; f && each; each = each->next)
        for (int i = 0; i < each->key_count; i++)
            spell(each->keys[i], f);
}

static void follow_method(cb_method *method)
{
    const char **roles = cb_method_clues(method)->roles;
    for (int i = 0; roles && i < method->parameter_count; i++)
        join(cb_variable_clues(method->body->parameters[i + 1]), family_called(roles[i]));
    cb_visit_statements(method->body->statements, follow_statement, method);
    cb_visit_nodes(method->body, follow_node, NULL);
}

static void spell_mask(cb_expression *e)
{
    if (!is_bare_number(e) || (e->integer >= -1 && e->integer <= 9))
        return;
    const bool clears_few = ~e->integer <= UINT16_MAX || __builtin_popcountll(~e->integer) <= 4;
    e->spelling = e->integer < 0 && clears_few && e->type->kind != CB_LONG
                      ? cb_arena_format(~e->integer <= 9 ? "~%u" : "~0x%x", (unsigned)~e->integer)
                      : hexadecimal(e, 1);
}

static bool is_bitwise(const cb_expression *e)
{
    return (e->form == CB_EX_BINARY || e->form == CB_EX_UPDATE) && e->operation >= CB_BIT_AND &&
           e->operation <= CB_BIT_XOR;
}

/* True for 0xff7800, 0x1000000a and their like: large, and mostly zeros and fs in hexadecimal. */
static bool is_round_in_hexadecimal(int64_t value)
{
    if ((value > -UINT16_MAX && value < UINT16_MAX) || value == INT32_MIN ||
        value != (int32_t)value || value % 1000 == 0)
        return false;
    int digits = 0, round = 0;
    for (uint32_t rest = (uint32_t)value; rest; rest >>= 4, digits++)
        round += (rest & 0xf) == 0 || (rest & 0xf) == 0xf;
    /* A negative number starts with fs anyway. */
    return value < 0 ? round >= digits - 1 : 3 * round >= 2 * digits;
}

static void spell_by_shape(cb_expression **place, void *context)
{
    (void)context;
    cb_expression *e = *place;
    const bool tests_bits = e->form == CB_EX_BINARY && e->operation >= CB_EQUAL &&
                            e->operation <= CB_NOT_EQUAL && is_bitwise(e->operands[0]);
    if (is_bitwise(e) || tests_bits)
        spell_mask(cb_last_operand(e));
    if (is_bitwise(e) && e->form == CB_EX_BINARY)
        spell_mask(e->operands[0]);
    for (int i = 0; i < e->count; i++)
        if (is_bare_number(e->operands[i]) && is_round_in_hexadecimal(e->operands[i]->integer))
            e->operands[i]->spelling = hexadecimal(e->operands[i], 1);
    const cb_expression *sum =
        e->form == CB_EX_CONVERT && e->type->kind == CB_CHAR ? e->operands[0] : NULL;
    for (int i = 0; sum && sum->form == CB_EX_BINARY && sum->operation == CB_ADD && i < 2; i++) {
        cb_expression *side = sum->operands[i];
        if (is_bare_number(side) &&
            (side->integer == '0' || side->integer == 'a' || side->integer == 'A'))
            side->spelling = character(side->integer);
    }
}

void cb_spell_constants(void)
{
    for (int round = 1; round <= ROUNDS; round++) {
        is_last_round = round == ROUNDS;
        for (int i = 0; i < cb_game.method_count; i++)
            follow_method(cb_game.methods[i]);
    }
    for (int i = 0; i < cb_game.method_count; i++)
        cb_visit_nodes(cb_game.methods[i]->body, spell_by_shape, NULL);
}
