/* The best score, kept in a record store. If that fails, it lasts until the midlet ends. */
#ifndef BEST_SCORE_H
#define BEST_SCORE_H

enum { MAX_SCORE = 999999 };

typedef struct {
    int score;
    int saved_score;
} best_score;

void best_score_load(best_score *best);

/* Writes the score if it has risen. */
void best_score_save(best_score *best);

#endif
