/* midp-conformance FILE.cases: performs each line through the public API and prints the results. */
#include "runner.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *file_name;
static int line_number;

void reject(const char *cause)
{
    fprintf(stderr, "midp-conformance: %s:%d: %s\n", file_name, line_number, cause);
    exit(2);
}

bool is(const operation *op, const char *name, int arguments)
{
    if (strcmp(op->name, name) != 0)
        return false;
    if (op->count < arguments)
        reject("too few arguments");
    return true;
}

int slot(const operation *op, int argument)
{
    if (op->numbers[argument] < 0 || op->numbers[argument] >= SLOT_COUNT)
        reject("slots are numbered 0 to 7");
    return op->numbers[argument];
}

void answer(const operation *op, const int *results, size_t count)
{
    if (midp_last_error())
        return;
    fputs(op->name, stdout);
    for (size_t i = 0; i < count; i++)
        printf(" %d", results[i]);
    putchar('\n');
}

static void empty_world(world *w)
{
    for (int i = 0; i < SLOT_COUNT; i++) {
        midp_release(w->images[i]);
        midp_release(w->layers[i]);
    }
    midp_release(w->g);
    midp_release(w->manager);
    midp_release(w->random);
    *w = (world){0};
}

static bool run_case_op(world *w, const operation *op)
{
    if (is(op, "case", 1)) {
        empty_world(w);
        w->manager = midp_layer_manager_new();
        printf("case %s\n", op->words[0]);
        return true;
    }
    return is(op, "end", 0);
}

static bool run_random_op(world *w, const operation *op)
{
    if (is(op, "seed", 1)) {
        midp_release(w->random);
        w->random = midp_random_new_with_seed(strtoll(op->words[0], NULL, 0));
    } else if (is(op, "nextint", 0)) {
        ANSWER(op, midp_random_next_int(w->random));
    } else if (is(op, "nextbelow", 1)) {
        ANSWER(op, midp_random_next_int_with_bound(w->random, op->numbers[0]));
    } else if (is(op, "nextlong", 0)) {
        printf("nextlong %" PRId64 "\n", midp_random_next_long(w->random));
    } else {
        return false;
    }
    return true;
}

static void run_line(world *w, char *line)
{
    static const char blanks[] = " \t\r\n";
    operation op = {.name = strtok(line, blanks)};
    if (!op.name)
        return;
    for (const char *word; (word = strtok(NULL, blanks)); op.count++) {
        if (op.count == MAX_WORDS)
            reject("too many words");
        op.words[op.count] = word;
        op.numbers[op.count] = (int)(uint32_t)strtoll(word, NULL, 0);
    }
    midp_clear_error();
    if (!run_case_op(w, &op) && !run_image_op(w, &op) && !run_graphics_op(w, &op) &&
        !run_layer_op(w, &op) && !run_random_op(w, &op))
        reject("unknown op");
    if (midp_last_error())
        printf("error %s\n", midp_status_name(midp_last_error()));
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: midp-conformance FILE.cases\n", stderr);
        return 2;
    }
    file_name = argv[1];
    FILE *file = fopen(file_name, "r");
    static world w;
    char *line = NULL;
    size_t capacity = 0;
    for (line_number = 1; file && getline(&line, &capacity, file) >= 0; line_number++) {
        const bool has_bom = line_number == 1 && strncmp(line, "\xEF\xBB\xBF", 3) == 0;
        run_line(&w, has_bom ? line + 3 : line);
    }
    const bool was_read = file && !ferror(file);
    if (!was_read)
        fprintf(stderr, "midp-conformance: %s: %s\n", file_name, strerror(errno));
    if (file)
        fclose(file);
    free(line);
    empty_world(&w);
    return was_read ? 0 : 2;
}
